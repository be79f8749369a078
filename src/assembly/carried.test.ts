import { expect, it } from 'vitest';
import { parseCatalog } from '../catalog/catalog.ts';
import { Assembly } from './assembly.ts';
import { DEEPEST_CARRIED } from './build.ts';
import { buildsIn } from './carried.ts';

const holding = (identity, price, held) => ({
  identity,
  price,
  fits: ['main', 'load'],
  slots: held ? [{ name: 'load', kind: 'load', default: held }] : [],
});
const snapshotOf = (...parts) =>
  new Assembly(parseCatalog({ format: 1, id: 'test', parts }), parts[0].identity).snapshot;

it('prices what is carried, and what that carries', () => {
  const snapshot = snapshotOf(holding('Truck', 100, 'Car'), holding('Car', 20, 'Bike'), holding('Bike', 3));
  expect(buildsIn(snapshot).map(([scope]) => scope)).toEqual(['', 'load', 'load/load']);
  expect(snapshot.price).toBe(123);
});

it('stops at a vehicle that carries itself', () => {
  expect(buildsIn(snapshotOf(holding('Truck', 1, 'Truck')))).toHaveLength(DEEPEST_CARRIED + 1);
});
