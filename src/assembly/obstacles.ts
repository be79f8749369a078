/** What stands in the way of a plan. */
import type { Part } from '../catalog/schema.ts';
import { entryOf, withEntries } from './build.ts';
import type { Refusal } from './errors.ts';
import { mountFailuresOf } from './fit.ts';
import { nearestSizes } from './nearest-sizes.ts';
import { parentPath } from './paths.ts';
import type { Check } from './rules.ts';
import type { Sliced } from './slices.ts';
import type { Snapshot } from './snapshot.ts';
import type { SlotReport } from './tree.ts';

/** A misfit or a failing check that a plan must still clear. */
export interface Obstacle {
  readonly path: string;
  readonly reads: readonly string[];
  /** Absent for a choice that cannot be built at all. */
  readonly check?: Check;
  readonly message: () => string | undefined;
  /** Counts how much of it is left in another build. It is 0 once the obstacle is cleared. */
  readonly failuresIn: (snapshot: Snapshot) => number;
}

export function obstacleOf(check: Check): Obstacle {
  return {
    path: check.path,
    reads: [`/${check.path}`, ...check.reads],
    check,
    message: () => check.message(),
    failuresIn: (snapshot) => failing(check, snapshot).length,
  };
}

export function obstacleOfMisfit({ path, code, reason }: Refusal): Obstacle {
  return {
    path,
    reads: code === 'unknown-part' ? [] : [`/${parentPath(path)}`],
    // The engine's own reasons, about kinds and paths, are for programmers.
    message: () => (code === 'mount' ? reason : undefined),
    failuresIn: (snapshot) => refusalsAt(path, snapshot),
  };
}

/** Counts the mount rules that keep the chosen part out of a slot. */
function refusalsAt(path: string, snapshot: Snapshot): number {
  const { index, build } = snapshot;
  const [report, parent] = [snapshot.at(path), snapshot.at(parentPath(path))?.fill ?? undefined];
  const part = index.find(entryOf(build.config, path) || '');
  if (report && !report.refused) return 0;
  return (report && part && mountFailuresOf({ part, path, slot: report.slot, parent }, index)) || Infinity;
}

export function failing(goal: Pick<Check, 'rule' | 'path'> | undefined, snapshot: Snapshot): Check[] {
  const report = goal && snapshot.at(goal.path);
  return report ? snapshot.checksAt(report, (rule) => rule === goal.rule).filter(({ severity }) => severity) : [];
}

/** Lists the nearest sizes of a slot's part that clear an obstacle, when fitted at all of `paths`. */
export function* sizesThatClear(
  aim: Obstacle,
  paths: string[],
  { path, fill }: SlotReport,
  base: Snapshot,
): Sliced<string[]> {
  const failuresWith = ({ guid }: Part) => {
    const config = withEntries(
      base.build.config,
      paths.map((each) => [each, guid]),
    );
    const resized = base.with({ ...base.build, config }, paths);
    return resized.at(path)?.guid === guid ? aim.failuresIn(resized) : Infinity;
  };
  const sizes = fill ? yield* nearestSizes(fill.part, base.index, failuresWith) : [];
  return sizes.map(({ guid }) => guid);
}
