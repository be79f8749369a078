/** What is left to buy of a build: its parts, less those that the customer owns. */
import { buildsIn } from '../assembly/carried.ts';
import { holdingsOf, isForSale, pathOf, type Holding } from '../assembly/ownership.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { decimalsOf, ownTotal, unitPrice } from '../assembly/totals.ts';
import { indexBy } from '../catalog/indexes.ts';
import { labelOf, memoised } from '../catalog/parts.ts';
import type { Part } from '../catalog/schema.ts';
import type { PartsLine } from '../sharing/parts-list.ts';
import { roundIn, sumIn, type Money } from './money.ts';
import { ringsFor } from './rings.ts';
import { stockCountOf } from './stock-count.ts';

export type Availability = 'sold' | 'not-sold' | 'discontinued';

/** `quantity` and `price` are those of what the shop sells under one SKU, which may be a set. */
export interface OrderLine extends PartsLine {
  cartId: string | null;
  /** How many pieces the SKU holds. */
  setOf: number;
  /** The summary of a wheel, a tyre or a part in a size of its own, unless its name says as much. It is empty for others. */
  size: string;
  /** The labels of the slots, such as "Front wheels, Rear wheels". It is empty for a vehicle. */
  where: string;
  availability: Availability;
  /** How many the shop had when its catalog was made, or `null` if that is not known. */
  inStock: number | null;
}

/** What to buy for one vehicle. */
export interface OrderGroup {
  /** The path of the slot that carries the vehicle, or `''`. */
  scope: string;
  vehicle: string;
  isOwned: boolean;
  lines: OrderLine[];
  /** The sum of the lines that have a price. */
  subtotal: number;
}

export interface Order extends Money {
  groups: OrderGroup[];
  /** The price of the changes alone: the sum of the lines that have a price. */
  price: number;
  /** The lines that have no price, and so are missing from the sum. */
  unpriced: OrderLine[];
}

interface Piece {
  part: Part;
  price: number | null;
  holding: Holding;
  /** It is a ring that the catalog does not list. */
  isUnlisted?: boolean;
}

const ADJUSTMENT = 'Adjustment by the price rules of the catalog';

/** A slot is named by the pair that it lies in, if any, so that a tyre is at the "Front wheels". */
export function whereOf(holdings: readonly Holding[]): string {
  const labels = holdings.flatMap(({ fill }) => {
    let pair: typeof fill.parent = fill;
    while (pair && !pair.slot.group) pair = pair.parent;
    return fill.path ? (pair?.slot.group ?? labelOf(fill.slot)) : [];
  });
  return [...new Set(labels)].join(', ');
}

/** A shop may give all sizes of a wheel one name, and a part in a size of its own has no SKU to tell it by. */
function sizeOf({ name, summary = '', generated, sizeOf: listed }: Part): string {
  const wordsOf = (text: string) =>
    text
      .toLowerCase()
      .replaceAll('×', 'x')
      .split(/[\s,·]+/);
  const said = new Set(wordsOf(name));
  return (generated ?? listed) && !wordsOf(summary).every((word) => said.has(word)) ? summary : '';
}

export function lineTotal(money: Money, { price, quantity }: { price: number | null; quantity: number }): number {
  return roundIn(money, (price ?? 0) * quantity);
}

/** Makes one line of pieces of the same part. A set that is started is bought whole. */
function lineOf({ part, price, holding, isUnlisted }: Piece, pieces: readonly Piece[], money: Money): OrderLine {
  const { identity, guid, name, setOf = 1 } = part;
  const isSold = !isUnlisted && isForSale(part, holding.snapshot.index);
  const availability = !isSold ? 'not-sold' : part.discontinued ? 'discontinued' : 'sold';
  const { sku = null, link = null, cartId } = isSold ? part : {};
  const holdings = pieces.map((piece) => piece.holding);
  return {
    identity,
    guid,
    name,
    sku,
    link,
    cartId: cartId === undefined ? null : String(cartId),
    price: price === null || availability !== 'sold' ? null : roundIn(money, price * setOf),
    quantity: Math.ceil(pieces.length / setOf),
    setOf,
    paths: holdings.map(pathOf),
    size: sizeOf(part),
    where: whereOf(holdings),
    availability,
    inStock: stockCountOf(part),
  };
}

/** Makes the lines for the parts of some holdings, whether or not they are owned. */
export function linesOf(holdings: readonly Holding[], money: Money): OrderLine[] {
  return merged(holdings.map(pieceOf), money);
}

function pieceOf(holding: Holding): Piece {
  return { part: holding.fill.part, price: unitPrice(holding.snapshot, holding.fill), holding };
}

function merged(pieces: readonly Piece[], money: Money): OrderLine[] {
  const byPart = indexBy(pieces, ({ part }) => [part.guid]);
  return [...byPart.values()].flatMap((same) => (same[0] ? [lineOf(same[0], same, money)] : []));
}

/** A part may multiply or cap the price of those above it. A new vehicle is then not the sum of its parts. */
function adjustmentOf([vehicle, ...parts]: readonly Holding[], money: Money): Piece[] {
  if (!vehicle || vehicle.isOwned) return [];
  const { snapshot } = vehicle;
  const sum = [vehicle, ...parts].reduce((all, holding) => all + (pieceOf(holding).price ?? 0), 0);
  const price = roundIn(money, (ownTotal(snapshot, snapshot.root, 'price') ?? sum) - sum);
  const part = { identity: ADJUSTMENT, guid: ADJUSTMENT, name: ADJUSTMENT, fits: [] };
  return price === 0 ? [] : [{ part, price, holding: vehicle }];
}

/** Lists what is left to buy of a build, vehicle by vehicle, with the centre rings that its wheels need. */
export const orderOf = memoised((outermost: Snapshot): Order => {
  const { index } = outermost;
  const money = { currency: index.source.currency ?? 'USD', decimals: decimalsOf(index) };
  const byScope = indexBy(holdingsOf(outermost), ({ scope }) => [scope]);
  const groups = buildsIn(outermost).map(([scope, { vehicle }]): OrderGroup => {
    const holdings = byScope.get(scope) ?? [];
    const pieces = [
      ...holdings.filter(({ isOwned }) => !isOwned).map(pieceOf),
      ...ringsFor(holdings).map(({ wheel, ring }) => ({
        part: ring,
        price: ring.price ?? null,
        holding: wheel,
        isUnlisted: !index.find(ring),
      })),
      ...adjustmentOf(holdings, money),
    ];
    const lines = merged(pieces, money);
    const subtotal = sumIn(
      money,
      lines.map((line) => lineTotal(money, line)),
    );
    return { scope, vehicle: vehicle.name, isOwned: holdings[0]?.isOwned ?? false, lines, subtotal };
  });
  const price = sumIn(
    money,
    groups.map(({ subtotal }) => subtotal),
  );
  return {
    ...money,
    groups,
    price,
    unpriced: groups.flatMap(({ lines }) => lines.filter((line) => line.price === null)),
  };
});
