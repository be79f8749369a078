import { samePaint } from '../assembly/build.ts';
import { carriedIn } from '../assembly/carried.ts';
import { paintOf } from '../assembly/paints.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import type { Paint, Part } from '../catalog/schema.ts';

interface Differing<Kind, Value> {
  kind: Kind;
  /** The path of the slot that carries the build in question, or `''` for the vehicle's own. */
  scope: string;
  /** The slot's path in that build, or the name of the paint channel or variable. */
  key: string;
  /** `undefined` on the side that has nothing there. */
  first: Value | undefined;
  second: Value | undefined;
}

export type BuildDifference =
  Differing<'part', Part> | Differing<'paint', Paint> | Differing<'variable', number | string>;

/** Each side's keys in their own order, with those that only the second has after the key that they follow there. */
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

function partsOf({ reports }: Snapshot) {
  return new Map(reports.map(({ path, fill }) => [path, fill?.part]));
}

function paintsOf({ vehicle, build }: Snapshot) {
  return new Map(vehicle.paints?.map((channel) => [channel.name, paintOf(channel, vehicle, build)]));
}

function valuesOf({ settings }: Snapshot) {
  return new Map(
    [...settings].filter(([, { variable }]) => !variable.hidden).map(([name, { value }]) => [name, value]),
  );
}

function differencesIn(scope: string, sides: [Snapshot | undefined, Snapshot | undefined]): BuildDifference[] {
  function differing<Kind, Value>(
    kind: Kind,
    read: (snapshot: Snapshot) => ReadonlyMap<string, Value | undefined>,
    same: (first: Value, second: Value) => boolean,
  ): Differing<Kind, Value>[] {
    const [ours = new Map(), theirs = new Map()] = sides.map((side) => side && read(side));
    return mergedKeys(ours, theirs)
      .map((key) => ({ kind, scope, key, first: ours.get(key), second: theirs.get(key) }))
      .filter(({ first, second }) => (first && second ? !same(first, second) : first !== second));
  }
  const parts = differing('part' as const, partsOf, (first: Part, second) => first.guid === second.guid);
  return [
    // A carried vehicle is compared already, as the part in its slot.
    ...parts.filter(({ key }) => key || !scope),
    ...differing('paint' as const, paintsOf, samePaint),
    ...differing('variable' as const, valuesOf, (first: number | string, second) => first === second),
  ];
}

/**
 * What differs between two builds as they are built: parts, paints and variables, then those of what they carry.
 * Choosing a slot's default is no difference, and nor is an entry that is dormant.
 */
export function differencesBetween(first: Snapshot, second: Snapshot): BuildDifference[] {
  const [ours, theirs] = [carriedIn(first), carriedIn(second)];
  return [
    ...differencesIn('', [first, second]),
    ...mergedKeys(ours, theirs).flatMap((path) => differencesIn(path, [ours.get(path), theirs.get(path)])),
  ];
}
