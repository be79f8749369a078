/**
 * Brings the many spellings of a size to one alphabet. Spaces are collapsed here, so the readers' patterns need no
 * unbounded repeat, and their cost is linear in the text's length.
 */

/** These Cyrillic capitals look like the Latin ones at the same places. */
const CYRILLIC = 'АВЕКМНОРСТУХ';
const LATIN = 'ABEKMHOPCTYX';

/** A comma is a decimal mark unless what follows it begins another figure, as in `5x120,5x130` or `18x8,19x9`. */
const DECIMAL_COMMA = /(?<![\d.]\.\d|\.\d\d)(?<=\d)\\?,(?=\d\d?(?!\d|\.\d))(?!\dX\d{3}|(?!00|25|50|75)\d\dX)/g;

/** The text in capitals, with `X` for any sign of multiplication, `"` for inches, `-` for any dash and `.` for decimals. */
export function normalised(text: string): string {
  return text
    .replaceAll('½', '.5')
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[А-Х]/g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter)
    .replace(/[\s_]+/g, ' ')
    .replace(/[×✕✖⨯*]/g, 'X')
    .replace(/[‐-―−]/g, '-')
    .replace(/(?<=\d) ?(?:′′|''|[”“"]|IN(?:CH(?:ES)?)?\b|ZOLL\b)/g, '"')
    .replace(DECIMAL_COMMA, '.')
    .trim();
}

/** A figure that was read, and where it stands in the normalised text. */
export interface Found<Value> {
  value: Value;
  start: number;
  end: number;
}

/** Every match of a global pattern that `read` accepts. A refused match hides nothing: the search resumes inside it. */
export function findAll<Value>(
  text: string,
  pattern: RegExp,
  read: (match: RegExpExecArray) => Value | undefined,
): Found<Value>[] {
  const found: Found<Value>[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const value = read(match);
    if (value === undefined) pattern.lastIndex = match.index + 1;
    else found.push({ value, start: match.index, end: match.index + match[0].length });
  }
  return found;
}

/** Overwrites what was found with a mark, so that its numbers are not read again. All else keeps its place. */
export function masked(text: string, found: readonly Found<unknown>[], mark: string): string {
  let [result, from] = ['', 0];
  for (const { start, end } of found) {
    result += text.slice(from, start) + mark.repeat(end - start);
    from = end;
  }
  return result + text.slice(from);
}

/** The marks that `masked` leaves. They are for private use in Unicode, so they mean nothing in a shop's text. */
export const MARKS = { tyre: '\uE000', size: '\uE001', pattern: '\uE002', figure: '\uE003' } as const;

export const within = (value: number, least: number, most: number): boolean => value >= least && value <= most;

export const hundredths = (value: number): number => Math.round(value * 100) / 100 + 0;
