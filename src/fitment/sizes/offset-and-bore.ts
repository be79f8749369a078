/** Reads a wheel's offset and centre bore, with their labels or by their place among the other figures. */
import { findAll, hundredths, MARKS, masked, normalised, within, type Found } from './text.ts';

const END = String.raw`(?!\d|\.\d)`;
const NUMBER = String.raw`\d{1,3}(?:\.\d{1,2})?${END}`;
const SIGNED = String.raw`(?:[+-] ?)?${NUMBER}`;
const CHOICES = String.raw`(?:/(?:ET)?[+-]?\d{1,2}${END}){0,3}`;
const ANY_MARK = `[${Object.values(MARKS).join('')}]`;
/** A number with one of these after it counts or measures something else. */
const NOT_COUNTING = String.raw`(?!["%]|(?: ?MM)?[ -]?(?:SPOKE|LUG|BOLT|STUD|HOLE|WHEEL|RIM|PC|PIECE|SPACER|ADAPT|LIP|LB|KG|DROP|LIFT|X\b))`;

const global = (source: string) => new RegExp(source, 'g');

const LABELLED_OFFSET = global(String.raw`(?<![A-WYZ])(?:ET|OFFSET(?:-(?=-))?|OFF)[.:=]? ?(${SIGNED}${CHOICES})`);
const OFFSET_THEN_LABEL = global(String.raw`(?<![A-Z\d.+-])([+-]?${NUMBER})(?: ?MM)? ?(?:ET|OFFSET)\b`);
const THIRD_FIGURE = global(String.raw`(?<=${MARKS.size}) ?X ?([+-]?${NUMBER})(?! ?X)`);
const SIGNED_OFFSET = global(
  String.raw`(?<=^|[ (,/']|${ANY_MARK})((?:\+ ?|-)\d{1,3}(?:\.5)?${END}${CHOICES})${NOT_COUNTING}`,
);
const OFFSET_IN_MM = global(String.raw`(?<![A-Z\d.-])(\d{1,2})${NOT_COUNTING} ?MM\b`);
const BARE_OFFSET = global(
  String.raw`(?<=(?:${MARKS.pattern}|\bBLANK),? )(\d{1,2})${NOT_COUNTING}(?=[ ,]|$)|(?<=${MARKS.size},? )(\d{1,2})(?=$|,| WITH\b| ${ANY_MARK})`,
);
const BACKSPACE = global(
  String.raw`(?<![\d.])(\d(?:\.\d{1,3})?)"? ?(?:B/?S\b|BACK ?SPAC)|\b(?:B/?S|BACK ?SPAC(?:E|ING)):? ?(\d(?:\.\d{1,3})?)${END}`,
);

const LABELLED_BORE = global(
  String.raw`(?<![A-Z])(?:DIA|CB|NB|MZ|ML|BORE|HUB|Ø|ЦO)[.:=]? ?-?(${NUMBER})|(?<![A-Z\d.])(${NUMBER})(?: ?MM)? ?(?:CB|BORE|HUB)\b`,
);
/** A whole number alone in brackets, as in `(D129)`, is a shop's code. */
const BORE_AFTER_D = global(String.raw`(?<![A-Z]|\((?=D\d+\)))D[.:=-]? ?(${NUMBER})`);
const DECIMAL_BORE = global(String.raw`(?<=[ (,/])(\d{2,3}\.\d{1,2})${END}${NOT_COUNTING}(?=MM|[ ),]|$)`);
const WHOLE_BORE = global(
  String.raw`(?<=[${MARKS.pattern}${MARKS.figure}],? )(\d{2,3})${END}${NOT_COUNTING}(?=MM|[ ,]|$)`,
);

/** No car's bore is smaller, so an unlabelled number below this is an offset. */
const SMALLEST_BORE_MM = 54;
const isOffset = (mm: number) => within(mm, -300, 200);
const isBore = (mm: number) => within(mm, 40, 290);

function findOffsets(text: string, pattern: RegExp, most = Infinity): Found<number[]>[] {
  return findAll(text, pattern, ([, first, second]) => {
    const choices = (first ?? second ?? '').split('/').map((one) => Number(one.replace(/ |ET/g, '')) + 0);
    return choices.every((mm) => isOffset(mm) && mm <= most) ? choices : undefined;
  });
}

function findBores(text: string, pattern: RegExp, least = 0, most = Infinity): Found<number>[] {
  return findAll(text, pattern, ([, first, second]) => {
    const mm = Number(first ?? second);
    return isBore(mm) && within(mm, least, most) ? mm : undefined;
  });
}

/** The offset of a wheel whose backspacing, from its inner edge to its mounting face, is given in inches. */
export function offsetFromBackspace(backspaceIn: number, widthIn: number): number {
  return Math.round((backspaceIn - widthIn / 2 - 0.5) * 25.4) + 0;
}

/** The offsets and the bore in a normalised text whose sizes and patterns are masked. */
export function readOffsetAndBore(text: string, widthIn?: number): { offsets?: number[]; boreMm?: number } {
  let rest = text;
  const take = <Value>(found: Found<Value>[]) => {
    rest = masked(rest, found, MARKS.figure);
    return found[0]?.value;
  };
  // Before the figures, `D130` may be the name of a design, unless it has decimals.
  const firstFigure = Math.max(0, text.search(new RegExp(ANY_MARK)));
  const isAfterD = ({ start, value }: Found<number>) => start >= firstFigure || !Number.isInteger(value);

  let offsets = take(findOffsets(rest, LABELLED_OFFSET));
  let boreMm = take(findBores(rest, LABELLED_BORE)) ?? take(findBores(rest, BORE_AFTER_D).filter(isAfterD));
  const backspaceIn = take(findAll(rest, BACKSPACE, ([, first, second]) => Number(first ?? second)));
  offsets ??=
    take(findOffsets(rest, OFFSET_THEN_LABEL)) ??
    take(findOffsets(rest, THIRD_FIGURE)) ??
    take(findOffsets(rest, SIGNED_OFFSET, 130));
  if (rest.includes(MARKS.pattern)) {
    const afterPattern = rest.indexOf(MARKS.pattern);
    boreMm ??= take(findBores(rest, DECIMAL_BORE, SMALLEST_BORE_MM, 135).filter(({ start }) => start > afterPattern));
  }
  const most = boreMm === undefined ? SMALLEST_BORE_MM - 1 : 99;
  offsets ??= take(findOffsets(rest, OFFSET_IN_MM, most)) ?? take(findOffsets(rest, BARE_OFFSET, most));
  if (offsets && rest.includes(MARKS.pattern)) boreMm ??= take(findBores(rest, WHOLE_BORE, SMALLEST_BORE_MM, 135));
  if (backspaceIn && widthIn) offsets ??= [offsetFromBackspace(backspaceIn, widthIn)];
  return { offsets, boreMm };
}

const LONE_NUMBER = new RegExp(String.raw`^'?(${SIGNED})(?: ?MM\.?)?$`);
const loneNumber = (text: string) =>
  Number(LONE_NUMBER.exec(text.replace(/(?<=\.\d\d)0{1,4}$/, ''))?.[1]?.replace(' ', ''));

/**
 * Reads a field that holds only an offset, in millimetres. Of two choices it returns the first.
 *
 * @example
 * parseOffset('ET -24'); // -24
 */
export function parseOffset(text: string): number | undefined {
  const plain = normalised(text);
  // In a shop's tag, the first dash only joins the words.
  const mm = loneNumber(plain.replace(/^OFFSET-/, ''));
  if (!Number.isNaN(mm)) return isOffset(mm) ? mm + 0 : undefined;
  return readOffsetAndBore(plain.replace(/^(?=\d\d?\/)/, '+')).offsets?.[0];
}

/**
 * Reads a field that holds only a centre bore, and returns it in millimetres. Feeds write 0 or 999 for an unknown bore,
 * and those give `undefined`.
 *
 * @example
 * parseBore('DIA58,6'); // 58.6
 */
export function parseBore(text: string): number | undefined {
  const plain = normalised(text);
  const figure = loneNumber(plain.replace(/"$/, ''));
  if (Number.isNaN(figure)) return readOffsetAndBore(plain).boreMm;
  const mm = within(figure, 2, 7) ? hundredths(figure * 25.4) : figure;
  return isBore(mm) ? mm : undefined;
}
