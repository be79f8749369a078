import { ModelError } from '../../../src/catalog/model/limits.ts';
import type { Recipe } from '../../../src/fitment/recipe.ts';
import type { CatalogFiles } from '../../session/catalog-files.ts';
import { ScriptDownloadError } from '../../ui/script-download.ts';
import { Decoders } from './decoders.ts';
import { downloadModel, type Download } from './downloads.ts';
import type { LoadedModel } from './gltf.ts';
import { keyOf, type ModelName } from './model-names.ts';

/** This many models are kept after their last use, so that trying parts back and forth downloads nothing. */
export const SPARE_MODELS = 24;

interface Entry {
  request: AbortController;
  /** The download of a prefetched model, until it is asked for. */
  prefetched?: Promise<Download>;
  parsing?: Promise<LoadedModel>;
  isGenerated?: boolean;
  model?: LoadedModel;
  free?: () => void;
}

/**
 * Loads, shares and frees the models of one catalog, by their files' names or their recipes. It alone disposes of their
 * geometries and textures. It imports three.js only to parse, so downloads can start while that is still loading.
 */
export class ModelCache {
  readonly #files: CatalogFiles;
  readonly #decoders = new Decoders();
  /** By URL or recipe, the least recently used first. */
  readonly #entries = new Map<string, Entry>();
  /** For each user of the cache, the entries that must not be freed. */
  readonly #held = new Map<object, readonly string[]>();
  /** For each user of the cache, the models that it is drawing. */
  readonly #drawn = new Map<object, readonly LoadedModel[]>();
  /** Incomplete models that have been forgotten. Each is freed once nobody draws it. */
  readonly #forgotten = new Set<Entry>();
  readonly #listeners = new Set<() => void>();

  constructor(files: CatalogFiles) {
    this.#files = files;
  }

  /** Calls a listener whenever a model arrives or fails. Returns a way to stop. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  prefetch(name: ModelName): void {
    if (typeof name !== 'string') return void this.load(name);
    const url = this.#files.urlOf(name);
    const entry = this.#entryAt(url);
    if (!entry.parsing) entry.prefetched ??= downloadModel(url, entry.request.signal);
  }

  load(name: ModelName): Promise<LoadedModel> {
    const url = this.#keyOf(name);
    const entry = this.#entryAt(url);
    const make = () => (typeof name === 'string' ? this.#parse(url, entry) : this.#generate(name, entry));
    return (entry.parsing ??= make().then((model) => {
      entry.model = model;
      for (const listener of this.#listeners) listener();
      return model;
    }));
  }

  /** Gives the model or its failure. If it has not arrived, this starts loading it and gives `undefined`. */
  request(name: ModelName): LoadedModel | undefined {
    void this.load(name);
    return this.#entries.get(this.#keyOf(name))?.model;
  }

  /**
   * Replaces the models that `user` holds, and frees those that nobody has held for longest. `drawn` are those that it
   * has on screen.
   */
  hold(user: object, names: readonly ModelName[], drawn: readonly LoadedModel[] = []): void {
    if (drawn.length === 0) this.#drawn.delete(user);
    else this.#drawn.set(user, drawn);
    this.#freeForgotten();
    if (names.length === 0) this.#held.delete(user);
    else
      this.#held.set(
        user,
        names.map((name) => this.#keyOf(name)),
      );
    const held = new Set([...this.#held.values()].flat());
    // A size that was passed over must not keep the worker from the one that is wanted now.
    for (const [key, entry] of this.#entries)
      if (entry.isGenerated && !entry.model && !held.has(key)) this.#remove(key);
    const spare = [...this.#entries.keys()].filter((url) => !held.has(url));
    for (const url of spare.slice(0, -SPARE_MODELS)) this.#remove(url);
  }

  /** Cancels the downloads that `user` is waiting for. They then count as failures. */
  cancel(user: object): void {
    for (const url of this.#held.get(user) ?? []) this.#entries.get(url)?.request.abort();
  }

  /** Makes the next request for a failed or incomplete model download it again. */
  forgetFailures(): void {
    for (const [url, entry] of this.#entries) {
      if (!entry.model || !('failure' in entry.model || entry.model.lacks?.length)) continue;
      this.#entries.delete(url);
      this.#forgotten.add(entry);
    }
    this.#freeForgotten();
  }

  dispose(): void {
    this.#listeners.clear();
    this.#drawn.clear();
    this.#freeForgotten();
    for (const url of this.#entries.keys()) this.#remove(url);
    this.#decoders.dispose();
  }

  #freeForgotten(): void {
    for (const entry of this.#forgotten) {
      if ([...this.#drawn.values()].some((models) => models.some((model) => model === entry.model))) continue;
      this.#forgotten.delete(entry);
      entry.free?.();
    }
  }

  #keyOf(name: ModelName): string {
    return typeof name === 'string' ? this.#files.urlOf(name) : keyOf(name);
  }

  #entryAt(url: string): Entry {
    const entry = this.#entries.get(url) ?? { request: new AbortController() };
    this.#entries.delete(url);
    this.#entries.set(url, entry);
    return entry;
  }

  async #parse(url: string, entry: Entry): Promise<LoadedModel> {
    const bytes = await (entry.prefetched ?? downloadModel(url, entry.request.signal));
    entry.prefetched = undefined;
    if ('failure' in bytes) return bytes;
    try {
      const { parseModel, disposeModel } = await import('./gltf.ts');
      // An entry that has been removed must not start a decoder's workers.
      const decoders = this.#entries.get(url) === entry ? this.#decoders : undefined;
      const model = await parseModel(bytes, (uri) => this.#files.urlBeside(url, uri), decoders, entry.request.signal);
      entry.free = () => disposeModel(model);
      return model;
    } catch (error) {
      if (error instanceof ScriptDownloadError) return { failure: `its decoder did not load, as ${error.reason}` };
      const cause = error instanceof ModelError ? error.message.replace(/\.$/, '') : 'is not a readable glTF model';
      return { failure: `the file ${cause}` };
    }
  }

  async #generate(recipe: Recipe, entry: Entry): Promise<LoadedModel> {
    entry.isGenerated = true;
    const { signal } = entry.request;
    try {
      const [meshes, { groupOf }, { disposeModel }] = await Promise.all([
        this.#decoders.generator(recipe.isFine).then((generate) => generate(recipe, signal)),
        import('../../../src/modelling/mesh-data.ts'),
        import('./gltf.ts'),
      ]);
      const model = { scene: groupOf(meshes), animations: [], isGenerated: true };
      entry.free = () => disposeModel(model);
      return model;
    } catch (error) {
      if (error instanceof ScriptDownloadError) return { failure: `its generator did not load, as ${error.reason}` };
      return { failure: signal.aborted ? 'loading was cancelled' : 'its generator could not run in a worker' };
    }
  }

  #remove(url: string): void {
    const entry = this.#entries.get(url);
    this.#entries.delete(url);
    entry?.request.abort();
    entry?.free?.();
  }
}
