/** Tells from a header's words which fields its column may hold. */
import { cached } from '../../catalog/indexes.ts';
import { foldText } from '../text/words.ts';
import { FIELD_NAMES, type Field } from './fields.ts';
import { COST, FILLERS, HEADERS, RETAIL, TRADE, UNRELATED } from './vocabulary.ts';

const LONGEST_HEADER = 200;
/** Any other kind of price may be private, and the words for the rest occur in headers such as "Lug Type". */
const EXACT_ONLY = new Set<Field>(['price', 'salePrice', 'currency', 'type', 'model', 'tags', 'likeness', 'cartId']);

export interface Meaning {
  field: Field;
  /** Lower is better. */
  rank: number;
  /** The header only contains the field's name, so the cells must bear it out. */
  isLoose?: boolean;
}

/** The label of a Shopify metafield is the shop's own, so its key is read. WooCommerce writes `Meta: key`. */
function wordsOf(header: string): string[] {
  const [, metafield, meta] =
    /\.metafields\.[^.]+\.([^)]+)\)|^(?:variant )?meta(?:field)?: ?(?:[\w-]+\.)?([^[]+)/i.exec(header) ?? [];
  const spaced = (metafield ?? meta ?? header).replaceAll(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L}{2})(?=\d)/gu, ' ');
  return foldText(spaced.replace('#', ' number ')).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

let index: { meanings: Map<string, Meaning[]>; fillers: Set<string> } | undefined;

function buildIndex() {
  const meanings = new Map<string, Meaning[]>();
  for (const field of FIELD_NAMES) {
    for (const [rank, name] of HEADERS[field].split(',').entries())
      cached(meanings, wordsOf(name).join(''), () => []).push({ field, rank });
  }
  return { meanings, fillers: new Set(wordsOf(FILLERS)) };
}

/** A cost is never read. A trade price is read only if the user chooses it. */
export function privacyOf(header: string): 'cost' | 'trade' | undefined {
  const words = `${wordsOf(header).join(' ')} ${foldText(header).replaceAll('_', ' ')}`;
  if (COST.test(words)) return 'cost';
  const isPriced = !/weight|gewicht|waga|sku|code|number|\bno\b|name/.test(words);
  return isPriced && (TRADE.test(words) || / опт /.test(` ${words} `)) && !RETAIL.test(words) ? 'trade' : undefined;
}

export function isUnrelated(header: string): boolean {
  return UNRELATED.test(wordsOf(header).join(' '));
}

export function meaningsOf(header: string): Meaning[] {
  if (header.length > LONGEST_HEADER || privacyOf(header)) return [];
  const { meanings, fillers } = (index ??= buildIndex());
  const words = wordsOf(header);
  if (isUnrelated(header)) return [];
  const bare = words.filter((word) => !fillers.has(word));
  const exact = [words, bare].map((some) => meanings.get(some.join('')) ?? []);
  if (exact.some((found) => found.length > 0)) return exact.flat();

  if (RETAIL.test(words.join(' '))) return [{ field: 'price', rank: 100, isLoose: true }];
  const parts = [...bare, ...bare.slice(1).map((word, at) => bare[at] + word)].filter((part) => part.length > 1);
  const compounds = bare.map((word) => word.replace(/^(felgen|reifen|rad|artikel|produkt|velg|falg)/, ''));
  return [...parts, ...compounds]
    .flatMap((part) => meanings.get(part) ?? [])
    .filter(({ field }) => !EXACT_ONLY.has(field))
    .map(({ field, rank }) => ({ field, rank: rank + 100, isLoose: true }));
}

/** Counts the different fields that a row names exactly. */
export function knownHeadersIn(row: readonly string[]): number {
  const fields = row.slice(0, 200).map((cell) => meaningsOf(cell).find(({ isLoose }) => !isLoose)?.field);
  return new Set(fields.filter(Boolean)).size;
}
