/** Fills the cache with a version's files. */
import { fetchWhole } from '../../../ui/fetch-whole.ts';
import { isStorageFull } from '../../../ui/storage-room.ts';
import { missingFiles, type Version } from './cache.ts';
import type { Shortfall } from './messages.ts';
import { checkFile } from './responses.ts';
import { SITE } from './scope.ts';

/** This leaves the page some of the browser's six connections. */
const AT_ONCE = 3;
/** The limit for one download. The whole garage is a twentieth of this. */
const MOST_BYTES = 250e6;
/** After this many failures in a row, the connection is taken to be down. */
const MOST_FAILURES = 12;

export class DownloadStopped extends Error {
  readonly state: Shortfall;

  constructor(state: Shortfall) {
    super(`The download stopped: ${state}.`);
    this.state = state;
  }
}

export function shortfallOf(error: unknown): Shortfall {
  return error instanceof DownloadStopped ? error.state : isStorageFull(error) ? 'full' : 'interrupted';
}

/** Returns the size of the file. */
async function downloadFile(version: Version, path: string, signal: AbortSignal): Promise<number> {
  const response = await fetchWhole(new URL(path, SITE), { cache: 'no-cache', priority: 'low' });
  const { isExpected, size, store } = await checkFile(version, path, response);
  signal.throwIfAborted();
  if (isExpected) await store();
  // A catalog may name a file that it does not have.
  else if (version.digests.has(path) || response.status !== 404)
    throw new DownloadStopped(response.ok || response.status === 404 ? 'altered' : 'interrupted');
  return size;
}

/** Downloads the files that are missing. Those that fail are tried again, for as long as each round brings some. */
export async function download(
  version: Version,
  paths: Iterable<string>,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<void> {
  let wanted = await missingFiles(version, paths);
  const total = wanted.length;
  let [done, bytes, failuresInARow] = [0, 0, 0];
  while (wanted.length > 0) {
    const queue = wanted.values();
    const failed = new Map<string, Shortfall>();
    const work = async () => {
      for (const path of queue) {
        signal.throwIfAborted();
        if (bytes > MOST_BYTES) throw new DownloadStopped('too-large');
        try {
          const size = await downloadFile(version, path, signal);
          [bytes, failuresInARow] = [bytes + size, 0];
          onProgress?.(++done / total);
        } catch (error) {
          if (shortfallOf(error) === 'full' || ++failuresInARow >= MOST_FAILURES) throw error;
          failed.set(path, shortfallOf(error));
        }
      }
    };
    const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    const [first] = failed.values();
    if (first && failed.size === wanted.length) throw new DownloadStopped(first);
    wanted = [...failed.keys()];
  }
}
