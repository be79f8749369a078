/** Answers a page's requests, all from the one version that it opened with. */
import { digestOf, PAGE_FILE, SITE_CATALOG_FOLDER } from '../../../../src/site/files.ts';
import { pin, pinOf, readFile, readNote, readVersion, uninstall, writeFile, type Version } from './cache.ts';
import { worker, type FetchEvent } from './scope.ts';
import { askServer, downloadOf, fetchFresh } from './server-version.ts';

/** How long a server may take to answer before the cached version opens instead. */
const TIMEOUT_MS = 3000;

export function isCacheable({ digests }: Version, path: string): boolean {
  return digests.has(path) || path.startsWith(SITE_CATALOG_FOLDER);
}

/** Answers with the server's page if it arrives in time, and with the offline version otherwise. */
export async function openPage(event: FetchEvent): Promise<Response> {
  const asking = new AbortController();
  const answering = askServer(event.request.url, asking.signal).catch(() => undefined);
  const waited = new Promise<undefined>((resolve) => setTimeout(resolve, TIMEOUT_MS));
  const found = await Promise.race([answering, waited]);
  // Pass redirects, 4xx responses and other sites' pages through. Use the cache only when the server fails.
  const passesThrough = found && (found.isOtherSite || (!found.page.ok && found.page.status < 500));
  if (!found?.version && !passesThrough) {
    const version = await readVersion(await readNote('whole').catch(() => undefined)).catch(() => undefined);
    const page = version && (await readFile(version, PAGE_FILE));
    if (page) {
      // A request that hangs would hold up the next one for the same URL.
      asking.abort();
      event.waitUntil(pin(event.resultingClientId, { version, isLive: false }));
      return page;
    }
    if (!found) {
      // It may be only the catalog that hangs, which the page can tell the user.
      asking.abort();
      return fetch(event.request);
    }
  }
  if (found?.isOtherSite) event.waitUntil(uninstall());
  if (found?.version)
    event.waitUntil(pin(event.resultingClientId, { version: found.version, isLive: true }, found.files));
  return found?.page ?? Response.error();
}

/**
 * Reads a file's response, and says whether it belongs to the version. A file without a listed digest is assumed to, unless it
 * differs from `cached`. `store` rejects when the browser's storage is full.
 */
export async function checkFile(version: Version, path: string, response: Response, cached?: Response) {
  const file = await downloadOf(response);
  const expected = version.digests.get(path) ?? (cached && (await digestOf((await downloadOf(cached)).bytes)));
  const isExpected = response.ok && (!expected || expected === (await digestOf(file.bytes)));
  return { response, isExpected, size: file.bytes.byteLength, store: () => writeFile(version, path, file) };
}

export async function serveFile(event: FetchEvent, path: string): Promise<Response> {
  const pinned = await pinOf(event.clientId).catch(() => undefined);
  // A page's own workers have no pin, and ask only for assets.
  const cached = await readFile(pinned?.version, path).catch(() => undefined);
  if (!pinned || !isCacheable(pinned.version, path)) return cached ?? fetch(event.request);
  const { version, isLive } = pinned;
  const isListed = version.digests.has(path);
  if (cached && (isListed || !isLive)) return cached;

  const fetched = await fetchFresh(path, { signal: event.request.signal })
    .then((response) => checkFile(version, path, response, cached))
    .catch(() => undefined);
  if (!fetched || fetched.response.status >= 500) return cached ?? fetched?.response ?? Response.error();
  const now = fetched.isExpected ? undefined : (await askServer().catch(() => undefined))?.version;
  if (!fetched.isExpected && now?.id !== version.id) {
    (await worker.clients.get(event.clientId))?.postMessage({ state: 'outdated' });
    return cached ?? new Response('The site has been updated. Reload the page.', { status: 409 });
  }
  // If the host has altered a listed file, it is passed through as it would be without a worker, but not cached.
  if (fetched.isExpected || (!isListed && fetched.response.ok)) event.waitUntil(fetched.store());
  return fetched.response;
}
