import { buildsIn } from '../assembly/carried.ts';
import { childPath, lineage } from '../assembly/paths.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { labelOf } from '../catalog/parts.ts';
import { partsList } from './parts-list.ts';

export interface CsvOptions {
  currency?: string;
  /** Writes `12,5` and separates cells with `;`, as spreadsheets expect in locales with a decimal comma. */
  decimalComma?: boolean;
}

const COLUMNS = ['Part', 'SKU', 'Quantity', 'Unit price', 'Total price', 'Currency', 'Slots', 'Link'];
/** Without it, Excel reads the file in a legacy code page. */
const BYTE_ORDER_MARK = '\uFEFF';

const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/** Matches where a formula would start if the file were opened with another separator. */
const INNER_FORMULA = /(?<=[,;\t\r\n][\s"]*)(?=[=@]|[+-][^\d\s]|[+-][\d.]+[+\-*/|&(])/g;
/** Matches text that a spreadsheet would turn into a number or a date, such as 007, a barcode, 12E3 or 3-14. */
const MISREAD = /^(0\d+|\d{12,}|\d+e[+-]?\d+|(?=.*\b\d\d?\b)\d{1,4}([-/.]\d{1,4}){1,2})$/i;

/** A leading apostrophe makes a spreadsheet treat a cell as text. Quotes alone do not. */
function textCell(text: string): string {
  const mark = FORMULA.test(text) || MISREAD.test(text) ? "'" : '';
  return `"${mark}${text.replace(INNER_FORMULA, "'").replaceAll('"', '""')}"`;
}

/** Returns a function that turns a slot path, from the outermost vehicle, into its labels from the top down. */
function slotLabels(snapshot: Snapshot): (path: string) => string {
  const labels = new Map(
    buildsIn(snapshot).flatMap(([scope, { reports }]) =>
      reports.slice(1).map(({ path, slot }) => [childPath(scope, path), labelOf(slot)] as const),
    ),
  );
  return (path) =>
    lineage(path)
      .map((above) => labels.get(above))
      .join(' › ');
}

/** Returns the parts list as CSV for a spreadsheet. No cell can be read as a formula. */
export function partsCsv(snapshot: Snapshot, { currency = '', decimalComma = false }: CsvOptions = {}): string {
  const labelAt = slotLabels(snapshot);
  const cell = (value: string | number | null) => {
    if (typeof value !== 'number') return value ? textCell(value) : '';
    // Rounding prevents results such as 3 × 0.1 = 0.30000000000000004.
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
