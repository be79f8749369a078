/** The offline cache and the user's work share one quota. The cache can be downloaded again, so it gives way. */

/** Starts the name of each site's offline cache. Sites that share an origin share its quota too. */
export const CACHE_PREFIX = 'coachwork.';
/** The folder of the cache that holds the service worker's own state. */
export const NOTES_FOLDER = '.notes/';
/** A message on this channel tells the service worker to stop downloading, and each page that files are gone. */
export const CACHE_FREED_CHANNEL = 'coachwork-cache-freed';

const isNote = (url: string) => url.includes(`/${NOTES_FOLDER}`);
const isOfApp = (url: string) => /\/assets\/|\.(html|json)\?/.test(url);

/** Models and pictures go first, since the app still opens offline without them. */
const EXPENDABLE = [(url: string) => !isNote(url) && !isOfApp(url), (url: string) => !isNote(url)];

export function isStorageFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

/** Deletes entries, because a deleted cache keeps its space while a worker has it open. */
async function freeOfflineCache(isExpendable: (url: string) => boolean): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  for (const name of names) {
    const cache = await caches.open(name);
    const requests = (await cache.keys()).filter(({ url }) => isExpendable(url));
    if (requests.length === 0) continue;
    const channel = new BroadcastChannel(CACHE_FREED_CHANNEL);
    channel.postMessage(name);
    channel.close();
    await Promise.all(requests.map((request) => cache.delete(request, { ignoreVary: true })));
  }
}

/**
 * Runs a write of the user's work. If the browser's storage is full, it frees the offline cache and runs the write again,
 * so a write that fails must change nothing.
 */
export async function withStorageRoom<Result>(write: () => Promise<Result>): Promise<Result> {
  for (const isExpendable of EXPENDABLE) {
    try {
      return await write();
    } catch (error) {
      if (!isStorageFull(error)) throw error;
      // There is no cache without HTTPS, or where storage is blocked.
      await freeOfflineCache(isExpendable).catch(() => {});
    }
  }
  return write();
}
