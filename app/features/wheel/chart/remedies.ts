/** The other changes that the chart tries on a size that rubs. */
import type { Step } from '../../../../src/assembly/changes.ts';
import { mountableParts } from '../../../../src/assembly/moves.ts';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import type { SlotReport } from '../../../../src/assembly/tree.ts';
import { Trial } from '../../../../src/assembly/trial.ts';
import { kindsOf } from '../../../../src/catalog/parts.ts';
import { numberOf } from '../size/part-sizes.ts';

/** The build with one more change, and the name of what was fitted. */
export interface Remedy {
  name: string;
  snapshot: Snapshot;
}

function spacerSlotOf(wheel: SlotReport | undefined): SlotReport | undefined {
  return wheel?.slots.find(({ slot }) => kindsOf(slot).includes('spacer'));
}

/** One remedy for each thickness above the fitted spacer's, the thinnest first. An adapter is no remedy. */
export function thickerSpacers(snapshot: Snapshot, paths: readonly string[]): Remedy[] {
  const slots = paths.flatMap((path) => spacerSlotOf(snapshot.at(path)) ?? []);
  if (!slots[0]) return [];
  const fittedMm = Math.max(...slots.map(({ fill }) => numberOf(fill?.part, 'thicknessMm') ?? 0));
  const spacers = mountableParts(slots[0], snapshot).filter((part) => !numberOf(part, 'boltCount'));
  return [...new Map(spacers.map((part) => [numberOf(part, 'thicknessMm') ?? 0, part]))]
    .filter(([thicknessMm]) => thicknessMm > fittedMm)
    .toSorted(([first], [second]) => first - second)
    .map(([, { name, guid }]) => ({
      name,
      snapshot: new Trial(
        snapshot,
        slots.map(({ path }) => ({ path, part: guid })),
      ).result,
    }));
}

/** The build as high as its suspension, or any other that it can take, will lift it. It is absent if none does. */
export function highestRide(snapshot: Snapshot, paths: readonly string[]): Snapshot | undefined {
  const heightOf = (build: Snapshot) =>
    paths.reduce((sum, path) => sum + (Number(build.value('heightChangeMm', path)) || 0), 0);
  const higher = (best: Snapshot, other: Snapshot) => (heightOf(other) > heightOf(best) ? other : best);
  const after = (build: Snapshot, step: Step) => new Trial(build, [step]).result;
  const tunedUp = (build: Snapshot) =>
    [...build.settings.values()].reduce(
      (best, { variable }) =>
        'max' in variable ? higher(best, after(best, { variable: variable.name, value: variable.max })) : best,
      build,
    );
  const suspension = snapshot.at('suspension');
  const others = suspension ? mountableParts(suspension, snapshot) : [];
  const builds = [snapshot, ...others.map(({ guid }) => after(snapshot, { path: 'suspension', part: guid }))];
  const highest = builds.map(tunedUp).reduce(higher, snapshot);
  return highest === snapshot ? undefined : highest;
}
