/** Finds figures in a product's tags or description, which may speak of all its sizes at once. */
import { parseTyreSize } from '../../fitment/sizes/tyre-size.ts';
import { parseWheelFigures } from '../../fitment/sizes/wheel-size.ts';
import { tyreFiguresIn, wheelFiguresIn, type TyreFigures, type WheelFigures } from './figures.ts';
import type { OptionReader } from './options.ts';

const MOST_PHRASES = 60;
const ENTITIES: Record<string, string> = {
  amp: '&',
  quot: '"',
  '#34': '"',
  times: '×',
  '#215': '×',
  minus: '-',
  prime: '"',
};
/** `Offset: 35`, or a tag such as `offset--12` or `width_8.5`. */
const LABELLED = /^([\p{L} ()]{1,30}?)(?::\s*|[_=-])(.{1,40})$/u;

export interface Phrase {
  wheel: WheelFigures;
  tyre: TyreFigures;
}

/** Drops the markup of a description. The cells of a table's row become a label and its value. */
export function plainText(html: string): string {
  return html
    .replaceAll(/<\/t[dh]>\s*<t[dh][^<>]*>/gi, ': ')
    .replaceAll(/<\/?(?:p|br|li|tr|div|h\d)\b[^<>]*>/gi, '\n')
    .replaceAll(/<[^<>]*>/g, '')
    .replaceAll(
      /&(#?\w{1,8});/g,
      (_, name: string) => (Object.hasOwn(ENTITIES, name.toLowerCase()) && ENTITIES[name.toLowerCase()]) || ' ',
    )
    .replaceAll('::', ':');
}

function phraseOf(text: string, options: OptionReader): Phrase {
  const [, label, value] = LABELLED.exec(text) ?? [];
  const { values } = options.read(label && value ? [[label, value]] : []);
  if (Object.keys(values).length > 0 && !values.size)
    return { wheel: wheelFiguresIn(values), tyre: tyreFiguresIn(values) };
  const wheel = parseWheelFigures(text);
  // In a sentence, a number of millimetres may measure anything.
  const isOffset = wheel.diameterIn !== undefined || /offset|(?<!\p{L})ET(?!\p{L})/iu.test(text);
  return { wheel: isOffset ? wheel : { ...wheel, offsetMm: undefined }, tyre: parseTyreSize(text) ?? {} };
}

export function phrasesIn(text: string, options: OptionReader): Phrase[] {
  const phrases = plainText(text)
    .split(/[\n;|]|[,.] |,(?=\D)| (?:and|or|und|oder) /)
    .filter((phrase) => /\d/.test(phrase));
  return phrases.slice(0, MOST_PHRASES).map((phrase) => phraseOf(phrase.trim(), options));
}

/** Gives the figures on which all the phrases about a size agree. Those about another size do not count. */
export function agreedFigures<Figures extends object>(
  all: readonly Figures[],
  known: Figures,
  size: readonly (keyof Figures)[],
): Partial<Figures> {
  const isAbout = (figures: Figures) =>
    size.every((key) => figures[key] === undefined || known[key] === undefined || figures[key] === known[key]);
  const [agreed, disputed]: [Partial<Figures>, (keyof Figures)[]] = [{}, []];
  for (const figures of all.filter(isAbout)) {
    for (const key of Object.keys(figures) as (keyof Figures)[]) {
      agreed[key] ??= figures[key];
      if (figures[key] !== undefined && JSON.stringify(agreed[key]) !== JSON.stringify(figures[key]))
        disputed.push(key);
    }
  }
  if (size.some((key) => disputed.includes(key))) return {};
  for (const key of disputed) delete agreed[key];
  return agreed;
}
