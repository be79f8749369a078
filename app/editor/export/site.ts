/** A catalog and this very app as one zip: a whole configurator for any static host. */
import * as z from 'zod/mini';
import type { CatalogSource } from '../../../src/catalog/schema.ts';
import { opened } from '../../state/garage.ts';
import { EditError } from '../edits/source.ts';
import { download, eachOf, gather, type Job } from './gather.ts';
import { CATALOG_FOLDER, SITE_LIST } from './site-layout.ts';
import { zipOf } from './zip.ts';

const NOTE = /\.(txt|md)$|licen[cs]e$/i;

async function siteFiles(job: Job): Promise<Map<string, Blob>> {
  const files = new Map<string, Blob>();
  const fetchOne = async (path: string) => {
    const blob = await download(new URL(path, document.baseURI), job.signal);
    if (!blob) throw new EditError(`This site did not give ${path}. Check the connection, reload, and export again.`);
    files.set(path, blob);
  };
  await fetchOne(SITE_LIST);
  const list = await new Response(files.get(SITE_LIST)).json().catch(() => undefined);
  const paths = z.array(z.string()).safeParse(list).data;
  if (!paths) throw new EditError('Only a built site can be exported whole. Export the catalog alone.');
  await eachOf(paths, job, fetchOne);
  return files;
}

export async function exportZip(source: CatalogSource, withSite: boolean, job: Job) {
  const { files, missing } = await gather(source, job);
  // A model's licence may ask to be passed on with it.
  for (const [path, blob] of opened.shelved?.files ?? []) if (NOTE.test(path)) files.set(path, blob);
  const all = withSite ? await siteFiles(job) : new Map<string, Blob>();
  for (const [path, blob] of files) all.set(withSite ? CATALOG_FOLDER + path : path, blob);
  return { zip: await zipOf(all, job.signal), missing };
}
