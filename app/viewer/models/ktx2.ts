import { WebGLRenderer } from 'three';
import { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js';

/**
 * The transcoder calls `Function`, which the site's policy forbids, and a worker made from a blob has its page's
 * policy. So it starts in a worker that is a file, and has a policy of its own.
 */
class FileWorkerLoader extends KTX2Loader {
  override async init(): Promise<void> {
    await super.init();
    this.workerPool.setWorkerCreator(() => {
      const worker = new Worker(new URL('transcoder.worker.ts', import.meta.url));
      worker.postMessage(this.workerSourceURL);
      worker.postMessage({ type: 'init', config: this.workerConfig, transcoderBinary: this.transcoderBinary });
      return worker;
    });
  }
}

// The formats that the GPU takes are the same in any context.
const probe = new WebGLRenderer();
export const ktx2Loader = new FileWorkerLoader().setWorkerLimit(2).detectSupport(probe);
probe.dispose();
probe.forceContextLoss();
