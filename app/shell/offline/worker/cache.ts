/** The worker's one cache for the site. The browser can stop the worker at any time, so its state is stored there too, as notes. */
import { CACHE_PREFIX, NOTES_FOLDER } from '../../../ui/storage-room.ts';
import { SITE, worker } from './scope.ts';

/** Several sites may share an origin. If the cache's layout changes, raise the number, so that it starts empty. */
const CACHE = `${CACHE_PREFIX}1 ${SITE}`;

/** One state of the site: a release of the app, with the catalog that it was served with. */
export interface Version {
  id: string;
  release: string;
  /** By path. Versions share the files whose digests are equal. */
  digests: ReadonlyMap<string, string>;
}

/** Binds a page to the version that it opened with. `isLive` is true if the server was reachable at that time. */
export interface Pin {
  version: Version;
  isLive: boolean;
}

interface Notes {
  /** The id of the version that opens without a connection. */
  whole: string;
  opened: [catalog: string, vehicles: string[]][];
  [version: `version/${string}`]: Omit<Version, 'digests'> & { digests: [string, string][] };
  [page: `page/${string}`]: { id: string; isLive: boolean };
}

const NOTES = SITE + NOTES_FOLDER;
const pins = new Map<string, Pin>();

function openCache(): Promise<Cache> {
  return caches.open(CACHE);
}

export async function readNote<Name extends keyof Notes>(name: Name): Promise<Notes[Name] | undefined> {
  return (await (await openCache()).match(NOTES + name))?.json();
}

export async function writeNote<Name extends keyof Notes>(name: Name, note: Notes[Name]): Promise<void> {
  await (await openCache()).put(NOTES + name, Response.json(note));
}

/** A file under assets/ has its digest in its name, so it can be found without a version. */
function keyOf(version: Version | undefined, path: string): string {
  return path.startsWith('assets/') ? SITE + path : `${SITE}${path}?${version?.digests.get(path) ?? version?.id}`;
}

export async function readFile(version: Version | undefined, path: string): Promise<Response | undefined> {
  return (await openCache()).match(keyOf(version, path), { ignoreVary: true });
}

/** The headers are cached too, because they include the content security policy. */
export async function writeFile(version: Version, path: string, { bytes, headers }: Download): Promise<void> {
  await (await openCache()).put(keyOf(version, path), new Response(bytes, { headers }));
}

export interface Download {
  bytes: ArrayBuffer;
  headers: Headers;
}

export async function missingFiles(version: Version, paths: Iterable<string>): Promise<string[]> {
  const keys = new Set((await (await openCache()).keys()).map(({ url }) => url));
  return [...paths].filter((path) => !keys.has(keyOf(version, path)));
}

export async function readVersion(id: string | undefined): Promise<Version | undefined> {
  const note = await readNote(`version/${id}`);
  return note && { ...note, digests: new Map(note.digests) };
}

export async function pinOf(page: string): Promise<Pin | undefined> {
  const note = pins.has(page) ? undefined : await readNote(`page/${page}`);
  const version = note && (await readVersion(note.id));
  if (version) pins.set(page, { version, isLive: note.isLive });
  return pins.get(page);
}

/** The pin takes effect at once. The promise resolves when its notes and `files` are stored. */
export async function pin(page: string, { version, isLive }: Pin, files: [string, Download][] = []): Promise<void> {
  pins.set(page, { version, isLive });
  await Promise.all([
    writeNote(`page/${page}`, { id: version.id, isLive }),
    writeNote(`version/${version.id}`, { ...version, digests: [...version.digests] }),
    ...files.map(([path, file]) => writeFile(version, path, file)),
  ]);
}

/** Deletes what neither the offline version nor an open page needs. */
export async function deleteUnused(): Promise<void> {
  const cache = await openCache();
  const keys = (await cache.keys()).map(({ url }) => url);
  const noted = keys.filter((key) => key.startsWith(`${NOTES}page/`)).map((key) => key.slice(key.lastIndexOf('/') + 1));
  const needed = new Set([`${NOTES}whole`, `${NOTES}opened`]);
  const versions = [await readVersion(await readNote('whole'))];
  for (const page of new Set([...noted, ...pins.keys()])) {
    if (await worker.clients.get(page)) {
      needed.add(`${NOTES}page/${page}`);
      versions.push((await pinOf(page))?.version);
    } else pins.delete(page);
  }
  const inUse = versions.filter((version) => version !== undefined);
  for (const version of inUse) {
    needed.add(`${NOTES}version/${version.id}`);
    for (const path of version.digests.keys()) needed.add(keyOf(version, path));
  }
  const stale = keys.filter((key) => !needed.has(key) && !inUse.some(({ id }) => key.endsWith(`?${id}`)));
  await Promise.all(stale.map((key) => cache.delete(key, { ignoreVary: true })));
}

/** Removes the worker and its cache, for when another site is served at this URL. */
export async function uninstall(): Promise<void> {
  await Promise.all([worker.registration.unregister(), caches.delete(CACHE)]);
}
