/** Loads a catalog's chunks when their parts are wanted. */
import type { Catalog } from './catalog.ts';
import { mayHold, parseChunk } from './chunk-file.ts';
import { readCatalogJson } from './json.ts';
import { inFile, type CatalogReader, type LayerChunk } from './layers.ts';
import { LIMITS } from './limits.ts';
import { CatalogError } from './problems.ts';
import type { CatalogJson, Part, PartJson } from './schema.ts';
import { listedGuidOf } from './sizes.ts';
import { checkParts, namedParts } from './validate.ts';
import { missingDefaults, type WantedParts } from './wanted.ts';

const AT_ONCE = 6;

/** Reads a chunk's parts, as the catalog that lists the chunk has them. */
export async function readChunk(chunk: LayerChunk, read: CatalogReader): Promise<PartJson[]> {
  const { file } = await read(chunk.file);
  return inFile(chunk.file, async () => parseChunk(await readCatalogJson(file), chunk));
}

/** A chunk's parts are the loader's own objects, so most need no copy. */
function named(part: PartJson, families: CatalogJson['families']): Part {
  const [ofFamily] = part.family === undefined ? [] : namedParts({ parts: [part], families });
  return ofFamily ?? Object.assign(part, { guid: part.guid ?? part.identity, name: part.name ?? part.identity });
}

/** Keeps one of each set of parts that share all the fields which can hold an expression or a repeated name. */
function distinctParts(parts: readonly Part[]): Part[] {
  const seen = new Set<unknown>([undefined]);
  const isNew = (value: unknown) => seen.size < seen.add(value).size;
  return parts.filter(
    ({ slots, rules, variables, stance, sections, humanoid, parameters, sized, family }) =>
      (parameters ?? sized ?? family ?? humanoid) ||
      [slots, rules, variables, stance, sections].filter(isNew).length > 0,
  );
}

/** Adds the parts of chunks to one catalog. A chunk that fails adds nothing, and is read again when it is next wanted. */
export class ChunkLoader {
  readonly #chunks: readonly LayerChunk[];
  readonly #read: CatalogReader;
  readonly #reading = new Map<LayerChunk, Promise<Part[]>>();
  readonly #loaded = new Map<LayerChunk, Part[]>();
  #count = 0;

  constructor(chunks: readonly LayerChunk[], read: CatalogReader) {
    this.#chunks = chunks;
    this.#read = read;
  }

  /** Tells whether any chunk that may hold the wanted parts is still to be loaded. */
  lacks(catalog: Catalog, wanted: WantedParts): boolean {
    return this.#chunksFor(catalog, wanted).length > 0;
  }

  /** Without `wanted`, it loads every chunk. It also loads the defaults of the new parts. */
  async load(catalog: Catalog, wanted?: WantedParts): Promise<void> {
    const queue = this.#chunksFor(catalog, wanted).values();
    const arrived = new Map<LayerChunk, Part[]>();
    const work = async () => {
      for (const chunk of queue) arrived.set(chunk, await this.#partsOf(chunk, catalog));
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    if (arrived.size > 0) await this.load(catalog, missingDefaults(catalog, this.#add(catalog, arrived)));
  }

  #chunksFor(catalog: Catalog, wanted: WantedParts | undefined): LayerChunk[] {
    const waiting = this.#chunks.filter((chunk) => !this.#loaded.has(chunk));
    if (!wanted || waiting.length === 0) return waiting;
    const guids = wanted.guids.filter((guid) => !catalog.find(guid)).flatMap((guid) => [guid, listedGuidOf(guid)]);
    const ofKinds = new Set(
      wanted.kinds.flatMap((kind) => this.#chunks.filter(({ fits }) => fits.includes(kind)).slice(0, wanted.most)),
    );
    return waiting.filter((chunk) => ofKinds.has(chunk) || guids.some((guid) => mayHold(chunk, guid)));
  }

  #partsOf(chunk: LayerChunk, catalog: Catalog): Promise<Part[]> {
    const reading = this.#reading.get(chunk) ?? this.#readParts(chunk, catalog);
    this.#reading.set(chunk, reading);
    reading.catch(() => this.#reading.delete(chunk));
    return reading;
  }

  async #readParts(chunk: LayerChunk, { index }: Catalog): Promise<Part[]> {
    const parts = await readChunk(chunk, this.#read);
    if (this.#count + parts.length > LIMITS.parts)
      throw new CatalogError([
        { place: 'chunks', message: `they hold over ${LIMITS.parts} parts, which is the limit` },
      ]);
    this.#count += parts.length;
    return (chunk.inherit ? parts.map(chunk.inherit) : parts).map((part) => named(part, index.source.families));
  }

  /** Adds all of the chunks or none, and returns the new parts. The catalog lists them in the order of its chunks. */
  #add(catalog: Catalog, arrived: ReadonlyMap<LayerChunk, Part[]>): Part[] {
    const { index } = catalog;
    const names = new Set<string>();
    const isFree = (name: string) => !index.listed(name) && names.size < names.add(name).size;
    const fresh = new Map<LayerChunk, Part[]>();
    for (const chunk of this.#chunks) {
      const parts = this.#loaded.has(chunk) ? undefined : arrived.get(chunk);
      // A part of a base gives way to one of the same name in the catalog that extends it.
      const kept = parts?.filter(({ identity, guid }) => {
        if (isFree(identity) && (guid === identity || isFree(guid))) return true;
        if (chunk.inherit) return false;
        const message = 'another part has its identity or guid; only a part in the catalog file can replace one';
        throw new CatalogError([{ place: `${chunk.file}, part "${identity.slice(0, 80)}"`, message }]);
      });
      if (kept) fresh.set(chunk, kept);
    }
    const added = [...fresh.values()].flat();
    const parts = distinctParts(added);
    const problems = parts.length > 0 ? checkParts({ ...index.source, rules: undefined, parts }, parts) : [];
    if (problems.length > 0) throw new CatalogError(problems);
    for (const [chunk, kept] of fresh) this.#loaded.set(chunk, kept);
    const lacked = this.#chunks.flatMap((chunk) => (this.#loaded.has(chunk) ? [] : chunk.fits));
    if (fresh.size > 0)
      catalog.setChunkParts(
        this.#chunks.flatMap((chunk) => this.#loaded.get(chunk) ?? []),
        lacked,
      );
    return added;
  }
}
