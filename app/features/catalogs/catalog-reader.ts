/** Reads the bases and chunks of a catalog in the page. */
import { ChunkLoader } from '../../../src/catalog/chunk-loader.ts';
import { BundleError, type Bundle } from '../../../src/catalog/files/bundle.ts';
import { readCatalogJson } from '../../../src/catalog/json.ts';
import { BUILT_IN_GARAGE, isLayered, openLayers, readerIn, type CatalogReader } from '../../../src/catalog/layers.ts';
import { valueAt } from '../../../src/catalog/problems.ts';
import { BUILT_IN_CATALOG, BUILT_IN_FOLDER, SITE_CATALOG } from '../../../src/site/files.ts';
import { hostedUrl } from '../../session/file-urls.ts';
import { downloadFile } from './hosted-files.ts';

async function readUrl(url: string | URL): ReturnType<CatalogReader> {
  const { file, base } = await downloadFile(url);
  return { file, location: base.href };
}

/** The garage is the site's own catalog, unless another has taken its place. `opened` is the catalog that extends it. */
export async function readGarage(site: string, opened?: URL): Promise<{ file: Blob; location?: string }> {
  const url = new URL(SITE_CATALOG, site);
  const own = url.href === opened?.href ? undefined : await readUrl(url).catch(() => undefined);
  const json = own && (await readCatalogJson(own.file).catch(() => undefined));
  if (own && valueAt(json, ['id']) === 'garage' && !isLayered(json)) return own;
  return readUrl(new URL(BUILT_IN_CATALOG, site)).catch((error: Error) => {
    const remedy = `A site with a catalog of its own keeps the built-in garage in the folder ${BUILT_IN_FOLDER}`;
    throw new BundleError(`This catalog extends the built-in garage, and ${error.message} ${remedy}`);
  });
}

export function hostedReader(base: URL, site: string): CatalogReader {
  return (location) => (location === BUILT_IN_GARAGE ? readGarage(site, base) : readUrl(hostedUrl(location, base)));
}

export function storedReader(bundle: Bundle, site = document.baseURI): CatalogReader {
  return readerIn(bundle, async (location) => {
    if (location === BUILT_IN_GARAGE) return readGarage(site);
    if (URL.canParse(location)) return readUrl(location);
    throw new BundleError(`${location} is outside the catalog's folder.`);
  });
}

/** Gives what a source needs of a catalog that may have bases and chunks. */
export async function withLayers(written: unknown, read: CatalogReader) {
  if (!isLayered(written)) return { json: written, chunks: undefined, bases: [] };
  const { json, chunks, bases } = await openLayers(written, read);
  return { json, chunks: chunks.length > 0 ? new ChunkLoader(chunks, read) : undefined, bases };
}
