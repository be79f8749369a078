/** Reads a catalog in Node, with its chunks and the catalogs that it extends. */
import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Catalog } from '../catalog/catalog.ts';
import { CATALOG_FILE, contentsOf, finderIn, type Contents } from '../catalog/contents.ts';
import { downloadFile } from '../catalog/download.ts';
import { BundleError } from '../catalog/files/bundle.ts';
import { extensionOf } from '../catalog/files/paths.ts';
import { BUILT_IN_GARAGE, readerIn, type CatalogReader } from '../catalog/layers.ts';
import { openWhole } from '../catalog/load.ts';
import { bundleAt, fileAt } from './files.ts';
import { PACKAGE_ROOT } from './package-root.ts';

/** A checkout has the garage's source files, and the package has them in the built app. */
function garageFolder(): string {
  const source = join(PACKAGE_ROOT, 'public/garage/');
  return pathToFileURL(existsSync(source) ? source : join(PACKAGE_ROOT, 'dist/app/garage/')).href;
}

async function readPath(path: string, name: string): Promise<Blob> {
  const file = await fileAt(path);
  if (!file) throw new BundleError(`There is no file ${name}.`);
  return file.read();
}

/** `given` is the path that `contents` were found at. Only a catalog on disk can extend one in another folder. */
export async function readerFor(given: string, { bundle, folder = '' }: Contents): Promise<CatalogReader> {
  const isFolder = (await stat(given)).isDirectory();
  const garage = garageFolder();
  return readerIn(bundle, async (wanted) => {
    const location = wanted === BUILT_IN_GARAGE ? garage + CATALOG_FILE : wanted;
    const url = URL.canParse(location) ? new URL(location) : undefined;
    if (url?.href.startsWith(garage)) return { file: await readPath(fileURLToPath(url), wanted), location };
    if (url) return downloadFile(url);
    if (!isFolder && extensionOf(given) === 'zip') throw new BundleError(`${location} is outside the zip.`);
    return { file: await readPath(join(isFolder ? given : dirname(given), folder, location), location) };
  });
}

export async function openContents(given: string, contents: Contents): Promise<Catalog> {
  const { bundle } = contents;
  return openWhole(await bundle.read(CATALOG_FILE), await readerFor(given, contents), finderIn(bundle));
}

/**
 * Reads the catalog in a folder, a zip or a file, with its chunks and the catalogs that it extends.
 *
 * @example
 * const catalog = await readCatalog('shop');
 */
export async function readCatalog(path: string): Promise<Catalog> {
  const { bundle, entry } = await bundleAt(path);
  return openContents(path, await contentsOf(bundle, 'model', entry));
}
