import { totalPrice } from '../../src/assembly/carried.ts';
import type { Trial } from '../../src/assembly/trial.ts';
import type { Catalog } from '../../src/catalog/catalog.ts';
import { priceDifference } from '../ui/format.ts';

/** What going from `base` to `result` adds to the price, such as "+$900". It is empty if the price stays the same. */
export function priceChange({ base, result }: Pick<Trial, 'base' | 'result'>, { currency }: Catalog): string {
  return priceDifference(totalPrice(result) - totalPrice(base), currency);
}
