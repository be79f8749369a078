/** Tells from a column's cells which fields it may hold. */
import { parseBore, parseOffset } from '../../fitment/sizes/offset-and-bore.ts';
import { parseBoltPatterns } from '../../fitment/sizes/patterns.ts';
import { within } from '../../fitment/sizes/text.ts';
import { parseTyreSize } from '../../fitment/sizes/tyre-size.ts';
import { parseWheelSize } from '../../fitment/sizes/wheel-size.ts';
import { currencyIn } from '../text/currencies.ts';
import { STOCK_LIMITS } from '../text/limits.ts';
import { parseAmount, parseFigure } from '../text/numbers.ts';
import type { Field } from './fields.ts';

export function hasSize(cell: string): boolean {
  const text = cell.slice(0, STOCK_LIMITS.cellLength);
  return /\p{N}\P{N}/u.test(text) && Boolean(parseWheelSize(text) ?? parseTyreSize(text));
}

const isUrl = (cell: string) => /^(https?:)?\/\//i.test(cell);
const isPicture = (cell: string) => /\.(jpe?g|png|webp|avif|gif|svg)\b/i.test(cell);
const hasWords = (cell: string) => /\p{L}{2}/u.test(cell) && !isUrl(cell) && !isPicture(cell);
const between = (least: number, most: number) => (cell: string) => within(parseFigure(cell) ?? NaN, least, most);
const isPattern = (cell: string) => parseBoltPatterns(cell).length > 0 || between(90, 340)(cell);

/** Whether a cell could be a field's. Any cell could be of a field that is not listed. */
const SUITS: Partial<Record<Field, (cell: string) => boolean>> = {
  sku: (cell) => cell.length <= 60 && cell.split(' ').length <= 3,
  name: hasWords,
  price: (cell) => parseAmount(cell) !== undefined,
  size: hasSize,
  diameter: between(8, 42),
  width: (cell) => between(3, 22)(cell) || between(100, 455)(cell),
  offset: (cell) => parseOffset(cell) !== undefined,
  backspace: between(-9, 15),
  pattern: isPattern,
  pattern2: isPattern,
  boltCount: between(3, 10),
  bore: (cell) => parseBore(cell) !== undefined,
  load: (cell) => (parseAmount(cell) ?? 0) >= 200,
  aspect: between(20, 100),
  loadIndex: (cell) => /^\(?(1\d\d|[4-9]\d)(\D|$)/.test(cell),
  speedRating: (cell) => /^\(?\p{Lu}{1,2}\)?$/u.test(cell),
  brand: hasWords,
  finish: hasWords,
  model: (cell) => !isUrl(cell),
  picture: (cell) => isUrl(cell) || isPicture(cell),
  link: (cell) => isUrl(cell) && !isPicture(cell),
  cartId: (cell) => /^\d+$/.test(cell),
  description: hasWords,
};

export function shareOf(cells: readonly string[], test: (cell: string) => boolean): number {
  return cells.length === 0 ? 0 : cells.filter(test).length / cells.length;
}

export function suits(field: Field, cell: string): boolean {
  return SUITS[field]?.(cell) ?? true;
}

export function shareOfSizes(cells: readonly string[]): number {
  return shareOf(cells, (cell) => hasSize(cell) && !isUrl(cell) && !isPicture(cell));
}

/** Whether a column holds nothing but the usual diameters of wheels. */
export function areDiameters(cells: readonly string[]): boolean {
  return cells.length > 1 && cells.every((cell) => between(13, 26)(cell) && Number.isInteger(parseFigure(cell)));
}

/** Widths go in half inches, which sets them apart from counts. */
export function areWidths(cells: readonly string[]): boolean {
  const halves = cells.map((cell) => (parseFigure(cell) ?? NaN) * 2);
  return (
    halves.every((count) => Number.isInteger(count) && within(count, 8, 25)) && halves.some((count) => count % 2 === 1)
  );
}

function areDistinct(cells: readonly string[]): boolean {
  return new Set(cells).size >= cells.length * 0.9;
}

/** A code has letters and digits. An amount with its currency has both too, and may be a cost. */
function isCode(cell: string): boolean {
  return /^(?=.*\d)(?=.*\p{L})[\p{L}\d_/+-]{2,40}$/u.test(cell) && !currencyIn(cell) && !/^\d+\p{L}+$/u.test(cell);
}

/**
 * Scores a column whose header means nothing, in the order in which the fields choose. Below a half it does not hold
 * the field. A price is never found this way, because a cost looks the same.
 */
export const BY_CONTENTS: [Field, (cells: readonly string[]) => number][] = [
  ['picture', (cells) => shareOf(cells, (cell) => isUrl(cell) && isPicture(cell))],
  [
    'name',
    (cells) => shareOf(cells, (cell) => hasWords(cell) && /\p{L}{3}/u.test(cell) && cell.length < 200 && hasSize(cell)),
  ],
  ['size', (cells) => shareOfSizes(cells) * 1.5],
  [
    'pattern',
    (cells) => shareOf(cells, (cell) => cell.length < 40 && !hasSize(cell) && parseBoltPatterns(cell).length > 0),
  ],
  ['offset', (cells) => shareOf(cells, (cell) => /^(ET|ЕТ) ?[+-]?\d|^\+\d\d?$/i.test(cell))],
  ['sku', (cells) => Number(areDistinct(cells) && cells.every(isCode))],
];
