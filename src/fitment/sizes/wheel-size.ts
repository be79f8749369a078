/** Reads a wheel's size, alone or beside its tyre's. */
import { readOffsetAndBore } from './offset-and-bore.ts';
import { distinctPatterns, findPatterns, type BoltPattern } from './patterns.ts';
import { findAll, MARKS, masked, normalised, within, type Found } from './text.ts';
import { findTyres, parseTyreSize, type TyreSize } from './tyre-size.ts';

/** A wheel's size. What the text lacks is left out. */
export interface WheelSize {
  diameterIn: number;
  widthIn: number;
  offsetMm?: number;
  /** Every offset of a text that offers a choice, such as `+44/+49`. The first is also `offsetMm`. */
  offsetsMm?: number[];
  boreMm?: number;
  patterns?: BoltPattern[];
}

type Rim = Pick<WheelSize, 'diameterIn' | 'widthIn'>;

const FIGURE = String.raw`(\d\d?(?:\.\d\d?)?)(?!\d|\.\d)"?`;
const FLANGE = String.raw`( ?J[JK]?(?![A-WYZ])|[BK](?![A-WYZ]))`;
/** 18x8.5, 8.5Jx18 and 18x8.5J. The last group looks ahead to a third figure. */
const CROSSED = new RegExp(
  String.raw`(?<!\d|\d\.)${FIGURE}${FLANGE}? ?X ?[RP]?${FIGURE}${FLANGE}?(?=(?: ?X ?(\d\d?(?:\.\d\d?)?)(?!\d))?)`,
  'g',
);
/** 8.5J R18, 8.5J-18 and R18 8.5J, where only the J shows that it is a size. */
const FLANGED = new RegExp(
  String.raw`(?<!\d|\d\.)(?:${FIGURE} ?JJ?[ /-]?[RP]?${FIGURE}|${FIGURE}[ /-]${FIGURE} ?JJ?\b)`,
  'g',
);

function rimOf(diameterIn: number, widthIn: number): Rim | undefined {
  return within(diameterIn, 10, 32) && within(widthIn, 3, 16) ? { diameterIn, widthIn } : undefined;
}

function readCrossed([, left, leftFlange, right, rightFlange, third]: RegExpExecArray): Rim | undefined {
  const [first, second] = [Number(left), Number(right)];
  // In `4 x 18x8`, the first figure counts the wheels.
  if (!leftFlange && (first === 4 || first === 5) && rimOf(second, Number(third))) return undefined;
  const widthFirst = leftFlange ? true : !rightFlange && first < second;
  return widthFirst ? rimOf(second, first) : (rimOf(first, second) ?? rimOf(second, first));
}

function findRims(text: string): Found<Rim>[] {
  const crossed = findAll(text, CROSSED, readCrossed);
  if (crossed.length > 0) return crossed;
  return findAll(text, FLANGED, ([, width, diameter, diameterFirst, widthLast]) =>
    rimOf(Number(diameter ?? diameterFirst), Number(width ?? widthLast)),
  );
}

/**
 * Reads whichever of a wheel's figures a text has, even without a diameter and a width.
 *
 * @example
 * parseWheelFigures('ET35 5x112'); // { offsetMm: 35, patterns: [{ count: 5, circleMm: 112 }] }
 */
export function parseWheelFigures(text: string): Partial<WheelSize> {
  const withoutTyres = findTyres(normalised(text)).rest;
  const patterns = findPatterns(withoutTyres);
  const withoutPatterns = masked(withoutTyres, patterns, MARKS.pattern);
  const rims = findRims(withoutPatterns);
  const rest = masked(withoutPatterns, rims, MARKS.size);
  const rim = rims[0]?.value;
  // An offset that follows a second size belongs to that size. The patterns and the bore are those of the whole set.
  const other = rims.find(({ value }) => value.diameterIn !== rim?.diameterIn || value.widthIn !== rim.widthIn);
  const whole = readOffsetAndBore(rest, rim?.widthIn);
  const { offsets } = other ? readOffsetAndBore(rest.slice(0, other.start), rim?.widthIn) : whole;
  return {
    ...rim,
    ...(offsets && { offsetMm: offsets[0] }),
    ...(offsets && offsets.length > 1 && { offsetsMm: offsets }),
    ...(whole.boreMm !== undefined && { boreMm: whole.boreMm }),
    ...(patterns.length > 0 && { patterns: distinctPatterns(patterns) }),
  };
}

/**
 * Finds a wheel's size anywhere in a text. It returns `undefined` unless the text has a diameter and a width.
 *
 * @example
 * parseWheelSize('Rally 8,5Jx18 ET-12'); // { diameterIn: 18, widthIn: 8.5, offsetMm: -12 }
 */
export function parseWheelSize(text: string): WheelSize | undefined {
  const { diameterIn, widthIn, ...others } = parseWheelFigures(text);
  return diameterIn === undefined || widthIn === undefined ? undefined : { diameterIn, widthIn, ...others };
}

/**
 * Reads a text that may hold a wheel, a tyre or both. A tyre that names no rim gets the wheel's diameter.
 *
 * @example
 * parseWheelAndTyre('18×9.5 ET38 with 265/35').tyre; // { widthMm: 265, aspect: 35, rimIn: 18 }
 */
export function parseWheelAndTyre(text: string): { wheel?: WheelSize; tyre?: TyreSize } {
  const [wheel, tyre] = [parseWheelSize(text), parseTyreSize(text)];
  const rimIn = tyre?.rimIn ?? wheel?.diameterIn;
  return { ...(wheel && { wheel }), ...(tyre && { tyre: { ...tyre, ...(rimIn !== undefined && { rimIn }) } }) };
}
