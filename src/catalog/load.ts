/** Opens a whole catalog, with the catalogs that it extends and all its chunks. */
import { parseCatalog, type Catalog } from './catalog.ts';
import { ChunkLoader } from './chunk-loader.ts';
import { withModelSlots } from './contents.ts';
import { downloadFile } from './download.ts';
import { readCatalogJson } from './json.ts';
import { BUILT_IN_GARAGE, finderOf, isLayered, locationOf, openLayers, type CatalogReader } from './layers.ts';

/** `read` is given locations relative to the catalog's `file`. */
export async function openWhole(file: Blob, read: CatalogReader, find = finderOf(read, '')): Promise<Catalog> {
  const json = await withModelSlots(await readCatalogJson(file), find);
  if (!isLayered(json)) return parseCatalog(json);
  const layers = await openLayers(json, read);
  const catalog = parseCatalog(layers.json);
  await new ChunkLoader(layers.chunks, read).load(catalog);
  return catalog;
}

/**
 * Downloads a catalog with its chunks and the catalogs that it extends. `garage` is the URL of the built-in garage's
 * catalog, relative to `url`. The default is where a site keeps it when its own catalog extends it.
 *
 * @example
 * const catalog = await fetchCatalog('https://shop.example/configurator/garage/catalog.json');
 */
export async function fetchCatalog(url: string | URL, { garage = '../built-in/catalog.json' } = {}): Promise<Catalog> {
  const { file, location } = await downloadFile(url);
  return openWhole(file, (name) => downloadFile(locationOf(name === BUILT_IN_GARAGE ? garage : name, location)));
}
