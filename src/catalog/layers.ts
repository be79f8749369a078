/** Follows a catalog's `extends`, and merges it with the catalogs that it builds on. */
import { withModelSlots, type FileFinder } from './contents.ts';
import type { Bundle } from './files/bundle.ts';
import { cleanPath, folderOf } from './files/paths.ts';
import { readCatalogJson } from './json.ts';
import { LIMITS } from './limits.ts';
import { CatalogError, valueAt } from './problems.ts';
import type { CatalogJson, Chunk, PartJson } from './schema.ts';
import { parseSource } from './validate.ts';

/** The value of `extends` that names the built-in garage, wherever the site or the package keeps it. */
export const BUILT_IN_GARAGE = 'coachwork:garage';

/**
 * Reads a file that a catalog names. It is given a path relative to the opened catalog, a URL or `BUILT_IN_GARAGE`. It
 * gives the file's `location` if that differs, as it does after a redirect.
 */
export type CatalogReader = (location: string) => Promise<{ file: Blob; location?: string }>;

/** A chunk of any of the merged catalogs. Its `file` is relative to the opened catalog. */
export interface LayerChunk extends Chunk {
  /** Turns a part of a base's chunk into a part of the merged catalog. The opened catalog's own chunks have none. */
  inherit?: (part: PartJson) => PartJson;
}

export interface Layers {
  /** One catalog without `extends`. It starts with the opened catalog's own parts, and holds none of any chunk. */
  json: CatalogJson;
  chunks: LayerChunk[];
  /** The locations of the catalogs that it builds on, the nearest first. */
  bases: string[];
}

/** Tells whether a catalog's JSON names other catalog files, and so needs `openLayers`. */
export function isLayered(json: unknown): boolean {
  return ['extends', 'chunks'].some((field) => valueAt(json, [field]) !== undefined);
}

/** Returns the location of a file that the catalog at `from` names. The opened catalog is at `''`. */
export function locationOf(name: string, from: string): string {
  if (/^[a-z][\w+.-]*:/i.test(name)) return name;
  const escaped = name.replaceAll('#', '%23');
  if (URL.canParse(escaped, from)) return new URL(escaped, from).href;
  return name.startsWith('/') ? name : (cleanPath(folderOf(from) + name) ?? folderOf(from) + name);
}

/** Finds the models that the catalog at `from` names. */
export function finderOf(read: CatalogReader, from: string): FileFinder {
  return async (path) => ({ path, read: async () => (await read(locationOf(path, from))).file });
}

/** Reads the files of a bundle, and leaves every other location to `others`. */
export function readerIn(bundle: Bundle, others?: CatalogReader): CatalogReader {
  return async (location) => {
    const isOutside = cleanPath(location) === undefined;
    return isOutside && others ? others(location) : { file: await bundle.read(location) };
  };
}

/** Runs `work`, and puts the name of a file before the places in its errors. */
export async function inFile<Result>(file: string, work: () => Promise<Result> | Result): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof CatalogError)) throw error;
    const problems = error.problems.map(({ place, message }) => ({ place: `${file}, ${place}`, message }));
    throw new CatalogError(problems, error.code);
  }
}

function withFilesAt(part: PartJson, from: string): PartJson {
  const pictureOf = ({ picture }: { picture?: string }) => picture && { picture: locationOf(picture, from) };
  return {
    ...part,
    ...pictureOf(part),
    ...(part.model && { model: locationOf(part.model, from) }),
    ...(part.fineModel && { fineModel: locationOf(part.fineModel, from) }),
    ...(part.presets && { presets: part.presets.map((preset) => ({ ...preset, ...pictureOf(preset) })) }),
  };
}

function withoutPrice<Priced extends Pick<PartJson, 'price' | 'sized'>>(priced: Priced): Priced {
  const { price: _price, ...sized } = priced.sized ?? {};
  return { ...priced, price: undefined, ...(priced.sized && { sized }) };
}

/** A price in another currency would be a wrong one, and so would one that a shop has not set, so they are left out. */
function inheritance(own: CatalogJson, base: CatalogJson) {
  const keepsPrices = !own.shop && (!own.currency || own.currency === (base.currency ?? 'USD'));
  const families = Object.entries(base.families ?? {});
  return {
    families: Object.fromEntries(families.map(([name, family]) => [name, keepsPrices ? family : withoutPrice(family)])),
    inherit: (part: PartJson): PartJson => ({
      ...(keepsPrices ? part : withoutPrice(part)),
      inherited: true,
      ...(part.fits.some((kind) => own.replaces?.includes(kind)) && { unlisted: true }),
    }),
  };
}

function mergedParts(own: readonly PartJson[], inherited: readonly PartJson[]): PartJson[] {
  const guids = new Map(inherited.map(({ identity, guid }) => [identity, guid]));
  // A part that takes another's place keeps its guid, which links hold.
  const parts = own.map((part) => {
    const guid = part.guid ?? guids.get(part.identity);
    return guid === part.guid ? part : { ...part, guid };
  });
  const taken = new Set(parts.flatMap(({ identity, guid }) => [identity, guid ?? identity]));
  return [...parts, ...inherited.filter(({ identity, guid }) => !taken.has(identity) && !taken.has(guid ?? identity))];
}

function merged(own: CatalogJson, { json: base, chunks, bases }: Layers, location: string, from: string): Layers {
  const { extends: _extends, replaces: _replaces, ...fields } = own;
  const { inherit, families } = inheritance(own, base);
  const ownChunks = own.chunks?.map((chunk) => ({ ...chunk, file: locationOf(chunk.file, from) })) ?? [];
  const baseChunks = chunks.map((chunk) => ({
    ...chunk,
    inherit: (part: PartJson) => inherit(chunk.inherit?.(part) ?? withFilesAt(part, location)),
  }));
  const rules = new Map([...(base.rules ?? []), ...(own.rules ?? [])].map((rule) => [rule.id, rule]));
  const ownParts = from ? own.parts.map((part) => withFilesAt(part, from)) : own.parts;
  const json: CatalogJson = {
    ...fields,
    format: 2,
    currency: own.currency ?? base.currency,
    baseIds: [...new Set([...(own.baseIds ?? []), base.id, ...(base.baseIds ?? [])])],
    values: { ...base.values, ...own.values },
    tables: { ...base.tables, ...own.tables },
    circuits: own.circuits ?? base.circuits,
    families: { ...families, ...own.families },
    rules: [...rules.values()],
    parts: mergedParts(ownParts, base.parts.map(inherit)),
    chunks: (own.chunks ?? base.chunks) && [...ownChunks, ...(base.chunks ?? [])],
  };
  return { json, chunks: [...ownChunks, ...baseChunks], bases: [location, ...bases] };
}

async function layersOf(own: CatalogJson, read: CatalogReader, trail: readonly string[]): Promise<Layers> {
  const from = trail.at(-1) ?? '';
  if (own.extends === undefined) {
    const chunks = own.chunks?.map((chunk) => ({ ...chunk, file: locationOf(chunk.file, from) }));
    const parts = from ? own.parts.map((part) => withFilesAt(part, from)) : own.parts;
    return { json: { ...own, parts, chunks }, chunks: chunks ?? [], bases: [] };
  }
  const refusal = (message: string) => new CatalogError([{ place: from ? `${from}, extends` : 'extends', message }]);
  if (trail.length >= LIMITS.bases) throw refusal(`a catalog builds on at most ${LIMITS.bases} others`);
  const wanted = locationOf(own.extends, from);
  const { file, location = wanted } = await read(wanted);
  if (trail.includes(location))
    throw refusal(`the catalogs extend each other in a circle: ${[...trail, location].join(' → ')}`);
  const base = await inFile(location, async () =>
    parseSource(await withModelSlots(await readCatalogJson(file), finderOf(read, location))),
  );
  return merged(own, await layersOf(base, read, [...trail, location]), location, from);
}

/** Reads the catalogs that a catalog extends. It reads no chunk. Throws a `CatalogError`, or what `read` throws. */
export async function openLayers(json: unknown, read: CatalogReader): Promise<Layers> {
  return layersOf(parseSource(json), read, []);
}
