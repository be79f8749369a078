/** Reads a tyre's size and its load and speed ratings. */
import { findAll, hundredths, MARKS, masked, normalised, within, type Found } from './text.ts';

/** A tyre's size. What the text lacks is left out. */
export interface TyreSize {
  widthMm: number;
  /** The sidewall's height as a percentage of the width. */
  aspect?: number;
  rimIn?: number;
  /** The overall diameter of a flotation size, such as 35×12.50R17. */
  overallIn?: number;
  /** The width of a size that states it in inches. */
  widthIn?: number;
  loadIndex?: number;
  /** The lower index that applies when the tyre is one of a pair. */
  twinLoadIndex?: number;
  /** A letter, or `(Y)` for over 300 km/h. */
  speedRating?: string;
  extraLoad?: true;
  /** Passenger car, light truck, trailer or temporary spare. */
  service?: 'P' | 'LT' | 'ST' | 'T';
}

const START = String.raw`(?<!\d|\d\.)`;
/** A shorter form must not be the tail of another figure, as `135 R17` is of `6x135 R17`. */
const WORD_START = String.raw`(?<![\d./]|[\dJ"] ?X ?)(?<=^|[^A-Z]|\b(?:P|LT|ST|T))`;
const END = String.raw`(?!\d|\.\d)`;
const RIM = String.raw`(\d\d(?:\.[35])?)${END}`;
/** `P` stands here for the Cyrillic letter that sounds like R. */
const CONSTRUCTION = String.raw`(?:C|LT)? ?/?-? ?(?:[ZYWVHST] ?)?(?:RF?|[PDB]) ?-?`;
/** Without a letter before it, a number that begins a wheel's size is not the tyre's rim. */
const ANY_RIM = String.raw`(?:${CONSTRUCTION}${RIM}|(?: ?[/X-] ?| )${RIM}(?!"? ?J? ?X ?\d))`;

const isRim = (rimIn: number) => within(rimIn, 8, 34);
const isWidth = (widthMm: number) => within(widthMm, 100, 455) && widthMm % 5 === 0;
const isAspect = (aspect: number) => within(aspect, 20, 95) && (aspect % 5 === 0 || aspect === 82);
const inInches = (widthIn: number) => ({ widthMm: hundredths(widthIn * 25.4), widthIn });

type Form = readonly [pattern: RegExp, read: (match: RegExpExecArray) => TyreSize | undefined];
const form = (source: string, read: Form[1]): Form => [new RegExp(source, 'g'), read];

/** The forms of a size, the surest first. */
const FORMS: readonly Form[] = [
  // 225/45R17. In `D270 20x10`, the first number names a wheel's design.
  form(
    String.raw`${START}(\d{3})(?: ?[/\\X] ?|(?: ?- ?| )(?!\d\d ?X))(\d\d)${ANY_RIM}`,
    ([, width, profile, lettered, bare]) => {
      const [widthMm, aspect, rimIn] = [Number(width), Number(profile), Number(lettered ?? bare)];
      return isWidth(widthMm) && isAspect(aspect) && isRim(rimIn) ? { widthMm, aspect, rimIn } : undefined;
    },
  ),
  // 35x12.50R17
  form(String.raw`${START}(\d\d(?:\.\d)?)"? ?(?:X/?|/) ?(\d\d?(?:\.\d\d?)?)"?${ANY_RIM}`, (match) => {
    const [, overall, width = '', lettered, bare] = match;
    const [overallIn, widthIn, rimIn] = [Number(overall), Number(width), Number(lettered ?? bare)];
    // 22x10-12 is a wheel with its offset.
    const sure = lettered !== undefined || overallIn > 26 || width.endsWith('.50');
    const sound = overallIn <= 54 && within(widthIn, 5, 22) && isRim(rimIn) && overallIn - rimIn >= 6;
    return sure && sound ? { ...inInches(widthIn), overallIn, rimIn } : undefined;
  }),
  // 195R15
  form(String.raw`${WORD_START}([12]\d5)${CONSTRUCTION}${RIM}`, ([, width, rim]) => {
    const [widthMm, rimIn] = [Number(width), Number(rim)];
    return widthMm >= 125 && isRim(rimIn) ? { widthMm, rimIn } : undefined;
  }),
  // 265/35
  form(String.raw`${WORD_START}([1-3]\d5) ?/ ?(\d\d)${END}`, ([, width, profile]) => {
    const [widthMm, aspect] = [Number(width), Number(profile)];
    return widthMm >= 125 && isAspect(aspect) ? { widthMm, aspect } : undefined;
  }),
  // 7.50R16, 9.00-20 and 11R22.5
  form(String.raw`${WORD_START}(\d\d?\.\d\d?|\d\d?(?=[RP]\d\d\.5))(?:${CONSTRUCTION}|-)${RIM}`, ([, width, rim]) => {
    const [widthIn, rimIn] = [Number(width), Number(rim)];
    return within(widthIn, 4, 24) && within(rimIn, 8, 42) ? { ...inInches(widthIn), rimIn } : undefined;
  }),
  // 35x12.5, which is larger than any wheel
  form(String.raw`${START}([2-5]\d)"? ?X ?(\d\d?(?:\.\d\d?)?)${END}`, ([, overall, width = '']) => {
    const [overallIn, widthIn] = [Number(overall), Number(width)];
    const least = width.endsWith('.50') ? 27 : width.endsWith('.5') ? 31 : 33;
    return within(overallIn, least, 54) && within(widthIn, 7, 22) ? { ...inInches(widthIn), overallIn } : undefined;
  }),
];

/** The tyre sizes in a normalised text, the surest first, and the text with them masked. */
export function findTyres(text: string): { tyres: Found<TyreSize>[]; rest: string } {
  let [tyres, rest]: [Found<TyreSize>[], string] = [[], text];
  for (const [pattern, read] of FORMS) {
    const found = findAll(rest, pattern, read);
    [tyres, rest] = [tyres.concat(found), masked(rest, found, MARKS.tyre)];
  }
  return { tyres, rest };
}

type Ratings = Pick<TyreSize, 'loadIndex' | 'twinLoadIndex' | 'speedRating'>;

/** The letter must stand alone, because `M/T`, `M+S` and `H2` are no ratings. */
const RATINGS =
  /(?<![\p{L}\d./-])(\()?(\d{2,3})(?:[/-](\d{2,3}))?(?!\d|\.\d)(?:( ?)(\()?([JKLMNPQRSTUHVWY])(?=XL|[^\p{L}\d/+&-]|$))?/gu;
/** What may stand between a size and a rating that could otherwise be part of a model's name. */
const BEFORE_RATINGS = /^ ?(?:C|LT|XL)? ?$/;

function readRatings(after: string): Ratings | undefined {
  const found = findAll(after, RATINGS, (match): Ratings | undefined => {
    const [whole, bracket, first, second, space, inner, letter] = match;
    const indexes = [first, second].filter((index) => index !== undefined).map(Number);
    const [loadIndex, twinLoadIndex] = [Math.max(...indexes), Math.min(...indexes)];
    if (twinLoadIndex < 40 || loadIndex > 170 || loadIndex - twinLoadIndex > 6) return undefined;
    const adjoins = match.index <= 4 && BEFORE_RATINGS.test(after.slice(0, match.index));
    const ends = !/[\p{L}"]/u.test(after.charAt(match.index + whole.length));
    if (!(second ?? (letter && !space)) && !(adjoins && ends)) return undefined;
    return {
      loadIndex,
      ...(second && { twinLoadIndex }),
      ...(letter && { speedRating: letter === 'Y' && (bracket ?? inner) ? '(Y)' : letter }),
    };
  });
  return (found.find(({ value }) => value.speedRating) ?? found[0])?.value;
}

function readService(before: string, after: string): TyreSize['service'] {
  const prefix = /\b(?:(LT|ST) ?|([PT]))$/.exec(before.slice(-4));
  const letters = prefix?.[1] ?? prefix?.[2] ?? (/\bLT\b/.test(after) ? 'LT' : undefined);
  return (['P', 'LT', 'ST', 'T'] as const).find((service) => service === letters);
}

/**
 * Finds a tyre's size anywhere in a text, or returns `undefined`.
 *
 * @example
 * parseTyreSize('225/45ZR17 94Y'); // { widthMm: 225, aspect: 45, rimIn: 17, loadIndex: 94, speedRating: 'Y' }
 */
export function parseTyreSize(text: string): TyreSize | undefined {
  const plain = normalised(text);
  const { tyres, rest } = findTyres(plain);
  const [tyre] = tyres;
  if (!tyre) return undefined;
  // The ratings of a second size are not this one's.
  const [after = ''] = rest.slice(tyre.end).split(MARKS.tyre, 1);
  const speedRating = /[YWVHST](?= ?R)/.exec(plain.slice(tyre.start, tyre.end).replace('LT', ''))?.[0];
  const service = readService(rest.slice(0, tyre.start), after);
  return {
    ...tyre.value,
    ...(speedRating && { speedRating }),
    ...readRatings(after.replace(/^(?:C|LT|XL)(?=\d)/, '$& ')),
    ...(/(?:\b|\d[A-Z]?)XL(?![A-Z])|\bEXTRA LOAD\b|\bREINF/.test(after) && { extraLoad: true }),
    ...(service && { service }),
  };
}

/** A size that states no aspect ratio means 82% in millimetres, as 195R15 does, and 100% in inches, as 7.50R16 does. */
export function aspectOf({ aspect, widthIn }: TyreSize): number {
  return aspect ?? (widthIn ? 100 : 82);
}
