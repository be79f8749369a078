/** The two prices that a budget can be for: the whole build's, or that of what is left to buy. */
import { entryOf } from '../assembly/build.ts';
import { holdingsOf, isForSale } from '../assembly/ownership.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { stockOf } from '../assembly/stock.ts';
import { unitPrice } from '../assembly/totals.ts';
import type { Placed } from '../assembly/tree.ts';
import { orderOf } from '../buying/order.ts';
import type { Part } from '../catalog/schema.ts';

export type PricingName = 'whole' | 'to-buy';

export interface Pricing {
  of(snapshot: Snapshot): number | undefined;
  /** What one part adds. A build of plain parts costs no less than the sum of these. */
  ofPart(placed: Placed): number;
  /** Tells whether a part can be put in a slot where it is neither fitted nor the default. */
  offers(part: Part): boolean;
  /** The parts that the customer has for a slot, whether or not they are still on offer. */
  ownedAt(path: string): Part[];
}

function wholePrice(start: Snapshot): Pricing {
  return {
    of: ({ price }) => price,
    ofPart: (placed) => unitPrice(start, placed) ?? 0,
    offers: () => true,
    ownedAt: () => [],
  };
}

/** An owned part costs nothing, and nothing is credited for taking it off. */
function priceToBuy(start: Snapshot): Pricing {
  const { index, build } = start;
  const owned = holdingsOf(start).filter(({ scope, isOwned }) => !scope && isOwned);
  const fitted = new Map(owned.map(({ fill }) => [fill.path, fill.part]));
  const ownedAt = (path: string) => {
    const entry = entryOf(build.owned ?? {}, path);
    const standard = fitted.has('') && entry === undefined ? stockOf(start).at(path)?.fill?.part : undefined;
    return [fitted.get(path), entry ? index.find(entry) : standard].filter((part) => part !== undefined);
  };
  const isSold = (part: Part) => isForSale(part, index) && !part.discontinued;
  return {
    of: (snapshot) => orderOf(snapshot).price,
    ofPart: (placed) =>
      isSold(placed.part) && !ownedAt(placed.path).includes(placed.part) ? (unitPrice(start, placed) ?? 0) : 0,
    // The order leaves out a part without a price, which must not make it a bargain.
    offers: (part) => isSold(part) && (part.price !== undefined || part.sections?.totals !== undefined),
    ownedAt,
  };
}

export function pricingOf(name: PricingName, start: Snapshot): Pricing {
  return name === 'whole' ? wholePrice(start) : priceToBuy(start);
}
