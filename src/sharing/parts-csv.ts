import { carriedIn } from '../assembly/carried.ts';
import { childPath, lineage } from '../assembly/paths.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { labelOf } from '../catalog/parts.ts';
import { partsList } from './parts-list.ts';

export interface CsvOptions {
  currency?: string;
  /** Writes `12,5` and separates with `;`, as a spreadsheet expects where that is the custom. */
  decimalComma?: boolean;
}

const COLUMNS = ['Part', 'SKU', 'Quantity', 'Unit price', 'Total price', 'Currency', 'Slots', 'Link'];
/** Without it, Excel reads the file in a legacy code page. */
const BYTE_ORDER_MARK = '\uFEFF';

const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/** Where a cell would start if the file were opened with another separator. */
const INNER_FORMULA = /(?<=[,;\t\r\n][\s"]*)(?=[=@]|[+-][^\d\s]|[+-][\d.]+[+\-*/|&(])/g;
/** What a spreadsheet would read as a number or a date, and not give back as it was: 007, a barcode, 12E3, 3-14. */
const MISREAD = /^(0\d+|\d{12,}|\d+e[+-]?\d+|(?=.*\b\d\d?\b)\d{1,4}([-/.]\d{1,4}){1,2})$/i;

/** An apostrophe keeps a cell text. Quotes alone do not. */
function textCell(text: string): string {
  const mark = FORMULA.test(text) || MISREAD.test(text) ? "'" : '';
  return `"${mark}${text.replace(INNER_FORMULA, "'").replaceAll('"', '""')}"`;
}

/** By path from the outermost vehicle, each slot's labels from the top down. */
function slotLabels(snapshot: Snapshot): (path: string) => string {
  const labels = new Map(
    [['', snapshot] as const, ...carriedIn(snapshot)].flatMap(([scope, { reports }]) =>
      reports.slice(1).map(({ path, slot }) => [childPath(scope, path), labelOf(slot)] as const),
    ),
  );
  return (path) =>
    lineage(path)
      .map((above) => labels.get(above))
      .join(' › ');
}

/** The parts list as CSV for a spreadsheet, in which no cell is a formula. */
export function partsCsv(snapshot: Snapshot, { currency = '', decimalComma = false }: CsvOptions = {}): string {
  const labelAt = slotLabels(snapshot);
  const cell = (value: string | number | null) => {
    if (typeof value !== 'number') return value ? textCell(value) : '';
    // Three of 0.1 would be 0.30000000000000004.
    return String(Number(value.toFixed(6))).replace('.', decimalComma ? ',' : '.');
  };
  const rows = partsList(snapshot).map(({ name, sku, quantity, price, paths, link }) => [
    name,
    sku,
    quantity,
    price,
    price && price * quantity,
    price === null ? null : currency,
    paths.map(labelAt).join(' | '),
    link,
  ]);
  const lines = [COLUMNS, ...rows].map((row) => `${row.map(cell).join(decimalComma ? ';' : ',')}\r\n`);
  return BYTE_ORDER_MARK + lines.join('');
}
