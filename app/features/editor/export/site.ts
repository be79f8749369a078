/** A catalog and this app as one zip: a whole configurator for any static host. */
import type { CatalogJson } from '../../../../src/catalog/schema.ts';
import { SITE_CATALOG_FOLDER } from '../../../../src/site/files.ts';
import type { CatalogFiles } from '../../../session/catalog-files.ts';
import type { Rewriter } from '../../../viewer/models/rewrite/rewriter.ts';
import { nameSite } from '../../catalogs/export/branding.ts';
import type { Job } from '../../catalogs/export/job.ts';
import { siteFiles } from '../../catalogs/site-files.ts';
import { zipOf } from '../../catalogs/export/zip.ts';
import { publicationOf } from './publication.ts';

export async function exportZip(
  json: CatalogJson,
  from: CatalogFiles,
  withSite: boolean,
  job: Job,
  rewriter: Rewriter,
) {
  const { files, missing } = await publicationOf(json, from, job);
  const all = withSite ? await siteFiles(job) : new Map<string, Blob>();
  if (withSite) await nameSite(all, json);
  for (const { path, read } of files) {
    job.signal.throwIfAborted();
    all.set(withSite ? SITE_CATALOG_FOLDER + path : path, await read(rewriter));
  }
  return { zip: await zipOf(all, job.signal), missing };
}
