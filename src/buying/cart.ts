import type { Snapshot } from '../assembly/snapshot.ts';
import { indexBy } from '../catalog/indexes.ts';
import { sumIn } from './money.ts';
import { lineTotal, orderOf, type OrderLine } from './order.ts';

/** Why a line cannot go in a cart. */
export const REASONS = {
  'not-sold': 'Not sold here',
  discontinued: 'No longer sold',
  'no-sku': 'Not a stock item, so it must be ordered from the shop',
  'no-cart-id': 'Cannot be put in the cart from this page',
} as const;

export interface LeftOut extends OrderLine {
  code: keyof typeof REASONS;
  /** The cause, fit to show. */
  reason: string;
}

export interface Cart {
  /** Each has a `sku`, a `cartId` or both. */
  lines: OrderLine[];
  /** What the build also needs, and a cart cannot hold. */
  leftOut: LeftOut[];
  /** The price of `lines`, or `null` if one of them has none. */
  price: number | null;
  currency: string;
}

export function leaveOut(line: OrderLine, code: LeftOut['code']): LeftOut {
  return { ...line, code, reason: REASONS[code] };
}

function obstacleOf({ availability, sku, cartId }: OrderLine): LeftOut['code'] | undefined {
  if (availability !== 'sold') return availability;
  return (sku ?? cartId) === null ? 'no-sku' : undefined;
}

/** A cart has one line for an item, though several vehicles may need it. */
function joined(first: OrderLine, second: OrderLine): OrderLine {
  const where = [...new Set([first, second].flatMap((line) => line.where.split(', ')))].filter(Boolean).join(', ');
  return { ...first, quantity: first.quantity + second.quantity, paths: [...first.paths, ...second.paths], where };
}

/** Lists what a shop's cart should hold for a build, and names all else that the build needs. */
export function cartOf(snapshot: Snapshot): Cart {
  const order = orderOf(snapshot);
  const all = order.groups.flatMap((group) => group.lines);
  const items = [...indexBy(all, ({ guid, price }) => [`${price} ${guid}`]).values()].map((same) =>
    same.reduce(joined),
  );
  const lines = items.filter((line) => !obstacleOf(line));
  const leftOut = items.flatMap((line) => {
    const code = obstacleOf(line);
    return code ? [leaveOut(line, code)] : [];
  });
  const totals = lines.map((line) => lineTotal(order, line));
  const price = lines.some((line) => line.price === null) ? null : sumIn(order, totals);
  return { lines, leftOut, price, currency: order.currency };
}
