/** `npm run bench`: what a lap costs, against a full resolve of the coupe with its findings. Exits 1 on a miss. */
import { times } from '../assembly/fixtures/large.ts';
import { bestTimes, report } from '../assembly/fixtures/ratios.ts';
import { Snapshot } from '../assembly/snapshot.ts';
import { AXLE_LOADS, FIGURES, lapOf } from '../figures/figures.ts';
import { WELL_FIGURES } from '../figures/wheel-well.ts';
import { coupe, garage } from './fixtures/garage.ts';

const BUILDS = 10;
const { build } = coupe();
const resolve = () =>
  new Snapshot({ index: garage.index, derived: { ...FIGURES, ...AXLE_LOADS, ...WELL_FIGURES } }, build);

for (const { id, name } of garage.index.source.circuits) {
  // Each lap has a new tree, on which nothing has been worked out. So it also pays for merging and for every value.
  let trees = [];
  const [, lapsMs, resolvesMs] = bestTimes(
    () => (trees = times(BUILDS, resolve)),
    () => trees.map((tree) => lapOf(tree, id).seconds),
    () => times(BUILDS, () => resolve().findings),
  );
  report(`a lap of ${name}, to a resolve of the coupe with its findings`, [lapsMs / BUILDS, resolvesMs / BUILDS], 1);
}
