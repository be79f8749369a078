/** Exports a stored catalog as it is, with its chunks and its `extends`. */
import { CATALOG_FILE, finderIn, pathsUsed } from '../../../src/catalog/contents.ts';
import { Bundle } from '../../../src/catalog/files/bundle.ts';
import { isLicence } from '../../../src/catalog/files/licences.ts';
import { BUILT_IN_GARAGE } from '../../../src/catalog/layers.ts';
import { openWhole } from '../../../src/catalog/load.ts';
import { SITE_CATALOG_FOLDER } from '../../../src/site/files.ts';
import { SAVED_IMPORT_FILE } from '../../../src/stock/file-types.ts';
import { storedReader } from './catalog-reader.ts';
import { nameSite } from './export/branding.ts';
import type { Job } from './export/job.ts';
import { siteFiles } from './site-files.ts';
import { zipOf } from './export/zip.ts';

/**
 * Zips the files that a catalog names, and no notes but licences. `withSite` makes it a whole configurator.
 * An import's saved mapping goes along, so that the zip can be updated in another browser.
 */
export async function exportStored(blobs: ReadonlyMap<string, Blob>, withSite: boolean, job: Job): Promise<Blob> {
  const bundle = Bundle.of('The catalog', blobs);
  const reader = storedReader(bundle);
  const locations = new Set([CATALOG_FILE]);
  const read = (location: string) => reader(location).finally(() => locations.add(location));
  const catalog = await openWhole(await bundle.read(CATALOG_FILE), read, finderIn(bundle));
  const named = await pathsUsed({ parts: [...catalog.parts], brand: catalog.index.source.brand }, bundle);
  const paths = [
    ...named.filter((path) => isLicence(path) || path === SAVED_IMPORT_FILE || !/\.(txt|md|json)$/i.test(path)),
    ...[...locations].filter((location) => bundle.index.find(location)),
  ];
  const files = withSite
    ? await siteFiles(job, { withGarage: locations.has(BUILT_IN_GARAGE) })
    : new Map<string, Blob>();
  if (withSite) await nameSite(files, catalog.index.source);
  for (const path of paths) files.set(withSite ? SITE_CATALOG_FOLDER + path : path, await bundle.read(path));
  return zipOf(files, job.signal);
}
