/** What the table in `build-fields.ts` must say about each field of a build. */
import * as z from 'zod/mini';
import type { Catalog } from '../catalog/catalog.ts';
import type { Paint, Part } from '../catalog/schema.ts';
import { dictionary } from '../catalog/field-schemas.ts';
import { differingKeys, entryOf, sameEntries, withEntries, type Entries } from './build.ts';
import type { Livery } from './livery.ts';
import type { Snapshot } from './snapshot.ts';
import type { Unused } from './unused.ts';

export interface Field<Value> {
  /** Tells whether two values are equal. An edit that leaves all fields equal is not an undo step. */
  same(first: Value, second: Value): boolean;
  /** Returns the schema that parses the field from a link, a file, storage or a room. Bad input is an error. `depth` is as in `LoadContext`. */
  schema(depth: number): z.ZodMiniType<Value>;
  /** Copies the field for `Assembly.load`. Bad input is dropped and reported. */
  load(given: unknown, context: LoadContext): Value;
  /** Returns the JSON for links and files, or `undefined` to leave the field out. */
  write(value: Value): unknown;
  /** Applies the changes from `base` to `wanted` to `current`, for a suggestion in a room. */
  merge(base: Value, wanted: Value, current: Value): Value;
  /** Says what `differencesBetween` lists for the field, or is `null` if it lists nothing. */
  diff: FieldDiff | null;
}

export interface LoadContext {
  catalog: Catalog;
  /** How many builds carry this one. */
  depth: number;
  /** Collects the entries that were dropped. */
  dropped: Unused[];
}

/** The type of the values in each kind of difference. */
export interface DiffValues {
  part: Part;
  paint: Paint;
  livery: Livery;
  variable: number | string;
  owned: boolean;
}

/** Builds are compared by their resolved values, so a stored default is equal to no entry. */
export type FieldDiff<Kind extends keyof DiffValues = keyof DiffValues> = {
  [One in Kind]: {
    kind: One;
    valuesOf(snapshot: Snapshot, isCarried: boolean): ReadonlyMap<string, DiffValues[One] | undefined>;
    same(first: DiffValues[One], second: DiffValues[One]): boolean;
  };
}[Kind];

/** Describes one entry of a field that maps keys to values. The optional functions default to plain values. */
interface EntryOptions<Value> {
  same?: (first: Value, second: Value) => boolean;
  /** Returns `undefined` where the field may hold no entries, in which case its input is ignored. */
  schema: (depth: number) => z.ZodMiniType<Value> | undefined;
  /** Returns `undefined` to drop the entry. */
  load: (given: unknown, context: LoadContext, key: string) => Value | undefined;
  /** Returns the report for a dropped entry. */
  whyDropped: (context: LoadContext) => Pick<Unused, 'kind' | 'reason'>;
  write?: (value: Value) => unknown;
  /** Merges an entry that differs between `base` and `wanted`. By default, `wanted` wins. */
  merge?: (base: Value | undefined, wanted: Value | undefined, current: Value | undefined) => Value | undefined;
  diff: FieldDiff | null;
}

function mapEntries<From, To>(entries: Entries<From>, map: (value: From) => To): Entries<To> {
  return Object.fromEntries(Object.entries(entries).map(([key, value]) => [key, map(value)]));
}

function entriesSchema<Value>(entry: z.ZodMiniType<Value> | undefined): z.ZodMiniType<Entries<Value>> {
  if (!entry)
    return z.pipe(
      z.optional(z.unknown()),
      z.transform(() => ({})),
    );
  // `dictionary` only checks its entries. Objects are parsed as well, to fill in defaults and remove unknown keys.
  const parse = (value: Value) => (typeof value === 'object' ? entry.parse(value) : value);
  return z.pipe(
    z.optional(dictionary(entry)),
    z.transform((entries) => mapEntries(entries ?? {}, parse)),
  );
}

/** Makes a field that maps keys to values. It is merged key by key, and is not written while it is empty. */
export function entriesField<Value>(entry: EntryOptions<Value>): Field<Entries<Value>> {
  const { same, write = (value) => value, merge = (_base, wanted) => wanted } = entry;
  return {
    same: (first, second) => sameEntries(first, second, same),
    schema: (depth) => entriesSchema(entry.schema(depth)),
    load(given, context) {
      const kept = Object.entries(given ?? {}).flatMap(([key, input]: [string, unknown]) => {
        if (input === undefined || input === null) return [];
        const value = entry.load(input, context, key);
        if (value !== undefined) return [[key, value] as const];
        context.dropped.push({ ...entry.whyDropped(context), path: key, label: key });
        return [];
      });
      return Object.fromEntries(kept);
    },
    write: (entries) => (Object.keys(entries).length > 0 ? mapEntries(entries, write) : undefined),
    merge(base, wanted, current) {
      const merged = (key: string) => merge(entryOf(base, key), entryOf(wanted, key), entryOf(current, key));
      return withEntries(
        current,
        differingKeys(base, wanted, same).map((key) => [key, merged(key)]),
      );
    },
    diff: entry.diff,
  };
}

/** Makes a field of entries optional, so that a build which has none is the same object as before the field existed. */
export function absentIfEmpty<Value>(field: Field<Entries<Value>>): Field<Entries<Value> | undefined> {
  const unlessEmpty = (entries: Entries<Value>) => (Object.keys(entries).length > 0 ? entries : undefined);
  return {
    same: (first, second) => first === second || field.same(first ?? {}, second ?? {}),
    schema: (depth) => z.optional(z.pipe(field.schema(depth), z.transform(unlessEmpty))),
    load: (given, context) => unlessEmpty(field.load(given, context)),
    write: (entries = {}) => field.write(entries),
    merge: (base = {}, wanted = {}, current = {}) => unlessEmpty(field.merge(base, wanted, current)),
    diff: field.diff,
  };
}
