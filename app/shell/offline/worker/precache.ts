/** Caches the app and the opened vehicles for a version. Only when that is complete does it become the offline version. */
import { parseCatalog } from '../../../../src/catalog/catalog.ts';
import { withModelSlots } from '../../../../src/catalog/contents.ts';
import { readCatalogJson } from '../../../../src/catalog/json.ts';
import { hostedUrl } from '../../../session/file-urls.ts';
import { deleteUnused, missingFiles, pin, pinOf, readFile, readNote, writeNote, type Version } from './cache.ts';
import type { PrecacheReport, PrecacheRequest } from './messages.ts';
import { fetchFile, isCacheable } from './responses.ts';
import { pathOf, SITE, type Page } from './scope.ts';
import { askServer } from './server-version.ts';
import { filesReached } from './vehicle-files.ts';

/** This leaves the page some of the browser's six connections. */
const AT_ONCE = 3;
/** The limit for one download. The whole garage is a twentieth of this. */
const MOST_BYTES = 250e6;

class TooLarge extends Error {}

async function fill(version: Version, paths: Iterable<string>, onProgress?: (share: number) => void): Promise<void> {
  const wanted = await missingFiles(version, paths);
  const queue = wanted.values();
  let [done, bytes] = [0, 0];
  const work = async () => {
    for (const path of queue) {
      const { response, isExpected, size, store } = await fetchFile(version, path, { priority: 'low' });
      if ((bytes += size) > MOST_BYTES) throw new TooLarge();
      if (isExpected) await store();
      // A catalog may name a file that it does not have.
      else if (version.digests.has(path) || response.status !== 404) throw new Error(`${path} is not as listed.`);
      onProgress?.(++done / wanted.length);
    }
  };
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

/** Lists the files outside the catalog folders: scripts, styles, fonts, icons and lighting. */
function appFiles({ digests }: Version): string[] {
  return [...digests.keys()].filter((path) => /^(assets\/)?[^/]+$/.test(path));
}

async function vehicleFiles(version: Version, catalog: string, vehicles: string[]): Promise<string[]> {
  const pathFor = (name: string) => pathOf(hostedUrl(name, new URL(catalog, SITE)));
  const read = async (path: string) => {
    await fill(version, [path]);
    return (await readFile(version, path))?.blob() ?? new Blob();
  };
  const json = await withModelSlots(await readCatalogJson(await read(catalog)), async (name) => {
    const path = pathFor(name);
    return path && isCacheable(version, path) ? { path, read: () => read(path) } : undefined;
  });
  const parsed = parseCatalog(json);
  const paths = vehicles.flatMap((vehicle) => filesReached(parsed, vehicle)).flatMap((name) => pathFor(name) ?? []);
  return paths.filter((path) => isCacheable(version, path));
}

async function precacheVersion(version: Version, { opened }: PrecacheRequest, page: Page): Promise<PrecacheReport> {
  const catalog = opened && pathOf(opened.catalog);
  const isOwn = catalog !== undefined && version.digests.has(catalog);
  const all = new Map(await readNote('opened'));
  if (opened && isOwn) all.set(catalog, [...new Set([...opened.vehicles, ...(all.get(catalog) ?? [])])]);
  await writeNote('opened', [...all]);

  let paths = appFiles(version);
  for (const [path, vehicles] of all)
    if (version.digests.has(path)) paths = paths.concat(await vehicleFiles(version, path, vehicles));
  let told = -1;
  await fill(version, new Set(paths), (share) => {
    if (share - told >= 0.02) page.postMessage({ state: 'keeping', share: (told = share) });
  });
  await writeNote('whole', version.id);
  await deleteUnused();
  return opened && !isOwn ? { state: 'foreign' } : { state: 'kept', vehicles: opened?.vehicles };
}

export async function precache(request: PrecacheRequest, page: Page): Promise<PrecacheReport> {
  try {
    const { version: current, files } = (await askServer().catch(() => undefined)) ?? {};
    // The page that registered the worker was opened without it, so it has no pin yet.
    if (current?.release === request.release && !(await pinOf(page.id)))
      await pin(page.id, { version: current, isLive: true }, files);
    const version = (await pinOf(page.id))?.version;
    if (current && current.id !== version?.id) return { state: 'outdated' };
    return version ? await precacheVersion(version, request, page) : { state: 'interrupted' };
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    return { state: error instanceof TooLarge ? 'too-large' : isFull ? 'full' : 'interrupted' };
  }
}
