import { megabytes, type Picked } from '../../catalog/files/bundle.ts';
import { extensionOf, fileNameOf } from '../../catalog/files/paths.ts';
import { isBlank } from '../text/cells.ts';
import { overLimit, STOCK_LIMITS, StockError } from '../text/limits.ts';
import { readCsv, readText, type TextOptions } from './csv.ts';
import { readJson } from './json.ts';
import { OTHER_SPREADSHEETS } from './other-formats.ts';
import type { Sheet } from './sheet.ts';
import { readXlsx } from './xlsx.ts';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** The container of `.xls` files, and of `.xlsx` files that have a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

export interface Sheets {
  sheets: Sheet[];
  notes: string[];
}

function refuseOversized(files: readonly Picked[]): void {
  if (files.length > STOCK_LIMITS.files) throw overLimit('The import', STOCK_LIMITS.files, 'file');
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size <= STOCK_LIMITS.bytes) return;
  const subject = files.length > 1 ? 'The files are' : `${fileNameOf(files[0]?.path ?? '')} is`;
  const limit = megabytes(STOCK_LIMITS.bytes);
  throw new StockError(`${subject} ${megabytes(size)}; the limit is ${limit}. Leave out some rows or columns.`);
}

/** Reads files by what they hold, since feeds often have the wrong extension. `onProgress` gets a share from 0 to 1. */
export async function readSheets(
  files: readonly Picked[],
  options: TextOptions = {},
  onProgress: (share: number) => void = () => {},
): Promise<Sheets> {
  refuseOversized(files);
  const [sheets, notes]: [Sheet[], string[]] = [[], []];
  for (const [at, file] of files.entries()) {
    const name = fileNameOf(file.path);
    const bytes = await (file.bytes?.() ?? file.read().then(async (blob) => new Uint8Array(await blob.arrayBuffer())));
    const startsWith = (mark: number[]) => mark.every((byte, place) => bytes[place] === byte);
    const isOther = startsWith(ZIP) && extensionOf(name) !== 'xls' && OTHER_SPREADSHEETS.includes(extensionOf(name));
    if (isOther || startsWith(COMPOUND_FILE))
      throw new StockError(
        `${name} is in a format that Coachwork does not read, or has a password. Save it as XLSX or CSV.`,
      );
    const found: Sheet[] = [];
    if (startsWith(ZIP)) found.push(...(await readXlsx(name, bytes, (note) => notes.push(note))));
    else {
      const { text, encoding } = readText(bytes, options);
      const progress = (share: number) => onProgress((at + share) / files.length);
      const isJson = /^\s*(\{\s*["}]|\[\s*[{\]])/.test(text);
      found.push({ ...(isJson ? readJson(name, text) : readCsv(name, text, progress)), encoding });
    }
    if (found.every(({ rows }) => rows.every(isBlank))) throw new StockError(`${name} is empty.`);
    sheets.push(...found);
    onProgress((at + 1) / files.length);
  }
  return { sheets, notes };
}
