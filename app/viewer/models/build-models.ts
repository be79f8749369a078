import type { CatalogSource, ModelGenerator } from '../../session/source.ts';
import type { SceneSlot } from '../state/scene-slots.ts';
import type { LoadedModel } from './gltf.ts';
import type { ModelCache } from './model-cache.ts';
import { keyOf, modelNameAt, modelNamesIn, type ModelName } from './model-names.ts';

/** What a viewer needs of a catalog source. */
export type ModelSource = Pick<CatalogSource, 'files' | 'createModelGenerator'>;

export type SceneSlots = ReadonlyMap<string, SceneSlot>;

/** Gathers the models of one build after another, for the 3D view, a picture or an export. Dispose of it when done. */
export class BuildModels {
  readonly #cache: ModelCache;
  readonly #generator: ModelGenerator | undefined;
  readonly #unsubscribe: () => void;
  /** The models of the last build that was complete. They may still be on screen, so they stay in the cache. */
  #lastComplete = { names: [] as ModelName[], models: [] as LoadedModel[] };

  /** `onChange` is called when `gather` may give a new answer. */
  constructor(cache: ModelCache, source: ModelSource, onChange: () => void) {
    this.#cache = cache;
    this.#generator = source.createModelGenerator?.(onChange);
    this.#unsubscribe = cache.subscribe(onChange);
  }

  /** Starts loading what is missing, and gives the models by slot path. They are complete when `awaited` is 0. */
  gather(sceneSlots: SceneSlots): { models: Map<string, LoadedModel>; awaited: number } {
    const names = modelNamesIn(sceneSlots);
    const files = new Map(names.map((name) => [keyOf(name), this.#cache.request(name)]));
    const snapshot = sceneSlots.get('')?.snapshot;
    const generated = snapshot && this.#generator?.modelsFor(snapshot);
    const awaited = names.filter((name) => !files.get(keyOf(name))).length + (generated?.awaited ?? 0);

    const models = new Map<string, LoadedModel>();
    for (const [fullPath, sceneSlot] of sceneSlots) {
      const name = modelNameAt(sceneSlot);
      const model = name ? files.get(keyOf(name)) : sceneSlot.report.fill && generated?.models.get(fullPath);
      if (model) models.set(fullPath, model);
    }
    if (awaited === 0) this.#lastComplete = { names, models: [...models.values()] };
    this.#cache.hold(this, [...names, ...this.#lastComplete.names], this.#lastComplete.models);
    return { models, awaited };
  }

  /** Stops waiting for the models that have not arrived. */
  cancel(): void {
    this.#generator?.cancel();
    this.#cache.cancel(this);
  }

  dispose(): void {
    this.#unsubscribe();
    this.#generator?.dispose();
    this.#cache.hold(this, []);
  }
}
