import { wrap } from 'comlink';
import { ModelError } from '../../../../src/catalog/model/limits.ts';
import { sandboxCause } from '../../../ui/sandbox.ts';
import type * as Rewrite from './rewrite.ts';

export type Rewriter = Pick<typeof Rewrite, 'convert' | 'keepOnly'>;

/** Rewrites models in a worker, which starts when it is first needed and lives until `signal` aborts. */
export function createRewriter(signal: AbortSignal): Rewriter {
  let running: { remote: Rewriter; ended: Promise<never> } | undefined;

  function start() {
    const cause = sandboxCause();
    if (cause) throw new ModelError(`cannot be converted, ${cause}.`);
    const worker = new Worker(new URL('rewriter.worker.ts', import.meta.url));
    const ended = new Promise<never>((_, reject) => {
      const end = (reason: unknown) => {
        running = undefined;
        worker.terminate();
        reject(reason);
      };
      const notLoaded = new ModelError('needs the model converter, which did not load. Check the connection.');
      worker.addEventListener('error', () => end(notLoaded), { signal });
      signal.addEventListener('abort', () => end(signal.reason));
    });
    return { remote: wrap<Rewriter>(worker), ended };
  }

  async function run<Result>(job: (remote: Rewriter) => Promise<Result>): Promise<Result> {
    signal.throwIfAborted();
    const { remote, ended } = (running ??= start());
    return Promise.race([job(remote), ended]);
  }

  return {
    convert: (model) => run((remote) => remote.convert(model)),
    keepOnly: (model, kept) => run((remote) => remote.keepOnly(model, kept)),
  };
}
