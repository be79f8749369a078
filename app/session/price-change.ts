import { totalPrice } from '../../src/assembly/carried.ts';
import type { Trial } from '../../src/assembly/trial.ts';
import type { Catalog } from '../../src/catalog/catalog.ts';
import { priceDifference } from '../ui/format.ts';

/** Formats the price difference from `base` to `result`, such as "+$900". It is empty if the price is the same. */
export function priceChange({ base, result }: Pick<Trial, 'base' | 'result'>, { currency }: Catalog): string {
  return priceDifference(totalPrice(result) - totalPrice(base), currency);
}
