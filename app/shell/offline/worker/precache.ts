/** Caches the app and the opened vehicles for a version. Only when that is complete does it become the offline version. */
import { isModel } from '../../../../src/catalog/contents.ts';
import { readOutline, urisOf } from '../../../../src/catalog/gltf.ts';
import { BUILT_IN_GARAGE } from '../../../../src/catalog/layers.ts';
import { openWhole } from '../../../../src/catalog/load.ts';
import { BUILT_IN_CATALOG, NOT_FOUND_FILE, PAGE_FILE, SITE_CATALOG } from '../../../../src/site/files.ts';
import { hostedUrl, isAbsent } from '../../../session/file-urls.ts';
import { CACHE_FREED_CHANNEL } from '../../../ui/storage-room.ts';
import { deleteUnused, missingFiles, pin, pinOf, readFile, readNote, writeNote, type Version } from './cache.ts';
import { download, DownloadStopped, shortfallOf } from './download.ts';
import type { PrecacheReport, PrecacheRequest } from './messages.ts';
import { isCacheable } from './responses.ts';
import { pathOf, SITE, type Page } from './scope.ts';
import { askServer } from './server-version.ts';
import { filesReached } from './vehicle-files.ts';

/** Lists the files outside the catalog folders: scripts, styles, fonts, icons and lighting. The light of photo mode's places is cached only when it is used. */
function appFiles({ digests }: Version): string[] {
  return [...digests.keys()].filter(
    (path) => /^(assets\/)?[^/]+$/.test(path) && path !== NOT_FOUND_FILE && !/^assets\/.+\.light$/.test(path),
  );
}

/** The path of a file, if it is one that can be cached. */
function cacheablePath(version: Version, url: string): string | undefined {
  const path = new URL(url).search ? undefined : pathOf(url);
  return path !== undefined && isCacheable(version, path) ? path : undefined;
}

async function cachedBlob(version: Version, path: string): Promise<Blob> {
  return (await readFile(version, path))?.blob() ?? new Blob();
}

/** A catalog needs a file of another site, so it does not open without a connection. */
class ForeignFile extends Error {}

/** Caches a catalog with its bases and chunks. Gives a function that lists the URLs of a vehicle's models and pictures. */
async function readCatalog(version: Version, catalog: string, signal: AbortSignal) {
  const urlOf = (name: string) => hostedUrl(name, new URL(catalog, SITE));
  const read = async (path: string) => {
    await download(version, [path], signal);
    return cachedBlob(version, path);
  };
  const garage = version.digests.has(BUILT_IN_CATALOG) ? BUILT_IN_CATALOG : SITE_CATALOG;
  const parsed = await openWhole(
    await read(catalog),
    async (name) => {
      const location = name === BUILT_IN_GARAGE ? SITE + garage : urlOf(name);
      const path = cacheablePath(version, location);
      if (!path) throw new ForeignFile();
      return { file: await read(path), location };
    },
    async (name) => {
      const path = cacheablePath(version, urlOf(name));
      return path ? { path, read: () => read(path) } : undefined;
    },
  );
  return (vehicle: string) => filesReached(parsed, vehicle).map(urlOf);
}

/** Lists the URLs of the buffers and textures that a cached model keeps in other files. */
async function filesBeside(version: Version, url: string): Promise<string[]> {
  const path = cacheablePath(version, url);
  if (!path || !isModel(path)) return [];
  // A model that cannot be read fails in the same way with a connection.
  const outline = await readOutline(await cachedBlob(version, path), path).catch(() => undefined);
  return outline ? urisOf(outline).map((uri) => hostedUrl(uri, url)) : [];
}

async function precacheVersion(
  version: Version,
  { opened }: PrecacheRequest,
  page: Page,
  signal: AbortSignal,
): Promise<PrecacheReport> {
  const catalog = opened && pathOf(opened.catalog);
  let isOwn = catalog !== undefined && version.digests.has(catalog);
  const all = new Map(await readNote('opened'));
  if (opened && catalog && isOwn) all.set(catalog, [...new Set([...opened.vehicles, ...(all.get(catalog) ?? [])])]);
  await writeNote('opened', [...all]);

  /** For each URL, whether it belongs to a vehicle that this page has opened. */
  const urls = new Map<string, boolean>();
  const want = (url: string, isAsked: boolean) => isAbsent(url) || urls.set(url, isAsked || Boolean(urls.get(url)));
  for (const [path, vehicles] of all) {
    if (!version.digests.has(path)) continue;
    const filesOf = await readCatalog(version, path, signal).catch((error: unknown) => {
      if (!(error instanceof ForeignFile)) throw error;
      isOwn &&= path !== catalog;
    });
    for (const vehicle of vehicles)
      for (const url of filesOf?.(vehicle) ?? [])
        want(url, path === catalog && Boolean(opened?.vehicles.includes(vehicle)));
  }
  const paths = () =>
    new Set([...appFiles(version), ...[...urls.keys()].flatMap((url) => cacheablePath(version, url) ?? [])]);
  let told = -1;
  const tell = (share: number) => {
    if (Math.abs(share - told) >= 0.02) page.postMessage({ state: 'keeping', share: (told = share) });
  };
  await download(version, paths(), signal, tell);
  const named = urls.size;
  for (const [model, isAsked] of new Map(urls)) for (const url of await filesBeside(version, model)) want(url, isAsked);
  if (urls.size > named) await download(version, paths(), signal, tell);

  signal.throwIfAborted();
  if ((await missingFiles(version, [PAGE_FILE])).length > 0) throw new DownloadStopped('interrupted');
  await writeNote('whole', version.id);
  await deleteUnused();
  if (opened && !isOwn) return { state: 'foreign' };
  const lacksSome = [...urls].some(([url, isAsked]) => isAsked && !cacheablePath(version, url));
  return lacksSome ? { state: 'partly-foreign' } : { state: 'kept', vehicles: opened?.vehicles };
}

export async function precache(request: PrecacheRequest, page: Page): Promise<PrecacheReport> {
  const [running, freed] = [new AbortController(), new BroadcastChannel(CACHE_FREED_CHANNEL)];
  freed.addEventListener('message', () => running.abort(new DownloadStopped('full')));
  try {
    const { version: current, files } = (await askServer().catch(() => undefined)) ?? {};
    const pinned = await pinOf(page.id);
    // The page that registered the worker was opened without it, so it has no pin yet.
    const version = pinned?.version ?? (current?.release === request.release ? current : undefined);
    if (current && current.id !== version?.id) return { state: 'outdated' };
    if (!version) return { state: 'interrupted' };
    // This also restores the page and its notes, if the cache has been emptied since it opened.
    await pin(page.id, pinned ?? { version, isLive: true }, files);
    return await precacheVersion(version, request, page, running.signal);
  } catch (error) {
    return { state: shortfallOf(error) };
  } finally {
    freed.close();
  }
}
