import type { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import type { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js';
import type { Rewriter } from './rewrite/rewriter.ts';

/** The decoders for compressed meshes and textures, and the converter. Each loads when a model first needs it, and runs workers. */
export class Decoders {
  #draco: Promise<DRACOLoader> | undefined;
  #ktx2: Promise<KTX2Loader> | undefined;
  #rewriter: Promise<Rewriter> | undefined;
  readonly #lifetime = new AbortController();

  draco(): Promise<DRACOLoader> {
    return (this.#draco ??= import('./draco.ts').then(({ createDracoLoader }) => createDracoLoader()));
  }

  ktx2(): Promise<KTX2Loader> {
    return (this.#ktx2 ??= import('./ktx2.ts').then(({ createKtx2Loader }) => createKtx2Loader()));
  }

  rewriter(): Promise<Rewriter> {
    return (this.#rewriter ??= import('./rewrite/rewriter.ts').then(({ createRewriter }) =>
      createRewriter(this.#lifetime.signal),
    ));
  }

  dispose(): void {
    this.#lifetime.abort();
    // A decoder that failed to load has been reported by the model that needed it.
    for (const loader of [this.#draco, this.#ktx2]) loader?.then((loaded) => loaded.dispose()).catch(() => {});
  }
}
