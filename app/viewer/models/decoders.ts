import type { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import type { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js';
import type { Generate } from './generated/generator.ts';
import type { Rewriter } from './rewrite/rewriter.ts';

/**
 * The decoders for compressed meshes and textures, the converter, and the generator of wheels and tyres. Each loads when a
 * model first needs it, and runs workers.
 */
export class Decoders {
  #draco: DRACOLoader | undefined;
  #ktx2: KTX2Loader | undefined;
  #rewriter: Rewriter | undefined;
  readonly #generators: { ordinary?: Generate; fine?: Generate } = {};
  readonly #lifetime = new AbortController();

  // Each import is awaited before its result is kept, so that one that fails can be tried again.
  async draco(): Promise<DRACOLoader> {
    const { createDracoLoader } = await import('./draco.ts');
    this.#lifetime.signal.throwIfAborted();
    return (this.#draco ??= createDracoLoader());
  }

  async ktx2(): Promise<KTX2Loader> {
    const { createKtx2Loader } = await import('./ktx2.ts');
    this.#lifetime.signal.throwIfAborted();
    return (this.#ktx2 ??= createKtx2Loader());
  }

  async rewriter(): Promise<Rewriter> {
    const { createRewriter } = await import('./rewrite/rewriter.ts');
    return (this.#rewriter ??= createRewriter(this.#lifetime.signal));
  }

  /** Fine models have a worker of their own, so that a new size never waits for one. */
  async generator(isFine = false): Promise<Generate> {
    const { createGenerator } = await import('./generated/generator.ts');
    return (this.#generators[isFine ? 'fine' : 'ordinary'] ??= createGenerator(this.#lifetime.signal));
  }

  dispose(): void {
    this.#lifetime.abort();
    this.#draco?.dispose();
    this.#ktx2?.dispose();
  }
}
