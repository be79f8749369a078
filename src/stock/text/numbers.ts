/** Reads numbers as shops in any country write them. */

export type DecimalMark = '.' | ',';

const AMOUNT = /^(\D{0,12}?)(\d[\d.,'’ ]{0,24})(\D{0,24})$/;
const THOUSANDS_OR_DECIMALS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** Gives the digits and marks of a text that holds one amount that is not negative, such as `CHF 1'299.–`. */
function digitsOf(text: string): string | undefined {
  const [, before = '', digits] = AMOUNT.exec(text.normalize('NFKC').replace('\\,', ',')) ?? [];
  return /[-−(]/.test(before) ? undefined : digits?.replaceAll(/['’ ]/g, '').replace(/[.,]$/, '');
}

/** The decimal mark that an amount shows by itself. `1.234` shows none, and `1.234.567` shows a comma. */
function markIn(digits: string): DecimalMark | undefined {
  const marks = digits.match(/[.,]/g) ?? [];
  const last = marks.at(-1);
  if (!last || THOUSANDS_OR_DECIMALS.test(digits)) return undefined;
  return (marks.length > 1 && marks[0] === last) === (last === '.') ? ',' : '.';
}

/** Whether the text could be a whole number of thousands, or a number with three decimals. */
export function isAmbiguous(text: string): boolean {
  return THOUSANDS_OR_DECIMALS.test(digitsOf(text) ?? '');
}

/** The decimal mark that the amounts of a column show, if they agree. */
export function decimalMarkOf(cells: Iterable<string>): DecimalMark | undefined {
  const marks = new Set<DecimalMark | undefined>();
  for (const cell of cells) marks.add(markIn(digitsOf(cell) ?? ''));
  marks.delete(undefined);
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** Reads an amount with its unit or currency. `mark` decides for `1.234`, which is otherwise over a thousand. */
export function parseAmount(text: string, mark?: DecimalMark): number | undefined {
  const digits = digitsOf(text);
  if (!digits) return undefined;
  const [whole = '', fraction = '0', ...rest] = digits.split(markIn(digits) ?? mark ?? ' ');
  const isGrouped = /^\d+$|^\d{1,3}([.,]\d{2,3})*[.,]\d{3}$/.test(whole);
  return isGrouped && rest.length === 0 && /^\d+$/.test(fraction)
    ? Number(`${whole.replaceAll(/\D/g, '')}.${fraction}`)
    : undefined;
}

/** Reads a cell that holds one small figure, such as `8,5J`, `R18` or `22"`. */
export function parseFigure(text = ''): number | undefined {
  const plain = text.replace(/ ?½| 1\/2/, '.5').normalize('NFKC');
  const [, figure] = /^[\p{L}Ø ]{0,3}?(-?\d{1,3}(?:\\?[.,]\d{1,12})?)[^\d]{0,10}$/u.exec(plain) ?? [];
  return figure === undefined ? undefined : Number(figure.replace(/\\?,/, '.'));
}
