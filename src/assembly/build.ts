import type { Paint } from '../catalog/schema.ts';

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

export function isStock({ config, vars, paints, carried }: Build): boolean {
  return [config, vars, paints, carried].every((entries) => Object.keys(entries).length === 0);
}

/** Reads a key that people may have named `constructor` or `__proto__`. */
export function entryOf<Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** For a copy that `withEntries` made, a key that it changed. It tells the copy from its original at one look. */
const changedKeys = new WeakMap<object, string>();

/** A copy with entries set, or removed where `undefined`. The same object if that changes nothing. */
export function withEntries<Value>(
  record: Readonly<Record<string, Value>>,
  entries: Iterable<readonly [string, Value | undefined]>,
): Readonly<Record<string, Value>> {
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
  first: Readonly<Record<string, Value>>,
  second: Readonly<Record<string, Value>>,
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

export function sameBuild(first: Build, second: Build): boolean {
  const suspect = changedKeys.get(second.config);
  if (suspect !== undefined && entryOf(first.config, suspect) !== entryOf(second.config, suspect)) return false;
  return (
    first.catalog === second.catalog &&
    first.vehicle === second.vehicle &&
    differingKeys(first.config, second.config).length === 0 &&
    differingKeys(first.vars, second.vars).length === 0 &&
    differingKeys(first.paints, second.paints, samePaint).length === 0 &&
    differingKeys(first.carried, second.carried, sameBuild).length === 0
  );
}
