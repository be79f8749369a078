/** Names the design that a product shares with its other sizes and finishes, which the app shows as one card. */
import { isFinishWord } from './likeness.ts';
import type { Product } from './products/product.ts';
import { foldText } from './text/words.ts';

/** Finds the figures of a size in a name. What is left of a name is only a label, so this need not be exact. */
const FIGURES = new RegExp(
  [
    String.raw`(?:LT|P|[RРP])?\d{1,3}(?:[.,]\d+)?["″]? ?J{0,2} ?[x×хХ*/] ?\d[\d.,]*(?:[x×хХ*/-]\d[\d.,]*)*(?:["″]|J{1,2}| ?Z?[RРD]-?\d[\d.,]*[CС]?)?`,
    String.raw`(?:[EЕ][TТ]|CB|DIA|PCD|LK|NB|ML) ?[+-]? ?\d[\d.,x×*/]*`,
    String.raw`\d\d?[.,]\d\d?-\d\d|\d{6,}|\d\d?PR|[SX]L[\d.]*`,
    String.raw`D\d{2,3}[.,]\d`,
    String.raw`(?:\d{3} ?)?[RР]-?[12]\d(?:[.,]5)?[CС]?`,
    String.raw`\(?\d{2,3}(?:/\d{2,3})?[H-WYНТ]\)?`,
    String.raw`[+−-]\d{1,3}(?:mm)?|\d+(?:[.,]\d+)?(?:mm|["″])|\d{2,3}[.,]\d+|H2`,
  ]
    .map((source) => String.raw`(?<![\p{L}\d-])(?:${source})(?![\p{L}\d])`)
    .join('|'),
  'giu',
);

function withoutSize({ name = '', finish, wheel, sku, brand = '' }: Product): string {
  const words = name
    .replace(finish ?? '', ' ')
    .replaceAll(FIGURES, ' ')
    .split(' ');
  const isFigure = (word: string) => word === sku || Number(word) === wheel.offsetMm || Number(word) === wheel.boreMm;
  // A brand may have a colour in its name, and comes first.
  const isFinish = (word: string, at: number) =>
    at > 0 && !brand.includes(word) && wheel.diameterIn !== undefined && isFinishWord(word);
  const kept = words
    .filter((word) => /[\p{L}\d]/u.test(word))
    .filter((word, at) => !isFigure(word) && !isFinish(word, at));
  return kept.join(' ').replace(/[,;]$/, '');
}

export function designNameOf(product: Product): string | undefined {
  const { brand = '', model, title } = product;
  const own = model ?? withoutSize({ ...product, name: title ?? product.name });
  if (!own) return undefined;
  const [firstWord = ''] = foldText(brand).split(' ');
  return !brand || foldText(own).includes(firstWord) || (title && !model) ? own : `${brand} ${own}`;
}
