import {
  differingKeys,
  entryOf,
  sameBuild,
  samePaint,
  stockBuild,
  withEntries,
  type Build,
} from '../assembly/build.ts';
import { carriedIn } from '../assembly/carried.ts';
import { changesBetween } from '../assembly/changes.ts';
import type { Attempt, Refusal } from '../assembly/errors.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { Trial } from '../assembly/trial.ts';
import { RoomError } from './errors.ts';

type Entries<Value> = Readonly<Record<string, Value>>;

function mergeEntries<Value>(
  base: Entries<Value>,
  wanted: Entries<Value>,
  now: Entries<Value>,
  same?: (first: Value, second: Value) => boolean,
): Entries<Value> {
  const changes = differingKeys(base, wanted, same).map((key) => [key, entryOf(wanted, key)] as const);
  return withEntries(now, changes);
}

/** Makes in `now` the changes that lead from `base` to `wanted`, and leaves all else as it is. */
export function mergeBuilds(base: Build, wanted: Build, now: Build): Build {
  if (wanted.vehicle !== base.vehicle || wanted.vehicle !== now.vehicle) return wanted;
  const carried = differingKeys(base.carried, wanted.carried, sameBuild).map((path) => {
    const [from, to, own] = [base, wanted, now].map((build) => entryOf(build.carried, path));
    if (!own) return [path, to] as const;
    const stock = stockBuild(now.catalog, (to ?? from ?? own).vehicle);
    return [path, mergeBuilds(from ?? stock, to ?? stock, own)] as const;
  });
  return {
    ...now,
    config: mergeEntries(base.config, wanted.config, now.config),
    vars: mergeEntries(base.vars, wanted.vars, now.vars),
    paints: mergeEntries(base.paints, wanted.paints, now.paints, samePaint),
    carried: withEntries(now.carried, carried),
  };
}

export interface Preview {
  /** The present build with the suggestion in it. */
  snapshot: Snapshot;
  /** Why it cannot be accepted. Empty if it can. */
  refusals: readonly Refusal[];
}

/** Another vehicle is taken whole, as a loaded build is. */
function refusalsOf(before: Snapshot | undefined, { build }: Snapshot): Refusal[] {
  if (before?.build.vehicle !== build.vehicle) return [];
  return new Trial(before, changesBetween(before.build.config, build.config), true).refusals;
}

/** What a suggestion would make of the build as it is now, which may have changed since it was made. */
export function previewOf({ base, build }: Attempt, now: Snapshot): Preview {
  const isSameVehicle = build.vehicle === now.build.vehicle;
  if (!isSameVehicle && (build.vehicle === base.vehicle || !now.index.find(build.vehicle))) {
    throw new RoomError('outdated', `This suggestion is for another vehicle than the ${now.vehicle.name}. Decline it.`);
  }
  const snapshot = now.with(mergeBuilds(base, build, now.build));
  const inCarried = [...carriedIn(snapshot)].flatMap(([path, inner]) => refusalsOf(carriedIn(now).get(path), inner));
  return { snapshot, refusals: [...refusalsOf(now, snapshot), ...inCarried] };
}
