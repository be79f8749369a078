import type { Paint } from '../catalog/schema.ts';

export type Entries<Value> = Readonly<Record<string, Value>>;

/** Slot path to the guid of the part chosen for it, or to `false` for a slot left empty. */
export type Config = Readonly<Record<string, string | false>>;

/** All that is saved, shared and undone. It holds the user's choices and no defaults, and is never changed in place. */
export interface Build {
  /** The catalog's id. */
  readonly catalog: string;
  /** The guid of the root part. */
  readonly vehicle: string;
  readonly config: Config;
  readonly vars: Readonly<Record<string, number | string>>;
  /** By paint channel. */
  readonly paints: Readonly<Record<string, Paint>>;
  /** Slot path to the build of the independent part there. One level deep. */
  readonly carried: Readonly<Record<string, Build>>;
}

export function stockBuild(catalog: string, vehicle: string): Build {
  return { catalog, vehicle, config: {}, vars: {}, paints: {}, carried: {} };
}

/** Reads a key that people may have named `constructor` or `__proto__`. */
export function entryOf<Value>(record: Entries<Value>, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** For a copy that `withEntries` made, a key that it changed. It tells the copy from its original at one look. */
const changedKeys = new WeakMap<object, string>();

/** A copy with entries set, or removed where `undefined`. The same object if that changes nothing. */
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
