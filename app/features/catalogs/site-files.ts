/** Downloads this site's own files, which an exported site is made of. */
import * as z from 'zod/mini';
import { CATALOG_FILE } from '../../../src/catalog/contents.ts';
import { BundleError } from '../../../src/catalog/files/bundle.ts';
import { folderOf } from '../../../src/catalog/files/paths.ts';
import {
  BUILT_IN_FOLDER,
  MANIFEST_FILE,
  PAGE_FILE,
  RELEASE_FILE,
  SITE_CATALOG_FOLDER,
  WORKER_FILE,
} from '../../../src/site/files.ts';
import { readGarage } from './catalog-reader.ts';
import { download, eachOf, type Job } from './export/job.ts';

const release = z.object({ files: z.record(z.string(), z.string()) });

/**
 * Downloads every file that the site's release lists, except those of its catalogs. `withGarage` adds the built-in
 * garage, in the folder where a catalog that extends it will look.
 */
export async function siteFiles(job: Job, { withGarage = false } = {}): Promise<Map<string, Blob>> {
  const files = new Map<string, Blob>();
  const garage = withGarage ? (await readGarage(document.baseURI)).location : undefined;
  const fetchOne = async (path: string) => {
    const inGarage = garage && path.startsWith(SITE_CATALOG_FOLDER) && path.slice(SITE_CATALOG_FOLDER.length);
    const blob = await download(inGarage ? new URL(inGarage, garage) : new URL(path, document.baseURI), job.signal);
    if (!blob) throw new BundleError(`This site did not give ${path}. Check the connection, reload, and export again.`);
    files.set(inGarage ? BUILT_IN_FOLDER + inGarage : path, blob);
  };
  await fetchOne(RELEASE_FILE);
  const listed = Object.keys(
    release.safeParse(await new Response(files.get(RELEASE_FILE)).json().catch(() => undefined)).data?.files ?? {},
  );
  if (listed.length === 0) throw new BundleError('Only a built site can be exported whole. Export the catalog alone.');
  const catalogs = listed.filter((path) => path.endsWith(`/${CATALOG_FILE}`)).map(folderOf);
  const leftOut = catalogs.filter((folder) => !garage || folder !== SITE_CATALOG_FOLDER);
  const own = listed.filter((path) => !leftOut.some((folder) => path.startsWith(folder)));
  await eachOf([...new Set([PAGE_FILE, WORKER_FILE, MANIFEST_FILE, ...own])], job, fetchOne);
  return files;
}
