/** Asks the server which version it has now. */
import * as z from 'zod/mini';
import { digestOf, RELEASE_FILE, RELEASE_FORMAT, RELEASE_META } from './messages.ts';
import { pathOf, SITE } from './scope.ts';
import { CATALOG, CATALOG_FOLDER, INDEX, type Download, type Version } from './cache.ts';

const LONGEST_MS = 60_000;

const releaseSchema = z.object({
  format: z.literal(RELEASE_FORMAT),
  release: z.string(),
  files: z.record(z.string(), z.string()),
});

export interface Survey {
  /** The server's answer for the page, whatever it is. */
  page: Response;
  /** The page is that of some other site. */
  isStranger: boolean;
  /** None while the page and the list of files disagree, as they do in the middle of an upload. */
  version?: Version;
  /** The page and the catalog. */
  files?: [string, Download][];
}

/** Past the browser's own cache, which may hold a file of an earlier release for as long as the host allows. */
export function fetchFresh(address: string, init?: RequestInit): Promise<Response> {
  return fetch(new URL(address, SITE), { cache: 'no-cache', ...init });
}

export async function downloadOf(response: Response): Promise<Download> {
  return { bytes: await response.clone().arrayBuffer(), headers: response.headers };
}

/** Rejects if the server cannot be reached. */
export async function survey(address = SITE, signal = AbortSignal.timeout(LONGEST_MS)): Promise<Survey> {
  const [page, listing, served] = await Promise.all([
    fetchFresh(address, { signal, redirect: 'manual' }),
    fetchFresh(RELEASE_FILE, { signal, redirect: 'manual' }),
    fetchFresh(CATALOG, { signal }).catch(() => undefined),
  ]);
  const text = page.ok ? await page.clone().text() : '';
  const isStranger = page.ok && !text.includes(RELEASE_META);
  const listed = releaseSchema.safeParse(await listing.json().catch(() => undefined)).data;
  if (!listed || !text.includes(listed.release) || !served) return { page, isStranger };

  const files: [string, Download][] = [[INDEX, await downloadOf(page)]];
  const catalog = await downloadOf(served);
  const digest = served.ok ? await digestOf(catalog.bytes) : 'none';
  // A shop's catalog has taken the garage's place, and the list says nothing true of that folder.
  const isReplaced = digest !== listed.files[CATALOG];
  const entries = Object.entries(listed.files).filter(([path]) => !isReplaced || !path.startsWith(CATALOG_FOLDER));
  const digests = new Map(entries.map(([path, value]) => [pathOf(new URL(path, SITE)) ?? path, value]));
  if (served.ok) {
    digests.set(CATALOG, digest);
    files.push([CATALOG, catalog]);
  }
  return { page, isStranger, files, version: { id: `${listed.release}-${digest}`, release: listed.release, digests } };
}
