import { describe, expect, it } from 'vitest';
import { figuresOf } from '../figures/figures.ts';
import { partsList } from '../sharing/parts-list.ts';
import { assemble, car, part, rule, slot } from './fixtures/catalogs.ts';

const litres = [{ name: 'litres', min: 10, max: 90, default: 50 }];
const van = (totals, fields) =>
  assemble(
    [
      car([slot('roof'), slot('tank')], { price: 100, massKg: 900 }),
      part('Box', 'roof', { sections: { totals } }),
      part('Tank', 'tank', { variables: litres }),
    ],
    fields,
  );

describe('a price that cannot be worked out', () => {
  it.each(['$=2 * $litres', '$litres', '$=1 / 0', 'forty'])('is not known, and says so: %s', (price) => {
    const assembly = van({ '$+price': price });
    expect(assembly.fits('roof', 'Box')).toMatchObject({ code: 'caution', reason: 'The price of Box is not known' });
    assembly.fill('roof', 'Box');
    const { snapshot } = assembly;
    expect(snapshot.price).toBeUndefined();
    expect(figuresOf(snapshot)).toEqual({ massKg: 900 });
    expect(snapshot.findings).toMatchObject([
      { rule: 'unknown-price', path: 'roof', message: 'The price of Box is not known' },
    ]);
    expect(partsList(snapshot).map((line) => line.price)).toEqual([100, null]);
  });

  it('is known once its variable is declared, and the parts list adds up to it', () => {
    const assembly = van({ '$+price': '$=2 * $litres' });
    assembly.apply({ roof: 'Box', tank: 'Tank' });
    expect([assembly.snapshot.price, assembly.findings]).toEqual([200, []]);
    expect(partsList(assembly.snapshot).map((line) => line.price)).toEqual([100, 100, null]);
  });
});

it('does not let a rule pass on a mass that lacks a part', () => {
  const assembly = van(
    { '$+massKg': '$=2 * $litres' },
    { rules: [rule('light', 'main', 'merged.totals.massKg < 950')] },
  );
  expect(assembly.fits('roof', 'Box')).toMatchObject({ fits: false, reason: expect.stringContaining('Not checked') });
  expect(assembly.try({ roof: 'Box' }).result.price).toBe(100);
});

it.each([
  ['USD', 0.1, 0.2, 0.3],
  ['USD', 1, 0.005, 1.01],
  ['JPY', 100, 0.6, 101],
  ['KWD', 1, 0.0054, 1.005],
])('gives a price in the smallest unit of %s', (currency, base, extra, price) => {
  const parts = [car([slot('roof', 'Box')], { price: base }), part('Box', 'roof', { price: extra })];
  const { snapshot } = assemble(parts, { currency });
  expect([snapshot.price, figuresOf(snapshot).price]).toEqual([price, price]);
});

describe('a carried vehicle', () => {
  const hauler = (rules) =>
    assemble(
      [
        car([slot('bed', 'Kart', { kind: 'cargo' }), slot('wing')], { price: 100, massKg: 900 }),
        part('Kart', ['main', 'cargo'], { price: 20, massKg: 80, slots: [slot('wing')] }),
        part('Wing', 'wing', { price: 3, massKg: 5 }),
      ],
      { rules },
    );
  const noWing = rule('no-wing', 'main', "not at('/wing').name");

  it('counts in the price, the mass and the findings, where its own handle can fix them', () => {
    const truck = hauler([noWing]);
    truck.at('bed').load({ config: { wing: 'Wing' } });
    expect(figuresOf(truck.snapshot)).toEqual({ price: 123, massKg: 985 });
    expect(truck.snapshot.findings).toMatchObject([{ rule: 'no-wing', severity: 'block', path: 'bed', scope: 'bed' }]);
    truck.at('bed').apply(truck.fix(truck.findings[0]).plans[0].steps);
    expect([truck.snapshot.price, truck.findings]).toEqual([120, []]);
  });

  it('is not blamed for a finding of its carrier', () => {
    const truck = hauler([noWing]);
    truck.load({ config: { wing: 'Wing' } });
    expect(truck.findings.map(({ path }) => path)).toEqual(['']);
  });

  it('is judged as cargo only in the slot that carries it', () => {
    const truck = hauler([rule('carrier', 'cargo', "parent.name ~= 'car'", { severity: 'note' })]);
    expect(truck.findings).toEqual([{ rule: 'carrier', path: 'bed', severity: 'note', message: 'carrier fails' }]);
  });
});
