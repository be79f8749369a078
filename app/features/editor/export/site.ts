/** A catalog and this app as one zip: a whole configurator for any static host. */
import * as z from 'zod/mini';
import { CATALOG_FILE } from '../../../../src/catalog/contents.ts';
import { folderOf } from '../../../../src/catalog/files/paths.ts';
import type { CatalogJson } from '../../../../src/catalog/schema.ts';
import {
  MANIFEST_FILE,
  PAGE_FILE,
  RELEASE_FILE,
  SITE_CATALOG_FOLDER,
  WORKER_FILE,
} from '../../../../src/site/files.ts';
import type { CatalogFiles } from '../../../session/catalog-files.ts';
import type { Rewriter } from '../../../viewer/models/rewrite/rewriter.ts';
import { EditError } from '../edits/edit.ts';
import { nameSite } from './branding.ts';
import { download, eachOf, type Job } from './gather.ts';
import { publicationOf } from './publication.ts';
import { zipOf } from './zip.ts';

const release = z.object({ files: z.record(z.string(), z.string()) });

/** Downloads every file that the site's release lists, except those of its catalogs. */
async function siteFiles(job: Job): Promise<Map<string, Blob>> {
  const files = new Map<string, Blob>();
  const fetchOne = async (path: string) => {
    const blob = await download(new URL(path, document.baseURI), job.signal);
    if (!blob) throw new EditError(`This site did not give ${path}. Check the connection, reload, and export again.`);
    files.set(path, blob);
  };
  await fetchOne(RELEASE_FILE);
  const listed = Object.keys(
    release.safeParse(await new Response(files.get(RELEASE_FILE)).json().catch(() => undefined)).data?.files ?? {},
  );
  if (listed.length === 0) throw new EditError('Only a built site can be exported whole. Export the catalog alone.');
  const catalogs = listed.filter((path) => path.endsWith(`/${CATALOG_FILE}`)).map(folderOf);
  const own = listed.filter((path) => !catalogs.some((folder) => path.startsWith(folder)));
  await eachOf([...new Set([PAGE_FILE, WORKER_FILE, MANIFEST_FILE, ...own])], job, fetchOne);
  return files;
}

export async function exportZip(
  json: CatalogJson,
  from: CatalogFiles,
  withSite: boolean,
  job: Job,
  rewriter: Rewriter,
) {
  const { files, missing } = await publicationOf(json, from, job);
  const all = withSite ? await siteFiles(job) : new Map<string, Blob>();
  if (withSite) await nameSite(all, json.brand?.name ?? json.name ?? json.id);
  for (const { path, read } of files) {
    job.signal.throwIfAborted();
    all.set(withSite ? SITE_CATALOG_FOLDER + path : path, await read(rewriter));
  }
  return { zip: await zipOf(all, job.signal), missing };
}
