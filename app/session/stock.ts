import { stockBuild } from '../../src/assembly/build.ts';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import type { Part } from '../../src/catalog/schema.ts';

const stocks = new WeakMap<Part, Snapshot>();

/** The same vehicle with nothing chosen. */
export function stockOf(snapshot: Snapshot): Snapshot {
  const { vehicle, build } = snapshot;
  const known = stocks.get(vehicle);
  const stock = known?.index === snapshot.index ? known : snapshot.with(stockBuild(build.catalog, build.vehicle));
  stocks.set(vehicle, stock);
  return stock;
}
