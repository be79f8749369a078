/** A sheet with its header found, and its columns matched to fields. */
import { FIELD_NAMES, FIELDS, type Field, type Mapping } from '../columns/fields.ts';
import { guessColumns, samplesOf, type Columns } from '../columns/guess.ts';
import { columnLetter, findHeaderRow, headerKey, headersOf } from '../columns/header-row.ts';
import { privacyOf } from '../columns/headers.ts';
import type { Sheet } from '../sheets/sheet.ts';
import { isBlank } from '../text/cells.ts';
import { overLimit, STOCK_LIMITS, StockError } from '../text/limits.ts';
import { plainLayout, type Layout, type Row } from './entry.ts';
import { shopifyLayout } from './shopify.ts';
import { wooLayout } from './woocommerce.ts';

export interface Table {
  name: string;
  encoding: string | undefined;
  /** The number of the header's row, if the sheet has one. */
  headerRow: number | undefined;
  headers: string[];
  /** The number of cells in a text file's header, unless most rows have more. A longer row has shifted cells. */
  width: number | undefined;
  /** The rows under the header. */
  rows: Row[];
  /** Some cells of each column. */
  samples: string[][];
  layout: Layout;
}

/** `named` are the headers that the user has named, which help to find a header in an unknown language. */
export function tableOf({ name, encoding, rows: all, firstRow }: Sheet, named: readonly string[] = []): Table {
  const at = firstRow === 0 ? 0 : findHeaderRow(all, named);
  const rows = all.flatMap((cells, index) =>
    index > at && !isBlank(cells) ? [{ number: index + firstRow, cells }] : [],
  );
  const [header = [], body] = [all[at], rows.map(({ cells }) => cells)];
  const width = [header, ...body].reduce((most, cells) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  if (width > STOCK_LIMITS.columns) throw overLimit(name, STOCK_LIMITS.columns, 'column');
  const headers = headersOf(header, all[at - 1] ?? [], width);
  const samples = headers.map((_, column) => samplesOf(body, column));
  const layout = shopifyLayout(headers) ?? wooLayout(headers, samples) ?? plainLayout();
  const isRegular = at >= 0 && body.filter((cells) => cells.length > header.length).length <= body.length / 2;
  const headerRow = at < 0 ? undefined : at + firstRow;
  return { name, encoding, headerRow, headers, width: isRegular ? header.length : undefined, rows, samples, layout };
}

/** Finds a column by its header, or else by its letter. */
export function columnNamed({ headers }: Table, name: string): number | undefined {
  const exact = headers.indexOf(name);
  const found = exact >= 0 ? exact : headers.findIndex((header) => headerKey(header) === headerKey(name));
  const column = found >= 0 ? found : headers.findIndex((_, at) => columnLetter(at) === name);
  return column >= 0 ? column : undefined;
}

/** A column of `mapping` that the table lacks is guessed like any other. */
export function columnsOf(table: Table, mapping: Mapping): Columns {
  const { headers, samples, layout } = table;
  const chosen = new Map<Field, number | undefined>();
  for (const field of FIELD_NAMES) {
    const name = mapping[field];
    const column = name ? columnNamed(table, name) : undefined;
    if (name === null || column !== undefined) chosen.set(field, column);
    const header = headers[column ?? -1] ?? '';
    if (privacyOf(header) === 'cost')
      throw new StockError(
        `"${header}" in ${table.name} names what the shop pays, and a catalog is public, so it cannot be the ${FIELDS[field].toLowerCase()}. If it is no cost, rename the column.`,
      );
  }
  const settled = new Map([...layout.fixed, ...chosen]);
  // A sale price belongs to the price column that the platform has, and not to one that the user prefers.
  if (
    chosen.has('price') &&
    !chosen.has('salePrice') &&
    layout.platform &&
    chosen.get('price') !== layout.fixed.get('price')
  )
    settled.set('salePrice', undefined);
  return guessColumns({ headers, samples, settled, isOpen: layout.isOpen, readsContents: !layout.platform });
}

export function mappingOf({ headers }: Table, columns: Columns): Mapping {
  return Object.fromEntries(
    FIELD_NAMES.filter((field) => columns.has(field)).map((field) => [field, headers[columns.get(field) ?? -1]]),
  );
}
