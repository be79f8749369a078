/** Tells stock lists from other files, without loading their readers. */
import { isCatalogFile, isModel } from '../catalog/contents.ts';
import { headOf, type Bundle, type BundleFile } from '../catalog/files/bundle.ts';
import { extensionOf } from '../catalog/files/paths.ts';
import { decodeText } from '../catalog/files/text.ts';
import { OTHER_SPREADSHEETS } from './sheets/other-formats.ts';

const TABLES = new Set(['csv', 'tsv', 'tab', 'xlsx', 'xlsm', ...OTHER_SPREADSHEETS]);

/** A text file counts if it has tabs or semicolons between its cells, and a JSON file if it is a list of products. */
export async function isStockList(path: string, file: BundleFile): Promise<boolean> {
  const extension = extensionOf(path);
  if (extension !== 'json' && extension !== 'txt') return TABLES.has(extension);
  const start = decodeText(await headOf(file, 2000));
  return extension === 'json' ? /^\s*(\{\s*"products?"\s*:|\[\s*\{)/.test(start) : /^.*\S[\t;].*[\t;]/m.test(start);
}

/** Gives the paths of the stock lists among some files. Beside a catalog or a model, a table is only a note. */
export async function stockListsIn({ files, paths }: Bundle): Promise<string[]> {
  if (paths.some(isModel)) return [];
  const lists: string[] = [];
  for (const [path, file] of files) {
    if (await isCatalogFile(path, file)) return [];
    if (await isStockList(path, file)) lists.push(path);
  }
  return lists;
}

/** The file beside a catalog in which an import saves its mapping. */
export const SAVED_IMPORT_FILE = 'import.json';
