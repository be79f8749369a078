import { fieldDiffs } from '../assembly/build-fields.ts';
import { buildsIn } from '../assembly/carried.ts';
import type { DiffValues, FieldDiff } from '../assembly/field.ts';
import type { Snapshot } from '../assembly/snapshot.ts';

type Kind = keyof DiffValues;
type Sides = [first: Snapshot | undefined, second: Snapshot | undefined];

interface Difference<Name, Value> {
  kind: Name;
  /** The path of the slot that carries the differing build, or `''` for the vehicle's own build. */
  scope: string;
  /** The slot's path in that build, or the name of the paint channel or variable. */
  key: string;
  /** The value on each side, or `undefined` if that side has none. */
  first: Value | undefined;
  second: Value | undefined;
}

export type BuildDifference<Of extends Kind = Kind> = { [One in Of]: Difference<One, DiffValues[One]> }[Of];

/** The order in which the kinds are listed. */
const RANKS: Record<Kind, number> = { part: 0, paint: 1, livery: 2, variable: 3, owned: 4 };

/** Merges two key orders. A key that only `second` has is placed after the key that precedes it there. */
function mergedKeys(first: ReadonlyMap<string, unknown>, second: ReadonlyMap<string, unknown>): string[] {
  const leading: string[] = [];
  const following = new Map([...first.keys()].map((key) => [key, [key]]));
  let run = leading;
  for (const key of second.keys()) {
    const shared = following.get(key);
    if (shared) run = shared;
    else run.push(key);
  }
  return [leading, ...following.values()].flat();
}

function differencesInField<Of extends Kind>(diff: FieldDiff<Of>, scope: string, sides: Sides): BuildDifference<Of>[] {
  const [ours, theirs] = sides.map((side) => side && diff.valuesOf(side, scope !== ''));
  return mergedKeys(ours ?? new Map(), theirs ?? new Map())
    .map((key) => ({ kind: diff.kind, scope, key, first: ours?.get(key), second: theirs?.get(key) }))
    .filter(({ first, second }) => (first && second ? !diff.same(first, second) : first !== second));
}

function differencesIn(scope: string, sides: Sides): BuildDifference[] {
  return fieldDiffs()
    .toSorted((first, second) => RANKS[first.kind] - RANKS[second.kind])
    .flatMap((diff) => differencesInField(diff, scope, sides));
}

/**
 * Lists the differences between two resolved builds: parts, paints, the livery, variables and marks of what is owned,
 * then those of carried builds. A chosen default or a dormant entry does not count as a difference.
 */
export function differencesBetween(first: Snapshot, second: Snapshot): BuildDifference[] {
  const [ours, theirs] = [new Map(buildsIn(first)), new Map(buildsIn(second))];
  return mergedKeys(ours, theirs).flatMap((scope) => differencesIn(scope, [ours.get(scope), theirs.get(scope)]));
}
