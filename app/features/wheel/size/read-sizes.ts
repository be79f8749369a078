/** Reads what people type into the size field, which may hold a size for each axle. */
import { normalised } from '../../../../src/fitment/sizes/text.ts';
import { parseTyreSize, type TyreSize } from '../../../../src/fitment/sizes/tyre-size.ts';
import { parseWheelFigures, parseWheelSize, type WheelSize } from '../../../../src/fitment/sizes/wheel-size.ts';

/** A product's whole title is shorter than this, and so is a forum's signature. */
export const LONGEST_SIZE_TEXT = 300;

/** The figures that are to change. All others stay as they are. */
export interface WantedSize {
  wheel?: Partial<WheelSize>;
  tyre?: TyreSize;
}

/** `chosen` is for the wheels that the user has chosen to change, and is given if the text names no axle. */
export type WantedSizes = Partial<Record<'chosen' | 'front' | 'rear', WantedSize>>;

/** Cuts a text before the second of two sizes. A text with one size or none stays whole. */
function cutAtSecond(text: string, read: (text: string) => unknown): [string, string?] {
  const cuts = [...text.matchAll(/[ /;&|]/g)].map(({ index }) => index);
  const cut = cuts.findLast((at) => read(text.slice(at + 1)));
  return cut !== undefined && read(text.slice(0, cut)) ? [text.slice(0, cut), text.slice(cut + 1)] : [text];
}

/** `19x8.5/9.5` gives the widths of both axles. */
const TWO_WIDTHS = /(?<=\b[12]\d ?X ?\d\d?(?:\.\d\d?)?J?) ?\/ ?((?:[4-9]|1[0-4])(?:\.\d\d?)?)J?(?![\d.]| ?X)/;

function wheelsIn(text: string): [Partial<WheelSize>, Partial<WheelSize>?] {
  const secondWidth = TWO_WIDTHS.exec(text)?.[1];
  if (secondWidth) {
    const first = parseWheelFigures(text.replace(TWO_WIDTHS, ''));
    return [first, { ...first, widthIn: Number(secondWidth), offsetMm: first.offsetsMm?.[1] ?? first.offsetMm }];
  }
  const [first, second] = cutAtSecond(text, parseWheelSize);
  if (!second) return [parseWheelFigures(text)];
  // The pattern and the bore are written once for the set.
  const { patterns, boreMm } = parseWheelFigures(text);
  return [
    { patterns, boreMm, ...parseWheelFigures(first) },
    { patterns, boreMm, ...parseWheelFigures(second) },
  ];
}

/**
 * Returns `undefined` for a text that has no figure of a wheel or a tyre. Of two sizes the first is the front's, unless
 * the text names the rear first.
 */
export function readSizes(typed: string): WantedSizes | undefined {
  const text = normalised(typed.slice(0, LONGEST_SIZE_TEXT));
  const wheels = wheelsIn(text).map((wheel) => (wheel && Object.keys(wheel).length > 0 ? wheel : undefined));
  const tyres = cutAtSecond(text, parseTyreSize).map((half = '') => parseTyreSize(half));
  const first = { wheel: wheels[0], tyre: tyres[0] };
  if (!first.wheel && !first.tyre) return undefined;

  const [frontAt, rearAt] = [text.search(/\bFRONTS?\b|\bF:/), text.search(/\b(?:REARS?|BACK)\b|\bR:/)];
  if (wheels.length === 1 && tyres.length === 1) {
    if (frontAt < 0 === rearAt < 0) return frontAt < 0 ? { chosen: first } : { front: first, rear: first };
    return frontAt < 0 ? { rear: first } : { front: first };
  }
  const second = { wheel: wheels.at(-1), tyre: tyres.at(-1) };
  return rearAt >= 0 && rearAt < frontAt ? { front: second, rear: first } : { front: first, rear: second };
}
