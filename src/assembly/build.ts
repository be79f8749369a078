import type { Paint } from '../catalog/schema.ts';
import { listedGuidOf } from '../catalog/sizes.ts';
import { tidyLivery, type Livery } from './livery.ts';

export type Entries<Value> = Readonly<Record<string, Value>>;

/** Maps a slot path to the guid of the chosen part, or to `false` for a slot that is left empty. */
export type Config = Readonly<Record<string, string | false>>;

/**
 * The only state that is saved, shared and undone. It holds the user's choices but no defaults, and is immutable. Each
 * field needs a row in the table in `build-fields.ts`.
 */
export interface Build {
  /** The catalog's id. */
  readonly catalog: string;
  /** The guid of the root part. */
  readonly vehicle: string;
  readonly config: Config;
  readonly vars: Readonly<Record<string, number | string>>;
  /** Maps a paint channel's name to its paint. */
  readonly paints: Readonly<Record<string, Paint>>;
  /** Maps a slot path to the build of the independent part in that slot. */
  readonly carried: Readonly<Record<string, Build>>;
  /**
   * Maps a slot path, or `''` for the vehicle, to the guid of the part that the customer already has there, or to
   * `false` for none. It is absent while it would be empty.
   */
  readonly owned?: Config;
  /** The graphics on the paint. It is absent while there are none. */
  readonly livery?: Livery;
}

/** A vehicle may carry a car, whose driver may hold a camera. Deeper nesting is treated as a cycle in the catalog. */
export const DEEPEST_CARRIED = 3;

/** Returns a build with no choices. To start a vehicle, use `newBuild`, which also names any default that has changed. */
export function stockBuild(catalog: string, vehicle: string): Build {
  return { catalog, vehicle, config: {}, vars: {}, paints: {}, carried: {} };
}

/** Returns a build with other marks of what is owned. */
export function withOwned({ owned: _replaced, ...build }: Build, owned: Config = {}): Build {
  return Object.keys(owned).length > 0 ? { ...build, owned } : build;
}

/** Returns a build with another livery, or with none. */
export function withLivery({ livery: _replaced, ...build }: Build, given: Livery = {}): Build {
  const livery = tidyLivery(given);
  return livery ? { ...build, livery } : build;
}

/** Tells whether two builds are of one vehicle, though its parameters may differ. */
export function sameVehicle(first: Pick<Build, 'vehicle'>, second: Pick<Build, 'vehicle'>): boolean {
  return listedGuidOf(first.vehicle) === listedGuidOf(second.vehicle);
}

/** Reads an own property, so that keys such as `constructor` and `__proto__` are safe. */
export function entryOf<Value>(record: Entries<Value>, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Records one changed key for each copy that `withEntries` makes, so that `sameEntries` can often return early. */
const changedKeys = new WeakMap<object, string>();

/** Returns a copy with the entries set, or removed if `undefined`. Returns the same object if nothing changes. */
export function withEntries<Value>(
  record: Entries<Value>,
  entries: Iterable<readonly [string, Value | undefined]>,
): Entries<Value> {
  let copy: Record<string, Value> | undefined;
  for (const [key, value] of new Map(entries)) {
    if (entryOf(record, key) === value) continue;
    copy ??= { ...record };
    if (value === undefined) delete copy[key];
    else if (key === '__proto__') copy = { ...copy, [key]: value };
    else copy[key] = value;
    changedKeys.set(copy, key);
  }
  return copy ?? record;
}

export function differingKeys<Value>(
  first: Entries<Value>,
  second: Entries<Value>,
  same: (a: Value, b: Value) => boolean = Object.is,
): string[] {
  if (first === second) return [];
  const differing = Object.keys(second).filter((key) => !Object.hasOwn(first, key));
  for (const [key, value] of Object.entries(first)) {
    const other = entryOf(second, key);
    if (other === undefined || !same(value, other)) differing.push(key);
  }
  return differing;
}

export function samePaint(first: Paint, second: Paint): boolean {
  return first.finish === second.finish && first.colour.toLowerCase() === second.colour.toLowerCase();
}

export function sameEntries<Value>(
  first: Entries<Value>,
  second: Entries<Value>,
  same: (a: Value, b: Value) => boolean = Object.is,
): boolean {
  const changed = changedKeys.get(second);
  if (changed !== undefined) {
    const [before, after] = [entryOf(first, changed), entryOf(second, changed)];
    if (before === undefined || after === undefined ? before !== after : !same(before, after)) return false;
  }
  return differingKeys(first, second, same).length === 0;
}
