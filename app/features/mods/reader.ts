import { proxy, wrap, type Remote } from 'comlink';
import { ModError } from '../../../src/beamng/problems.ts';
import type { Folder } from '../../../src/beamng/read.ts';
import type { ImportJob, Progress } from '../catalogs/import-job.ts';
import type { Drop } from './stored.ts';
import type { Reader } from './worker.ts';

/** Reads a mod in a worker of its own, which lives until `signal` ends it. */
export function readInWorker(drops: Drop[], onProgress: Progress, signal: AbortSignal) {
  signal.throwIfAborted();
  const worker = new Worker(new URL('worker.ts', import.meta.url), { type: 'module' });
  const reader = wrap<Reader>(worker);
  return new Promise<{ reader: Remote<Reader>; folders: Folder[] }>((resolve, reject) => {
    signal.addEventListener('abort', () => {
      worker.terminate();
      reject(new Error('Reading was cancelled.'));
    });
    // Comlink keeps the worker object, so a listener that stayed on it would keep the session in memory.
    worker.addEventListener('error', () => reject(new Error('The mod reader did not load. Check the connection.')), {
      signal,
    });
    const report = proxy((done: number, total: number) => void (signal.aborted || onProgress(done, total)));
    reader.read(drops, report).then(
      (folders) => resolve({ reader, folders }),
      (error: Error) =>
        // An error loses its class on its way from the worker.
        reject(error.name === 'ModError' || error.name === 'BundleError' ? new ModError(error.message) : error),
    );
  });
}

/** Reads a mod's text files, and ends the worker. */
export async function readFolders(drops: Drop[], { progress, signal }: ImportJob): Promise<Folder[]> {
  const done = new AbortController();
  try {
    return (await readInWorker(drops, progress, AbortSignal.any([signal, done.signal]))).folders;
  } finally {
    done.abort();
  }
}
