import { CATALOG_FILE, isModel, withModelSlots } from '../../../src/catalog/contents.ts';
import { BundleError } from '../../../src/catalog/files/bundle.ts';
import { extensionOf, fileNameOf, stemOf, unescaped } from '../../../src/catalog/files/paths.ts';
import { readOutline } from '../../../src/catalog/gltf.ts';
import { readCatalogJson } from '../../../src/catalog/json.ts';
import { catalogOfModels, titleOf } from '../../../src/catalog/plain-model.ts';
import type { CatalogJson } from '../../../src/catalog/schema.ts';
import { CatalogFiles } from '../../session/catalog-files.ts';
import type { CatalogRef, CatalogSource } from '../../session/source.ts';
import { hostedReader, withLayers } from './catalog-reader.ts';
import { downloadFile, hostedFinder } from './hosted-files.ts';

async function catalogOfModel(file: Blob, name: string, url: URL): Promise<CatalogJson> {
  const json = catalogOfModels(stemOf(name), titleOf(stemOf(name)), new Map([[name, await readOutline(file, name)]]));
  return { ...json, parts: json.parts.map((part) => ({ ...part, model: url.href })) };
}

/** Opens a catalog on a server. `written` is the URL of its file, of its folder or of a plain model. */
export async function openHosted(ref: CatalogRef, written: string, site = document.baseURI): Promise<CatalogSource> {
  const url = URL.canParse(written, document.baseURI) ? new URL(written, document.baseURI) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new BundleError("A catalog's address starts with http:// or https://.");
  if (extensionOf(url.pathname) === 'zip')
    throw new BundleError('Unpack the zip on its server, and give the address of its catalog.json.');
  if (url.pathname.endsWith('/')) url.pathname += CATALOG_FILE;

  const { file, base } = await downloadFile(url);
  const json = isModel(url.pathname)
    ? await catalogOfModel(file, unescaped(fileNameOf(url.pathname)), base)
    : await withModelSlots(await readCatalogJson(file), hostedFinder(base));
  const catalogFile = isModel(url.pathname) ? new Blob([JSON.stringify(json)]) : file;
  const read = hostedReader(base, site);
  const { bases: _bases, ...layers } = await withLayers(json, read);
  return {
    ref,
    ...layers,
    files: new CatalogFiles(base),
    check: async (options) => (await import('./hosted-check.ts')).checkHosted(catalogFile, base, { ...options, read }),
  };
}
