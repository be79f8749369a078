import { ownsAny } from '../../src/assembly/ownership.ts';
import { priceBetween } from '../../src/assembly/totals.ts';
import type { Trial } from '../../src/assembly/trial.ts';
import { orderOf } from '../../src/buying/order.ts';
import type { Catalog } from '../../src/catalog/catalog.ts';
import type { Format } from '../ui/format.ts';

/** Formats the price difference from `base` to `result`, such as "+$900". It is empty if there is none to give. */
export function priceChange(
  { base, result }: Pick<Trial, 'base' | 'result'>,
  { currency }: Catalog,
  format: Format,
): string {
  if (result.price === undefined) return 'Price not known';
  // Nothing is credited for a part that the customer owns.
  if (ownsAny(base)) return format.priceDifference(orderOf(result).price - orderOf(base).price, currency);
  return format.priceDifference(priceBetween(base, result) ?? 0, currency);
}
