/** The addresses of the open catalog's files, whether they are on a server or in this browser. */
import { PathIndex } from '../../src/catalog/files/paths.ts';

/** Stands for a file that is not there. Fetching it fails, and asks nothing of any server. */
const ABSENT = 'data:absent/';

const index = new PathIndex();
const blobs = new Map<string, Blob>();
const urls = new WeakMap<Blob, string>();
const paths = new Map<string, string>();

/** Adds or replaces files for this visit, over any of the same path. A replaced file gets a new address. */
export function provideFiles(files: Iterable<readonly [string, Blob]>): void {
  for (const [path, blob] of files) {
    index.add(path);
    blobs.set(path, blob);
  }
}

/** Never revoked: an undo may bring a replaced file back. */
function providedUrl(path: string | undefined): string | undefined {
  const blob = path === undefined ? undefined : blobs.get(path);
  if (path === undefined || !blob) return undefined;
  const url = urls.get(blob) ?? URL.createObjectURL(blob);
  urls.set(blob, url);
  paths.set(url, path);
  return url;
}

function absent(name: string): string {
  return ABSENT + encodeURIComponent(name.replace(/\p{Surrogate}/gu, ''));
}

export function isAbsent(url: string): boolean {
  return url.startsWith(ABSENT);
}

function hostedUrl(written: string, base: string | URL): string {
  // In a catalog these are letters of a file's name, unless it gives a whole address.
  const relative = /^https?:/i.test(written) ? written : written.replaceAll('#', '%23');
  const url = URL.canParse(relative, base) ? new URL(relative, base) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url.href : absent(written);
}

/** The address of a file that a catalog names. `base` is that of a hosted catalog; a local one asks no server. */
export function urlOf(relative: string, base: URL | undefined): string {
  return providedUrl(index.find(relative)) ?? (base ? hostedUrl(relative, base) : absent(relative));
}

/** The address of a buffer or texture that the model at an address names. */
export function urlBeside(model: string, uri: string): string {
  if (/^(data|blob):/.test(uri)) return uri;
  const path = paths.get(model);
  return path === undefined ? hostedUrl(uri, model) : (providedUrl(index.findBeside(path, uri)) ?? absent(uri));
}
