/** The files of an imported catalog, for a folder on disk and for a browser's storage alike. */
import { CATALOG_FILE } from '../catalog/contents.ts';
import { extensionOf } from '../catalog/files/paths.ts';
import { textOf } from '../catalog/files/text.ts';
import { readCatalogJson } from '../catalog/json.ts';
import { splitCatalog, wholeCatalog } from '../catalog/split.ts';
import { SAVED_IMPORT_FILE } from './file-types.ts';
import type { Previous } from './import-stock.ts';
import { readSavedImport } from './saved-import.ts';
import { StockError } from './text/limits.ts';
import { longHash } from './update.ts';

/** An SVG file can hold a script, so it is not copied into a site. */
const PICTURES = ['png', 'jpg', 'jpeg', 'webp', 'avif', 'gif'];

/** Gives the texts of the catalog, its chunks and its saved mapping, by their paths. */
export function textFilesOf({ catalog, saved }: Previous): Map<string, string> {
  return splitCatalog(catalog).set(SAVED_IMPORT_FILE, `${JSON.stringify(saved, null, 2)}\n`);
}

/** Whether an import wrote a file as a chunk, so that the next one may remove it. */
export function isChunk(path: string): boolean {
  return /^parts\/[\w-]+-\d+-[\da-z]+\.json$/.test(path);
}

/** Reads what an earlier import wrote. Gives `undefined` if there is no catalog yet. */
export async function readPrevious(
  name: string,
  read: (path: string) => Promise<Blob | undefined>,
): Promise<Previous | undefined> {
  const [file, saved] = [await read(CATALOG_FILE), await read(SAVED_IMPORT_FILE)];
  if (!file) return undefined;
  if (!saved)
    throw new StockError(
      `${name} has a ${CATALOG_FILE} but no ${SAVED_IMPORT_FILE}, so no import wrote it. Import into another folder.`,
    );
  const catalog = await wholeCatalog(await readCatalogJson(file), async (path) => {
    const chunk = await read(path);
    if (!chunk)
      throw new StockError(
        `${name} lacks ${path}, so old links would lose their parts. Put it back, or import into another folder.`,
      );
    return { file: chunk };
  });
  return { catalog, saved: readSavedImport(await textOf(saved), SAVED_IMPORT_FILE) };
}

/** The path in the catalog of a picture that a list names by a path, or `undefined` if that is no picture. */
export function picturePath(written: string): string | undefined {
  const extension = extensionOf(written);
  return PICTURES.includes(extension) ? `pictures/${longHash(written)}.${extension}` : undefined;
}
