/**
 * The table of the fields of `Build`, and the operations on whole builds that read it. A field that is added to
 * `Build` does not compile until it has a row here.
 */
import * as z from 'zod/mini';
import type { Catalog } from '../catalog/catalog.ts';
import { paint as paintSchema, type Paint } from '../catalog/schema.ts';
import { splitReference } from '../catalog/sizes.ts';
import { DEEPEST_CARRIED, samePaint, sameVehicle, stockBuild, type Build } from './build.ts';
import { absentIfEmpty, entriesField, type Field, type FieldDiff } from './field.ts';
import { liverySchema, mergeLiveries, sameLivery, whyNoLivery } from './livery.ts';
import { paintOf } from './paints.ts';
import { childPath } from './paths.ts';
import type { Snapshot } from './snapshot.ts';
import type { Unused } from './unused.ts';

type FieldName = keyof Required<Build>;
type GivenBuild = Partial<Build> & Pick<Build, 'vehicle'>;

const name = z.string().check(z.minLength(1));

/** The rows are in the order in which links and files write them. */
const BUILD_FIELDS: { [Name in FieldName]: Field<Build[Name]> } = {
  catalog: {
    same: Object.is,
    schema: () => name,
    load: (_given, { catalog }) => catalog.id,
    write: (id) => id,
    merge: (_base, _wanted, current) => current,
    diff: null,
  },

  vehicle: {
    same: Object.is,
    schema: () => name,
    load: (given, { catalog }) => guidOf(String(given), catalog),
    write: (guid) => guid,
    merge: (base, wanted, current) => (wanted === base ? current : wanted),
    diff: {
      kind: 'part',
      // A carried vehicle is already compared as the part in its slot.
      valuesOf: ({ vehicle }, isCarried) => new Map(isCarried ? [] : [['', vehicle]]),
      same: (first, second) => first.guid === second.guid,
    },
  },

  config: entriesField<string | false>({
    schema: () => z.union([name, z.literal(false)]),
    load(given, { catalog }) {
      if (given === false || given === '') return false;
      return typeof given === 'string' ? guidOf(given, catalog) : undefined;
    },
    whyDropped: () => ({ kind: 'part', reason: 'It does not name a part' }),
    diff: {
      kind: 'part',
      valuesOf: ({ reports }) => new Map(reports.slice(1).map(({ path, fill }) => [path, fill?.part])),
      same: (first, second) => first.guid === second.guid,
    },
  }),

  vars: entriesField<number | string>({
    schema: () => z.union([z.number(), z.string()]),
    load: (given) =>
      typeof given === 'string' || (typeof given === 'number' && Number.isFinite(given)) ? given : undefined,
    whyDropped: () => ({ kind: 'variable', reason: 'It is not a number or text' }),
    diff: {
      kind: 'variable',
      valuesOf: ({ settings }) =>
        new Map([...settings].filter(([, { variable }]) => !variable.hidden).map(([key, { value }]) => [key, value])),
      same: (first, second) => first === second,
    },
  }),

  paints: entriesField<Paint>({
    same: samePaint,
    schema: () => paintSchema,
    load: (given) => paintSchema.safeParse(given).data,
    whyDropped: () => ({ kind: 'paint', reason: 'It is not a colour with a finish' }),
    diff: {
      kind: 'paint',
      valuesOf: ({ vehicle, build }) =>
        new Map(vehicle.paints?.map((channel) => [channel.name, paintOf(channel, vehicle, build)])),
      same: samePaint,
    },
  }),

  carried: entriesField<Build>({
    same: sameBuild,
    schema: (depth) => (depth < DEEPEST_CARRIED ? buildSchema(depth + 1) : undefined),
    load(given, { catalog, depth, dropped }, path) {
      if (depth >= DEEPEST_CARRIED || !namesVehicle(given)) return undefined;
      const inner = loadBuild(given, catalog, depth + 1);
      for (const unused of inner.dropped) dropped.push({ ...unused, path: childPath(path, unused.path) });
      return inner.build;
    },
    whyDropped: ({ depth }) => ({
      kind: 'vehicle',
      reason:
        depth >= DEEPEST_CARRIED ? `Builds are carried at most ${DEEPEST_CARRIED} levels deep` : 'It is not a build',
    }),
    write: writeBuild,
    merge(base, wanted, current) {
      if (!current) return wanted;
      const stock = stockBuild(current.catalog, (wanted ?? base ?? current).vehicle);
      return mergeBuilds(base ?? stock, wanted ?? stock, current);
    },
    // `differencesBetween` compares each carried build by the rows above.
    diff: null,
  }),

  owned: absentIfEmpty(
    entriesField<string | false>({
      schema: () => z.union([name, z.literal(false)]),
      load: (given, { catalog }) =>
        given && typeof given === 'string' ? guidOf(given, catalog) : given === false ? false : undefined,
      whyDropped: () => ({ kind: 'part', reason: 'What is owned there does not name a part' }),
      diff: { kind: 'owned', valuesOf: marksInEffect, same: Object.is },
    }),
  ),

  livery: {
    same: sameLivery,
    schema: () => liverySchema,
    load(given, { dropped }) {
      const { data, error } = liverySchema.safeParse(given ?? undefined);
      if (error) dropped.push({ kind: 'paint', path: '', label: 'Livery', reason: whyNoLivery(given, error.issues) });
      return data;
    },
    write: (livery) => livery,
    merge: mergeLiveries,
    diff: { kind: 'livery', valuesOf: ({ build }) => new Map([['', build.livery]]), same: sameLivery },
  },
};

const FIELD_NAMES = Object.keys(BUILD_FIELDS) as FieldName[];

function guidOf(reference: string, catalog: Catalog): string {
  return catalog.find(reference)?.guid ?? reference;
}

/** Leaves out the marks of parts that are not fitted now. */
function marksInEffect(snapshot: Snapshot): Map<string, boolean> {
  const marks = Object.entries(snapshot.build.owned ?? {}).filter(([path, owned]) => {
    const fitted = snapshot.at(path)?.guid;
    return fitted && (owned === false || owned === fitted);
  });
  return new Map(marks.map(([path, owned]) => [path, owned !== false]));
}

function namesVehicle(value: unknown): value is GivenBuild {
  return typeof value === 'object' && value !== null && 'vehicle' in value && typeof value.vehicle === 'string';
}

/** Makes a build by computing each of its fields. */
function buildFrom(valueOf: <Name extends FieldName>(field: Name) => Build[Name]): Build {
  const fields = FIELD_NAMES.map((field) => [field, valueOf(field)]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as Build;
}

export function sameBuild(first: Build, second: Build): boolean {
  return FIELD_NAMES.every(<Name extends FieldName>(field: Name) =>
    BUILD_FIELDS[field].same(first[field], second[field]),
  );
}

/** Tells whether a build holds no choices. */
export function isStock(build: Build): boolean {
  return sameBuild(build, stockBuild(build.catalog, build.vehicle));
}

/** Returns the schema that parses what `writeBuild` returns. It does not check the build against a catalog. */
export function buildSchema(depth = 0): z.ZodMiniType<Build> {
  const shape = Object.fromEntries(FIELD_NAMES.map((field) => [field, BUILD_FIELDS[field].schema(depth)]));
  return z.object(shape) as z.ZodMiniType as z.ZodMiniType<Build>;
}

/**
 * Returns a copy of a build that is safe to store: known parts are named by guid, and entries of the wrong type are
 * dropped. It does not check whether the entries fit.
 */
export function loadBuild(given: GivenBuild, catalog: Catalog, depth: number): { build: Build; dropped: Unused[] } {
  const dropped: Unused[] = [];
  const build = buildFrom((field) => BUILD_FIELDS[field].load(given[field], { catalog, depth, dropped }));
  return { build, dropped };
}

/** Returns a build as links and files hold it, without its empty fields. */
export function writeBuild(build: Build): object {
  const written = FIELD_NAMES.map(<Name extends FieldName>(field: Name) => [
    field,
    BUILD_FIELDS[field].write(build[field]),
  ]);
  return Object.fromEntries(written.filter(([, json]) => json !== undefined));
}

/** The newest format of a build that this release reads. */
export const BUILD_FORMAT = 2;

/**
 * Returns the oldest format that can hold a build. Format 2 adds parts in a size of their own, marks of what is owned,
 * liveries, and builds that are carried inside carried builds.
 */
export function formatOf(build: Build): number {
  const isSized = [build.vehicle, ...Object.values(build.config)].some((wish) => wish && splitReference(wish));
  const isNewer = (carried: Build) => Object.keys(carried.carried).length > 0 || formatOf(carried) > 1;
  const isSatin = Object.values(build.paints).some(({ finish }) => finish === 'satin');
  return isSized || isSatin || build.owned || build.livery || Object.values(build.carried).some(isNewer) ? 2 : 1;
}

/** Applies the changes from `base` to `wanted` to `current`. If the vehicles differ, the result is `wanted`. */
export function mergeBuilds(base: Build, wanted: Build, current: Build): Build {
  if (!sameVehicle(wanted, base) || !sameVehicle(wanted, current)) return wanted;
  return buildFrom((field) => BUILD_FIELDS[field].merge(base[field], wanted[field], current[field]));
}

/** Returns the `diff` column of the table. */
export function fieldDiffs(): FieldDiff[] {
  return FIELD_NAMES.flatMap((field) => BUILD_FIELDS[field].diff ?? []);
}
