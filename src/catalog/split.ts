/** Splits a large catalog into a small file and its chunks, and puts such a catalog together again. */
import { guidOf } from './chunk-file.ts';
import { readChunk } from './chunk-loader.ts';
import { CATALOG_FILE } from './contents.ts';
import { hashOf } from './hash.ts';
import { cached, indexBy } from './indexes.ts';
import type { CatalogReader } from './layers.ts';
import { LIMITS } from './limits.ts';
import { CatalogError } from './problems.ts';
import type { CatalogJson, Chunk, PartJson } from './schema.ts';
import { listedGuidOf } from './sizes.ts';
import { parseSource } from './validate.ts';

/** A link to one part and the start of a list each load one chunk, so this many must be quick to read. */
const PARTS_IN_CHUNK = 500;
/** A kind with fewer parts costs less in the catalog file than a request does. */
const FEWEST_IN_CHUNKS = 100;

/** Lists the names of the parts that a first picture may need: defaults, and the choices of presets. */
function namesInUse(parts: readonly PartJson[]): Set<string> {
  const slots = [...new Set(parts.map((part) => part.slots))].flatMap((list) => list ?? []);
  const names = new Set([
    ...slots.flatMap((slot) => [slot.default, slot.firstDefault]),
    ...parts.flatMap(({ presets = [] }) => presets.flatMap(({ config = {} }) => Object.values(config))),
  ]);
  return new Set([...names].flatMap((name) => (name ? [name, listedGuidOf(name)] : [])));
}

interface Use {
  count: number;
  /** The value's place under `shared`, once it has one. */
  index?: number;
}

/** Writes each list or object that several parts have once, under `shared`. */
function chunkText(parts: readonly PartJson[]): string {
  const uses = new Map<string, Use>();
  const useOf = (field: string, value: unknown) =>
    typeof value === 'object'
      ? cached(uses, `${field} ${JSON.stringify(value)}`, (): Use => ({ count: 0 }))
      : undefined;
  const fields = parts.map((part) =>
    Object.entries(part).map(([field, value]: [string, unknown]) => ({ field, value, use: useOf(field, value) })),
  );
  for (const { use } of fields.flat()) if (use) use.count++;
  const shared = new Map<string, unknown[]>();
  const lines = fields.map((own) => {
    const entries = own.map(({ field, value, use }) => [
      field,
      use && use.count > 1 ? (use.index ??= cached(shared, field, () => []).push(value) - 1) : value,
    ]);
    return JSON.stringify(Object.fromEntries(entries));
  });
  return `{"shared":${JSON.stringify(Object.fromEntries(shared))},"parts":[\n${lines.join(',\n')}\n]}\n`;
}

/**
 * Returns the texts of a catalog's files by their paths: `catalog.json`, and chunks in `parts/` for each kind that has
 * many parts. A chunk's name holds a hash of its text, so that a cache never mixes two versions.
 *
 * @example
 * for (const [path, text] of splitCatalog(json)) await writeFile(join(folder, path), text);
 */
export function splitCatalog(json: CatalogJson): Map<string, string> {
  const inUse = namesInUse(json.parts);
  const movable = json.parts.filter(
    (part) =>
      !part.fits.includes('main') &&
      !part.slotsFromModel &&
      ![part.identity, part.guid, part.model].some((name) => name && inUse.has(name)),
  );
  const files = new Map([[CATALOG_FILE, '']]);
  const chunks: Chunk[] = [...(json.chunks ?? [])];
  const moved = new Set<PartJson>();
  for (const ofKind of indexBy(movable, ({ fits }) => [JSON.stringify(fits)]).values()) {
    if (ofKind.length < FEWEST_IN_CHUNKS) continue;
    ofKind.sort((first, second) => (guidOf(first) < guidOf(second) ? -1 : 1));
    const size = Math.ceil(ofKind.length / Math.ceil(ofKind.length / PARTS_IN_CHUNK));
    for (let start = 0; start < ofKind.length; start += size) {
      const parts = ofKind.slice(start, start + size);
      const [fits = [], guids, text] = [parts[0]?.fits, parts.map(guidOf), chunkText(parts)];
      const kind = fits
        .join('-')
        .replaceAll(/[^\w-]/g, '_')
        .slice(0, 40)
        .toLowerCase();
      const file = `parts/${kind}-${chunks.length + 1}-${hashOf(text)}.json`;
      files.set(file, text);
      chunks.push({ file, fits, first: guids[0], last: guids.at(-1) });
      for (const part of parts) moved.add(part);
    }
  }
  const parts = json.parts.filter((part) => !moved.has(part));
  const main = chunks.length > 0 ? { ...json, format: 2, chunks, parts } : json;
  return files.set(CATALOG_FILE, `${JSON.stringify(main, null, 2)}\n`);
}

/** Returns a catalog with the parts of its own chunks in `parts`. It leaves `extends` as it is. */
export async function wholeCatalog(json: unknown, read: CatalogReader): Promise<CatalogJson> {
  const { chunks = [], ...source } = parseSource(json);
  const parts = [...source.parts];
  for (const chunk of chunks) {
    for (const part of await readChunk(chunk, read)) parts.push(part);
    if (parts.length > LIMITS.parts)
      throw new CatalogError([
        { place: 'chunks', message: `they hold over ${LIMITS.parts} parts, which is the limit` },
      ]);
  }
  return { ...source, parts };
}
