/** Finds a sheet's header among the titles above it, and gives each column a name of its own. */
import { cleanCell, isBlank } from '../text/cells.ts';
import { STOCK_LIMITS } from '../text/limits.ts';
import { foldText, oneLine } from '../text/words.ts';
import { hasSize } from './contents.ts';
import { knownHeadersIn, meaningsOf, privacyOf } from './headers.ts';

export function columnLetter(column: number): string {
  return (column >= 26 ? columnLetter(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));
}

/** Headers compare without regard to case, accents and spaces. */
export function headerKey(header: string): string {
  return foldText(oneLine(header, 200)).replaceAll(' ', '');
}

function isNumber(cell: string): boolean {
  return /^[\d.,-]+$/.test(cell);
}

/** Gives the index of the header's row, or -1 if the sheet has none. `named` are headers that the user has named. */
export function findHeaderRow(rows: readonly string[][], named: readonly string[]): number {
  const top: { at: number; cells: string[] }[] = [];
  for (let at = 0; at < rows.length && top.length < STOCK_LIMITS.headerRows; at++)
    if (!isBlank(rows[at] ?? [])) top.push({ at, cells: (rows[at] ?? []).map(cleanCell).filter(Boolean) });
  const keys = new Set(named.map(headerKey));
  const scores = top.map(
    ({ cells }) => knownHeadersIn(cells) + cells.filter((cell) => keys.has(headerKey(cell))).length,
  );
  const best = Math.max(...scores);
  const known = top[scores.indexOf(best)];
  // A product's row may name its attributes, but then it has numbers too, and a wider row stands above it.
  const isBelowHeader =
    known?.cells.some(isNumber) && top.some(({ at, cells }) => at < known.at && cells.length > known.cells.length);
  if (known && best > 1 && !isBelowHeader && !known.cells.some(hasSize)) return known.at;

  // In an unknown language, the header is the widest row of words above the first product.
  const isProduct = ({ cells }: { cells: string[] }) => cells.some(hasSize) || cells.filter(isNumber).length > 1;
  const widest = Math.max(...top.map(({ cells }) => cells.length));
  const first = top.findIndex((row) => row.cells.length > widest / 3 && isProduct(row));
  const above = first < 0 ? top : top.slice(0, first);
  const width = Math.max(...above.map(({ cells }) => cells.length));
  return above.find(({ cells }) => cells.length === width && width > widest / 3)?.at ?? -1;
}

/** Under a heading such as "Dealer", "Price" means something else. */
function withHeading(header: string, heading: string): string {
  const isPrice = privacyOf(heading) && meaningsOf(header).some(({ field }) => field === 'price');
  return isPrice ? `${heading} ${header}` : header;
}

/** A column without a header is named by its letter, and a repeated header gets a number. */
export function headersOf(cells: readonly string[], above: readonly string[], width: number): string[] {
  const counts = new Map<string, number>();
  return Array.from({ length: width }, (_, column) => {
    const header =
      oneLine(withHeading(cleanCell(cells[column]), cleanCell(above[column])), 200) || `Column ${columnLetter(column)}`;
    const count = (counts.get(headerKey(header)) ?? 0) + 1;
    counts.set(headerKey(header), count);
    return count > 1 ? `${header} (${count})` : header;
  });
}
