import { wrap } from 'comlink';
import type { Recipe } from '../../../../src/fitment/recipe.ts';
import type { MeshData } from '../../../../src/modelling/mesh-data.ts';
// The worker's code is part of this module, since a page on another origin and a sandboxed frame cannot start it from a file.
// oxlint-disable-next-line import/default
import GeneratorWorker from './generator.worker.ts?worker&inline';

/** Gives a recipe's meshes. If `signal` aborts while the recipe waits for its turn, it is never made. */
export type Generate = (recipe: Recipe, signal: AbortSignal) => Promise<MeshData[]>;

/** Generates wheels and tyres in a worker, one at a time. The worker lives until `lifetime` aborts. */
export function createGenerator(lifetime: AbortSignal): Generate {
  let running: { worker: Worker; remote: (recipe: Recipe) => Promise<MeshData[]> } | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function start() {
    const worker = new GeneratorWorker();
    return { worker, remote: wrap<(recipe: Recipe) => MeshData[]>(worker) };
  }

  function stop(): void {
    running?.worker.terminate();
    running = undefined;
  }

  function run(recipe: Recipe, signal: AbortSignal): Promise<MeshData[]> {
    lifetime.throwIfAborted();
    signal.throwIfAborted();
    const { worker, remote } = (running ??= start());
    return new Promise((resolve, reject) => {
      worker.onerror = () => {
        stop();
        reject(new Error('The worker did not start.'));
      };
      remote(recipe).then(resolve, reject);
    });
  }

  lifetime.addEventListener('abort', stop);
  return (recipe, signal) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener('abort', () => reject(signal.reason));
      queue = queue.then(() => run(recipe, signal)).then(resolve, reject);
    });
}
