import { WebGLRenderer } from 'three';
import { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js';

/**
 * The transcoder calls `Function`, which the site's content security policy forbids. A worker made from a blob inherits
 * that policy, so the transcoder starts in a worker that is a file, which is served with a policy of its own.
 */
class FileWorkerLoader extends KTX2Loader {
  #script?: Promise<string>;

  override async init(): Promise<void> {
    await super.init();
    const script = await (this.#script ??= fetch(this.workerSourceURL).then((response) => response.text()));
    this.workerPool.setWorkerCreator(() => {
      const worker = new Worker(new URL('transcoder.worker.ts', import.meta.url));
      worker.postMessage(script);
      worker.postMessage({ type: 'init', config: this.workerConfig, transcoderBinary: this.transcoderBinary });
      return worker;
    });
  }
}

export function createKtx2Loader(): KTX2Loader {
  // The GPU supports the same formats in every context, so a temporary one can tell which they are.
  const probe = new WebGLRenderer();
  const loader = new FileWorkerLoader().setWorkerLimit(2).detectSupport(probe);
  probe.dispose();
  probe.forceContextLoss();
  return loader;
}
