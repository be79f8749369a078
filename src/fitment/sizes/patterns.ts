/** Reads bolt patterns, in millimetres or inches, and snaps their circles to the ones that are made. */
import { findAll, normalised, within, type Found } from './text.ts';

export interface BoltPattern {
  count: number;
  circleMm: number;
}

const CIRCLES_MM = [
  95.25, 98, 100, 101.6, 105, 108, 110, 112, 114.3, 115, 118, 120, 120.65, 125, 127, 128, 130, 132, 135, 137, 139.7,
  150, 156, 160, 165.1, 170, 180, 200, 205, 210, 222.25, 225, 275, 285.75, 335,
];
const CUT_SHORT = new Map([
  [114, 114.3],
  [139, 139.7],
  [165, 165.1],
]);
/** This is tight, because 120 and 120.65 are different patterns, and so are 114.3 and 115. */
const TOLERANCE_MM = 0.15;
const LARGEST_INCH_CIRCLE = 9;

/** The circle that a number in millimetres or inches stands for, if it is one that is made. */
function knownCircle(figure: number): number | undefined {
  const mm = figure <= LARGEST_INCH_CIRCLE ? figure * 25.4 : figure;
  return CUT_SHORT.get(mm) ?? CIRCLES_MM.find((circle) => Math.abs(circle - mm) <= TOLERANCE_MM);
}

const CIRCLE = String.raw`(?:\d{2,3}(?:\.\d{1,2})?(?!\d|\.\d)|\d(?:\.\d{1,2})?(?!\d|\.\d|[X/-]\d\d| X \d))(?:"| ?MM)?`;
const PATTERN = new RegExp(String.raw`(?<!\d|\d\.)([3-8]|10)(H? ?X ?|[H/-])(${CIRCLE})`, 'g');
const FURTHER_CIRCLE = new RegExp(String.raw` ?[/&] ?(${CIRCLE})`, 'y');
const MOST_CIRCLES = 4;

function firstCircle(count: number, sign: string, figure: number, alone: boolean): number | undefined {
  const crossed = sign.includes('X');
  if (figure > LARGEST_INCH_CIRCLE) {
    return knownCircle(figure) ?? (crossed && within(figure, 90, 340) ? figure : undefined);
  }
  // Among other words, `4x4` is a kind of vehicle, `10x5` is a wheel and `5-5` could be anything.
  return alone || (crossed && count < 10 && figure !== 4) ? knownCircle(figure) : undefined;
}

/** The patterns in a normalised text. `alone` says that the text holds nothing else, so that doubtful forms count. */
export function findPatterns(text: string, alone = false): Found<BoltPattern[]>[] {
  const found = findAll(text, PATTERN, ([, bolts = '', sign = '', circle = '']) => {
    const count = Number(bolts);
    const circleMm = firstCircle(count, sign, parseFloat(circle), alone);
    return circleMm === undefined ? undefined : [{ count, circleMm }];
  });
  for (const [index, one] of found.entries()) {
    const [limit, count] = [found[index + 1]?.start ?? text.length, one.value[0]?.count ?? 0];
    while (one.value.length < MOST_CIRCLES) {
      FURTHER_CIRCLE.lastIndex = one.end;
      const circleMm = knownCircle(parseFloat(FURTHER_CIRCLE.exec(text)?.[1] ?? ''));
      if (circleMm === undefined || FURTHER_CIRCLE.lastIndex > limit) break;
      one.value.push({ count, circleMm });
      one.end = FURTHER_CIRCLE.lastIndex;
    }
  }
  return found;
}

/** Each pattern once, in the order of the text. */
export function distinctPatterns(found: readonly Found<BoltPattern[]>[]): BoltPattern[] {
  const patterns = found.flatMap(({ value }) => value);
  return [...new Map(patterns.map((pattern) => [`${pattern.count}x${pattern.circleMm}`, pattern])).values()];
}

/**
 * Reads a field that holds only bolt patterns. The list is empty if it names none, as `BLANK` and `0x0` do.
 *
 * @example
 * parseBoltPatterns('6X135/5.5'); // [{ count: 6, circleMm: 135 }, { count: 6, circleMm: 139.7 }]
 */
export function parseBoltPatterns(text: string): BoltPattern[] {
  return distinctPatterns(findPatterns(normalised(text), true));
}
