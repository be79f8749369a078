import { wrap, type Remote } from 'comlink';
import type { CatalogIndex } from '../../../src/catalog/catalog.ts';
import { sandboxCause } from '../../ui/sandbox.ts';
import type { Searches } from './search.worker.ts';

/** Runs searches in a worker, which starts when it is first needed and lives until `signal` aborts. */
export function createSearcher(signal: AbortSignal) {
  let running: { remote: Remote<Searches>; ended: Promise<never>; index?: CatalogIndex } | undefined;

  function start() {
    const cause = sandboxCause();
    if (cause) throw new Error(`The search cannot run, ${cause}.`);
    const worker = new Worker(new URL('search.worker.ts', import.meta.url));
    const ended = new Promise<never>((_, reject) => {
      const end = (reason: unknown) => {
        running = undefined;
        worker.terminate();
        reject(reason);
      };
      worker.addEventListener('error', () => end(new Error('The search did not load. Check the connection.')), {
        signal,
      });
      signal.addEventListener('abort', () => end(signal.reason));
    });
    return { remote: wrap<Searches>(worker), ended };
  }

  return {
    async run<Result>(index: CatalogIndex, search: (remote: Remote<Searches>) => Promise<Result>): Promise<Result> {
      signal.throwIfAborted();
      running ??= start();
      const { remote, ended } = running;
      if (running.index !== index) {
        const lacked = index.lackedKinds({ name: '', kind: index.source.chunks?.flatMap(({ fits }) => fits) ?? [] });
        void remote.open(index.source, index.parts, lacked);
        running.index = index;
      }
      return Promise.race([search(remote), ended]);
    },
    cancel: () => void running?.remote.cancel(),
  };
}
