/** Reads the figures of a wheel or a tyre from cells that each hold one. */
import { offsetFromBackspace, parseBore, parseOffset } from '../../fitment/sizes/offset-and-bore.ts';
import { parseBoltPatterns, type BoltPattern } from '../../fitment/sizes/patterns.ts';
import { within } from '../../fitment/sizes/text.ts';
import { parseTyreSize, type TyreSize } from '../../fitment/sizes/tyre-size.ts';
import type { WheelSize } from '../../fitment/sizes/wheel-size.ts';
import type { Values } from '../columns/fields.ts';
import { parseFigure } from '../text/numbers.ts';

export type WheelFigures = Partial<WheelSize>;
export type TyreFigures = Partial<TyreSize>;

const CIRCLE_FIRST = /(?<![\d.])(\d{3}(?:\.\d\d?)?|98(?:\.0+)?) ?[x×*] ?([3-8])(?![\d.])/gi;

function figureIn(cell: string | undefined, least: number, most: number): number | undefined {
  const figure = cell ? parseFigure(cell) : undefined;
  return figure !== undefined && within(figure, least, most) ? figure : undefined;
}

/** Some lists give the number of bolts and their circle in two columns. */
function patternsIn({ pattern = '', pattern2 = '', boltCount }: Values): BoltPattern[] | undefined {
  const count = figureIn(boltCount, 3, 10);
  const spelled = [pattern, pattern2]
    .filter(Boolean)
    .map((cell) => cell.replaceAll(CIRCLE_FIRST, '$2x$1'))
    .map((cell) => (count && parseBoltPatterns(cell).length === 0 ? `${count}x${cell}` : cell));
  const patterns = spelled.length > 0 ? parseBoltPatterns(spelled.join(' ; ')) : [];
  return patterns.length > 0 ? patterns : undefined;
}

export function wheelFiguresIn(values: Values): WheelFigures {
  const { diameter, size, width, offset, bore } = values;
  return {
    diameterIn: figureIn(diameter, 10, 32) ?? figureIn(size, 10, 32),
    widthIn: figureIn(width, 3, 16),
    offsetMm: offset ? parseOffset(offset) : undefined,
    boreMm: bore ? parseBore(bore) : undefined,
    patterns: patternsIn(values),
  };
}

/** Feeds write 0 for a backspacing that they lack. */
export function offsetByBackspace({ backspace }: Values, widthIn: number | undefined): number | undefined {
  const inches = figureIn(backspace, -9, 15);
  return inches && widthIn ? offsetFromBackspace(inches, widthIn) : undefined;
}

export function tyreFiguresIn({ width, aspect, diameter, size, loadIndex, speedRating }: Values): TyreFigures {
  // The reader of whole sizes knows the spellings of ratings, so it is given them after a size.
  const rated =
    (loadIndex ?? speedRating) &&
    parseTyreSize(`205/55R16 ${loadIndex ?? '90'}${speedRating?.replace(/^\((.)\)$/, '($1') ?? ''}`);
  return {
    widthMm: figureIn(width, 100, 455),
    aspect: figureIn(aspect, 20, 100),
    rimIn: figureIn(diameter, 8, 42) ?? figureIn(size, 8, 42),
    ...(rated && { speedRating: rated.speedRating, ...(loadIndex && { loadIndex: rated.loadIndex }) }),
  };
}
