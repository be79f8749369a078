import type { Group } from 'three';
import type { PartModel } from '../scene/part-model.ts';

/** The scene's objects by slot path. React adds and removes them, and the frame loop places and paints them. */
export class SceneRegistry {
  readonly groups = new Map<string, Group>();
  readonly models = new Map<string, PartModel>();
  /** Goes up whenever a model is added or removed, or must be painted again. */
  revision = 0;
  readonly #onAdded: () => void;

  constructor(onAdded: () => void) {
    this.#onAdded = onAdded;
  }

  /** Returns a function that removes the model and disposes of it. */
  addModel(path: string, model: PartModel): () => void {
    this.models.set(path, model);
    this.revision++;
    this.#onAdded();
    return () => {
      if (this.models.get(path) === model) this.models.delete(path);
      model.dispose();
      this.revision++;
    };
  }
}
