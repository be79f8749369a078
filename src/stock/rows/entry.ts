import type { Field, Values } from '../columns/fields.ts';
import type { Columns } from '../columns/guess.ts';
import { cleanCell } from '../text/cells.ts';
import { STOCK_LIMITS } from '../text/limits.ts';

/** A row that is not empty, with the number that a spreadsheet program shows for it. */
export interface Row {
  number: number;
  cells: string[];
}

/** A row's wanted text, with what it inherits from its product's other rows. */
export interface Entry {
  values: Values;
  /** The names and values of the options or attributes that set it apart in its shop. */
  options?: [name: string, value: string][];
  /** The name without the options, where the shop has one. */
  product?: string;
  /** The path of the product's page in the shop. */
  path?: string;
}

/** Gives a row's entry, or the reason why the row is no product to sell. */
export type RowReader = (row: Row) => Entry | string;

/** What is special about the exports of one platform. */
export interface Layout {
  platform?: 'shopify' | 'woocommerce';
  /** The columns whose meaning the platform fixes. */
  fixed: Map<Field, number | undefined>;
  /** Whether a column's meaning may be guessed from its header. */
  isOpen: (column: number) => boolean;
  reader: (rows: readonly Row[], columns: Columns) => RowReader;
}

export function cellAt({ cells }: Row, column: number | undefined): string {
  return cleanCell(cells[column ?? -1]?.slice(0, STOCK_LIMITS.cellLength));
}

/** This is the only way from a row to its fields, so a column that no field names goes nowhere. */
export function valuesOf(row: Row, columns: Columns): Values {
  const values: Values = {};
  for (const [field, column] of columns) {
    const cell = cellAt(row, column);
    if (cell) values[field] = cell;
  }
  return values;
}

export function plainLayout(): Layout {
  return {
    fixed: new Map(),
    isOpen: () => true,
    reader: (_, columns) => (row) => ({ values: valuesOf(row, columns) }),
  };
}
