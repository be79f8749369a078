/** Looks for a row's size in all its places, the surest first, and says where they disagree. */
import { cached } from '../../catalog/indexes.ts';
import { formatBoltPatterns } from '../../fitment/sizes/format.ts';
import type { BoltPattern } from '../../fitment/sizes/patterns.ts';
import { parseTyreSize } from '../../fitment/sizes/tyre-size.ts';
import { parseWheelFigures, parseWheelSize } from '../../fitment/sizes/wheel-size.ts';
import { FIELDS, type Values } from '../columns/fields.ts';
import { kindNamedIn } from '../text/kinds.ts';
import { oneLine } from '../text/words.ts';
import { offsetByBackspace, tyreFiguresIn, wheelFiguresIn, type TyreFigures, type WheelFigures } from './figures.ts';
import type { OptionReader } from './options.ts';
import { agreedFigures, phrasesIn, type Phrase } from './prose.ts';

/** At most one of them has figures beyond the rim's diameter. */
export interface Figures {
  wheel: WheelFigures;
  tyre: TyreFigures;
}

export type Warn = (message: string) => void;
type Source<Found> = readonly [place: string, figures: Found];

const RIM = ['diameterIn', 'widthIn'] as const;
const SECTION = ['widthMm', 'aspect', 'rimIn'] as const;
const LABELS = {
  diameterIn: 'diameter',
  widthIn: 'width',
  offsetMm: 'offset',
  boreMm: 'bore',
  patterns: 'bolt pattern',
  widthMm: 'width',
  aspect: 'aspect ratio',
  rimIn: 'rim diameter',
};
/** Names round a bore to whole millimetres. */
const BORE_TOLERANCE_MM = 1;
/** What a feed writes on purpose for a figure that it lacks. */
const UNKNOWN = /^(0+([.,]0+)?|999([.,]0+)?|0x0|blank|call|custom|tb[ad]|x+)$/i;

/** Rims go in tenths of an inch at the finest, as 15.3 does, and no tyre is made for any other. */
export const isWheel = ({ diameterIn, widthIn }: WheelFigures) =>
  /^\d+(\.\d)?$/.test(String(diameterIn)) && widthIn !== undefined;
export const isTyre = ({ widthMm, rimIn }: TyreFigures) => widthMm !== undefined && rimIn !== undefined;

function spelled(value: unknown): string {
  return Array.isArray(value)
    ? formatBoltPatterns((value as BoltPattern[]).toSorted((a, b) => a.circleMm - b.circleMm))
    : String(value);
}

/** Gives a copy of `known`, in which `other` fills the gaps. */
export function filled<Fields extends object>(known: Fields, other: Partial<Fields>): Fields {
  const all = { ...known };
  for (const key of Object.keys(other) as (keyof Fields)[]) all[key] ??= other[key] as Fields[keyof Fields];
  return all;
}

/** Fills each figure from the first place that has it. A place that gives another size fills nothing. */
function combined<Found extends object>(
  sources: readonly Source<Found>[],
  size: readonly (keyof Found)[],
  warn: Warn,
): Partial<Found> {
  const found: Partial<Found> = {};
  const places = new Map<keyof Found, string>();
  for (const [place, figures] of sources) {
    const keys = (Object.keys(figures) as (keyof Found)[]).filter((key) => figures[key] !== undefined);
    const differs = keys.filter((key) => {
      const [ours, theirs] = [found[key], figures[key]];
      if (ours === undefined || ours === theirs || !(key in LABELS)) return false;
      return key === 'boreMm'
        ? Math.abs(Number(ours) - Number(theirs)) > BORE_TOLERANCE_MM
        : spelled(ours) !== spelled(theirs);
    });
    for (const key of differs)
      warn(
        `The ${LABELS[key as keyof typeof LABELS]} is ${spelled(found[key])} in ${places.get(key)}, but ${spelled(figures[key])} in ${place}. The first was used.`,
      );
    if (differs.some((key) => size.includes(key))) continue;
    for (const key of keys.filter((other) => found[other] === undefined)) {
      found[key] = figures[key];
      places.set(key, place);
    }
  }
  return found;
}

/** An off-road tyre of 25x8-12 is spelled like a wheel with an offset. */
function asFlotationTyre({ diameterIn, widthIn = 0, offsetMm = 0, patterns }: WheelFigures): TyreFigures | undefined {
  const isSound = !patterns && diameterIn && offsetMm <= -8 && diameterIn + offsetMm >= 6;
  return isSound
    ? { overallIn: diameterIn, widthIn, widthMm: Math.round(widthIn * 254) / 10, rimIn: -offsetMm }
    : undefined;
}

export interface SizedRow {
  /** The row's own columns. */
  values: Values;
  /** The options whose names are known, and the text of the others. */
  options: { values: Values; others: string[] };
  /** The product's name, without its options. */
  name: string | undefined;
}

/** A variant's own options come before what its product says of all its variants. */
function sourcesOf<Found>(
  { values, options, name }: SizedRow,
  ofCells: (cells: Values) => Found,
  ofText: (text: string) => Found,
): Source<Found>[] {
  const text = (place: string, written = ''): Source<Found>[] =>
    /\p{N}/u.test(written) ? [[place, ofText(written)]] : [];
  return [
    ['its options', ofCells(options.values)],
    ...text('its options', options.values.size),
    ...text('its options', options.others.join(' ')),
    ['its columns', ofCells(values)],
    ...text('its size', values.size),
    ...text('its name', name),
    ...(name ? [] : text('its model', values.model)),
  ];
}

/** A staggered set has two sizes, as in `19x8.5 / 19x9.5` or `8.5/9.5x19`. */
function hasSeveralRims(text = ''): boolean {
  const rims =
    text.match(/(?<![\d.,])(?:[12]\d ?[x×*] ?\d\d?(?:[.,]\d\d?)?|\d\d?(?:[.,]\d\d?)? ?J? ?[x×*] ?[12]\d)(?!\d)/gi) ??
    [];
  const sizes = new Set(rims.length > 1 ? rims.map((rim) => JSON.stringify(parseWheelSize(rim))).filter(Boolean) : []);
  return sizes.size > 1 || /(?<![\d.,x×*])\d\d?(?:[.,]\d)?J?\/\d\d?(?:[.,]\d)?J? ?[x×*] ?[12]\d(?!\d)/i.test(text);
}

function warnOfUnread(values: Values, wheel: WheelFigures, warn: Warn): void {
  const figures = { offset: wheel.offsetMm, pattern: wheel.patterns, bore: wheel.boreMm };
  for (const field of ['offset', 'pattern', 'bore'] as const) {
    const cell = values[field];
    if (cell && figures[field] === undefined && !UNKNOWN.test(cell))
      warn(`The ${FIELDS[field].toLowerCase()} "${oneLine(cell, 40)}" could not be read, so it is left unknown.`);
  }
  const choices = wheel.offsetsMm ?? values.offset?.match(/^[+-]?\d+ ?\/ ?[+-]?\d+$/);
  if (choices) warn(`It offers several offsets, of which ${wheel.offsetMm} was used.`);
}

export class SizeReader {
  readonly #options: OptionReader;
  /** The variants of a product follow each other and share its text, so only the latest few are kept. */
  readonly #phrases = new Map<string, Phrase[]>();

  constructor(options: OptionReader) {
    this.#options = options;
  }

  read(row: SizedRow, warn: Warn): Figures {
    const values = { ...row.values, ...row.options.values };
    const [ofWheel, ofTyre]: [string[], string[]] = [[], []];
    let wheel: WheelFigures = combined(sourcesOf(row, wheelFiguresIn, parseWheelFigures), RIM, (text) =>
      ofWheel.push(text),
    );
    let tyre: TyreFigures = combined(
      sourcesOf<TyreFigures>(row, tyreFiguresIn, (text) => parseTyreSize(text) ?? {}),
      SECTION,
      (text) => ofTyre.push(text),
    );
    if (!isWheel(wheel) && !isTyre(tyre)) tyre = this.#completed(tyre, 'tyre', SECTION, values);
    if (isWheel(wheel) || !isTyre(tyre)) {
      wheel.offsetMm ??= offsetByBackspace(values, wheel.widthIn);
      const lacks = !isWheel(wheel) || [wheel.offsetMm, wheel.patterns, wheel.boreMm].includes(undefined);
      if (lacks) wheel = this.#completed(wheel, 'wheel', RIM, values);
    }

    const named = kindNamedIn(`${values.type ?? ''} ${row.name ?? ''}`);
    if (isWheel(wheel) && named === 'tyre' && !isTyre(tyre)) tyre = asFlotationTyre(wheel) ?? tyre;
    if (isWheel(wheel) && isTyre(tyre)) {
      // The columns of a 35x12.50R17 tyre hold a width and a diameter that a wheel could have.
      const isOneSize = tyre.widthIn === wheel.widthIn;
      const kind = isOneSize ? 'tyre' : (named ?? 'wheel');
      if (!isOneSize) warn(`It has the sizes of a wheel and of a tyre, and was imported as the ${kind} alone.`);
      [wheel, tyre] = kind === 'tyre' ? [{}, tyre] : [wheel, {}];
    }
    for (const message of isTyre(tyre) ? ofTyre : ofWheel) warn(message);
    if (isTyre(tyre)) return { wheel: {}, tyre };
    warnOfUnread(values, wheel, warn);
    if (isWheel(wheel) && [values.size, row.name].some(hasSeveralRims))
      warn(`It names several sizes, of which ${wheel.diameterIn}×${wheel.widthIn} was used.`);
    return { wheel, tyre: isWheel(wheel) ? {} : tyre };
  }

  #completed<Kind extends keyof Phrase>(
    known: Phrase[Kind],
    kind: Kind,
    size: readonly (keyof Phrase[Kind])[],
    { tags, description }: Values,
  ): Phrase[Kind] {
    let figures = known;
    for (const text of [tags, description]) {
      if (!text) continue;
      if (this.#phrases.size > 1000) this.#phrases.clear();
      const phrases = cached(this.#phrases, text, () => phrasesIn(text, this.#options));
      figures = filled(
        figures,
        agreedFigures(
          phrases.map((phrase) => phrase[kind]),
          figures,
          size,
        ),
      );
    }
    return figures;
  }
}
