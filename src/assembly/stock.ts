import { newBuild } from './defaults.ts';
import type { Snapshot } from './snapshot.ts';
import { memoised } from '../catalog/parts.ts';
import type { Part } from '../catalog/schema.ts';

const stocksIn = memoised((_index: object) => new WeakMap<Part, Snapshot>());

/** The same vehicle with nothing chosen. */
export function stockOf(snapshot: Snapshot): Snapshot {
  const { index, vehicle, build } = snapshot;
  const stocks = stocksIn(index);
  const stock = stocks.get(vehicle) ?? snapshot.with(newBuild(index, build.vehicle));
  stocks.set(vehicle, stock);
  return stock;
}
