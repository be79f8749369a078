/** Asks the server which version it has now. */
import * as z from 'zod/mini';
import {
  BUILT_IN_FOLDER,
  digestOf,
  PAGE_FILE,
  RELEASE_FILE,
  RELEASE_FORMAT,
  RELEASE_META,
  SITE_CATALOG,
  SITE_CATALOG_FOLDER,
} from '../../../../src/site/files.ts';
import type { Download, Version } from './cache.ts';
import { pathOf, SITE } from './scope.ts';

const LONGEST_MS = 60_000;

const releaseSchema = z.object({
  format: z.literal(RELEASE_FORMAT),
  release: z.string(),
  files: z.record(z.string(), z.string()),
});

export interface ServerState {
  /** The server's answer for the page, whatever it is. */
  page: Response;
  /** The page is that of some other site. */
  isOtherSite: boolean;
  /** It is absent while the page and the list of files disagree, as they do in the middle of an upload. */
  version?: Version;
  /** The page and the catalog. */
  files?: [string, Download][];
}

/** Fetches past the browser's HTTP cache, which may hold a file of an earlier release for as long as the host allows. */
export function fetchFresh(url: string, init?: RequestInit): Promise<Response> {
  return fetch(new URL(url, SITE), { cache: 'no-cache', ...init });
}

export async function downloadOf(response: Response): Promise<Download> {
  return { bytes: await response.clone().arrayBuffer(), headers: response.headers };
}

/** Rejects if the server cannot be reached. */
export async function askServer(url = SITE, signal = AbortSignal.timeout(LONGEST_MS)): Promise<ServerState> {
  const [page, listing, served] = await Promise.all([
    fetchFresh(url, { signal, redirect: 'manual' }),
    fetchFresh(RELEASE_FILE, { signal, redirect: 'manual' }),
    fetchFresh(SITE_CATALOG, { signal }).catch(() => undefined),
  ]);
  const text = page.ok ? await page.clone().text() : '';
  const isOtherSite = page.ok && !text.includes(RELEASE_META);
  const listed = releaseSchema.safeParse(await listing.json().catch(() => undefined)).data;
  if (!listed || !text.includes(listed.release) || !served) return { page, isOtherSite };

  const files: [string, Download][] = [[PAGE_FILE, await downloadOf(page)]];
  const catalog = await downloadOf(served);
  const digest = served.ok ? await digestOf(catalog.bytes) : 'none';
  // A shop's catalog has taken the garage's place, so the list's entries for that folder are in another.
  const isReplaced = digest !== listed.files[SITE_CATALOG];
  const placeOf = (path: string) =>
    isReplaced && path.startsWith(SITE_CATALOG_FOLDER)
      ? BUILT_IN_FOLDER + path.slice(SITE_CATALOG_FOLDER.length)
      : path;
  const digests = new Map(
    Object.entries(listed.files).map(([path, value]) => [pathOf(new URL(placeOf(path), SITE)) ?? path, value]),
  );
  if (served.ok) {
    digests.set(SITE_CATALOG, digest);
    files.push([SITE_CATALOG, catalog]);
  }
  return { page, isOtherSite, files, version: { id: `${listed.release}-${digest}`, release: listed.release, digests } };
}
