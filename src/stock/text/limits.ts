const MB = 2 ** 20;

/** The limits of one import, over all of its files. */
export const STOCK_LIMITS = {
  rows: 100_000,
  bytes: 100 * MB,
  files: 200,
  columns: 1000,
  cells: 25_000_000,
  /** Lines of a sheet, with the empty ones. A spreadsheet program has no more. */
  lines: 1_048_576,
  /** A workbook is a zip, and this is the size of what it holds. */
  unpackedBytes: 400 * MB,
  /** The header must be among the first rows that are not empty. */
  headerRows: 50,
  /** Sizes and words are looked for in this many characters of a cell. */
  cellLength: 4000,
} as const;

/** A stock list cannot be imported. The message names the file and the remedy, and can be shown to a user. */
export class StockError extends Error {
  override name = 'StockError';
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

export function overLimit(name: string, limit: number, noun: string): StockError {
  return new StockError(`${name} has over ${counted(limit, noun)}, which is the limit. Leave some out.`);
}
