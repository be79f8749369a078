/** Tells stock lists from other files, without loading their readers. */
import { headOf, type Picked } from '../catalog/files/bundle.ts';
import { extensionOf } from '../catalog/files/paths.ts';
import { decodeText } from '../catalog/files/text.ts';

/** The reader says how to save a spreadsheet in one of these formats again. */
export const OTHER_SPREADSHEETS = ['xls', 'xlsb', 'ods', 'numbers'];
const TABLES = new Set(['csv', 'tsv', 'tab', 'xlsx', 'xlsm', ...OTHER_SPREADSHEETS]);

/** A text file counts if it has tabs or semicolons between its cells, and a JSON file if it is a list of products. */
export async function isStockList(file: Picked): Promise<boolean> {
  const extension = extensionOf(file.path);
  if (extension !== 'json' && extension !== 'txt') return TABLES.has(extension);
  const start = decodeText(await headOf(file, 2000));
  return extension === 'json' ? /^\s*(\{\s*"products?"\s*:|\[\s*\{)/.test(start) : /^.*\S[\t;].*[\t;]/m.test(start);
}

/** The file beside a catalog in which an import saves its mapping. */
export const SAVED_IMPORT_FILE = 'import.json';
