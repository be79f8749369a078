/** Reads every row of some tables, and accounts for each that gives no product. */
import type { Columns } from './columns/guess.ts';
import { headerKey } from './columns/header-row.ts';
import { AmountReader } from './products/amounts.ts';
import {
  kindOf,
  ProductReader,
  whyNoSize,
  type Place,
  type Product,
  type ProductSettings,
} from './products/product.ts';
import { withoutRepeats } from './products/repeats.ts';
import { cellAt, type Row } from './rows/entry.ts';
import type { Table } from './rows/table.ts';
import type { DecimalMark } from './text/numbers.ts';

export type Skipped = Place & { reason: string };
export type Warning = Place & { message: string };

export interface MappedTable {
  table: Table;
  columns: Columns;
  /** The currency that its prices name, or else the catalog's. */
  currency: string;
}

export interface Reading {
  products: Product[];
  skipped: Skipped[];
  warnings: Warning[];
  notes: string[];
}

interface Settings extends ProductSettings {
  decimalMark: DecimalMark | undefined;
  /** Called with the number of rows that have been read. */
  onRows: (done: number) => void;
}

/** Reports repeat their header on each page. */
function repeatsHeader(row: Row, { table, columns }: MappedTable): boolean {
  return (
    columns.size > 0 &&
    [...columns.values()].every((column) => headerKey(cellAt(row, column)) === headerKey(table.headers[column] ?? ''))
  );
}

export function readProducts(tables: readonly MappedTable[], settings: Settings): Reading {
  const { skipped, warnings, notes }: Omit<Reading, 'products'> = { skipped: [], warnings: [], notes: [] };
  const skip = (place: Place, reason: string) => void skipped.push({ ...place, reason });
  const messages = new Map<Place, string[]>();
  const read: Product[] = [];
  let done = 0;
  for (const mapped of tables) {
    const { table, columns, currency } = mapped;
    const amounts = new AmountReader(table, columns, currency, settings.decimalMark);
    const [entryOf, reader] = [table.layout.reader(table.rows, columns), new ProductReader(amounts, settings)];
    notes.push(...amounts.notes);
    for (const row of table.rows) {
      if (++done % 1000 === 0) settings.onRows(done);
      const place = tables.length > 1 ? { file: table.name, row: row.number } : { row: row.number };
      const own: string[] = [];
      const entry = repeatsHeader(row, mapped) ? 'It repeats the header.' : (overflowOf(row, table) ?? entryOf(row));
      const product = typeof entry === 'string' ? entry : reader.read(entry, place, (message) => own.push(message));
      if (typeof product === 'string') skip(place, product);
      else read.push(product);
      if (own.length > 0) messages.set(place, own);
    }
  }
  const warn = (place: Place, message: string) => void messages.set(place, [...(messages.get(place) ?? []), message]);
  const products = withoutRepeats(read, { skip, warn }).filter(
    (product) => kindOf(product) ?? skip(product.place, whyNoSize(product)),
  );
  const isPriced = products.some(({ price }) => price !== undefined);
  for (const { place, price, setOf } of products) {
    const own = messages.get(place) ?? [];
    if (price === undefined && isPriced && !own.some((message) => message.includes('price')))
      own.push('It has no price.');
    if (setOf) own.push(`By its name it is a set of ${setOf}, so its price was taken to be that of the whole set.`);
    for (const message of own) warnings.push({ ...place, message });
  }
  const order = new Map<string | undefined, number>(tables.map(({ table }, at) => [table.name, at]));
  skipped.sort(
    (first, second) => (order.get(first.file) ?? 0) - (order.get(second.file) ?? 0) || first.row - second.row,
  );
  return { products, skipped, warnings, notes };
}

/** A separator inside a cell moves all the later cells of its row, and could put a cost under the price. */
function overflowOf({ cells }: Row, { width }: Table): string | undefined {
  if (width === undefined || cells.length <= width || cells.findLastIndex(Boolean) < width) return undefined;
  return `It has ${cells.length} cells where the header has ${width}. A cell that holds the separator needs quotation marks.`;
}
