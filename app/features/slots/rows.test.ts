import { expect, test } from 'vitest';
import { coupe } from '../../../src/garage/fixtures/garage.ts';
import { finishRows } from './finish-rows.ts';
import { slotRows } from './rows.ts';

function found(query, { snapshot } = coupe()) {
  const options = { separated: new Set(), collapsed: new Set(), query };
  return [...finishRows(snapshot, query), ...slotRows(snapshot, options)].map(({ label }) => label);
}

test.each([
  ['tire', 'Tyres'],
  ['tires', 'Tyres'],
  ['winter tir', 'Tyres'],
  ['rims', 'Front wheels'],
  ['spoiler', 'Rear wing'],
  ['helmet', 'Driver'],
  ['colour', 'Paint'],
  ['Color', 'Paint'],
  ['tint', 'Paint'],
  ['ride height', 'Suspension'],
  ['camber', 'Suspension'],
  ['bonnet', 'Hood'],
  ['supercharger', 'Forced induction'],
  ['20"', 'Front wheels'],
  ['20 inch', 'Front wheels'],
  ['20-inch rims', 'Rear wheels'],
  ['20in tires', 'Tyres'],
])('a search for %s finds %s, and leaves out the rest', (query, label) => {
  expect(found(query)).toContain(label);
  expect(found(query)).not.toContain('Exhaust');
});

test('a slider is found under Tuning only once its part is fitted', () => {
  expect(found('camber')).not.toContain('Tuning');
  const car = coupe();
  const coilovers = car.snapshot.index
    .ofKinds(car.snapshot.at('suspension').slot)
    .find(({ name }) => name === 'Coilovers');
  car.apply({ suspension: coilovers.guid });
  expect(found('camber', car)).toEqual(['Tuning', 'Suspension']);
});

test('a size that no wheel has finds nothing', () => {
  expect(found('27 inch')).toEqual([]);
});

test('a model without a paint channel has a Paint row only if it takes a livery', () => {
  const { snapshot } = coupe();
  const model = { vehicle: { ...snapshot.vehicle, paints: undefined }, build: snapshot.build, settings: new Map() };
  expect(finishRows(model, '')).toEqual([]);
  expect(finishRows(model, '', true).map(({ label }) => label)).toEqual(['Paint']);
});
