/** The orders of the list, and of the sizes inside a card. */
import type { Part } from '../../../../src/catalog/schema.ts';

export interface Sorting {
  label: string;
  /** The least comes first, and a part without one comes last. Without it, the catalog's order holds. */
  keyOf?: (part: Part) => number | string | undefined;
}

/** The specs by which one size is near to another, with the difference that counts as one step. */
const SIZE_STEPS = Object.entries({ diameterIn: 1, rimIn: 0.25, widthIn: 1, widthMm: 20, aspect: 10, offsetMm: 20 });

function numberIn({ specs }: Part, name: string): number | undefined {
  const spec = specs?.[name];
  return typeof spec === 'number' ? spec : undefined;
}

function diameterOf(part: Part): number | undefined {
  return numberIn(part, 'diameterIn') ?? numberIn(part, 'rimIn');
}

function negated(value: number | undefined): number | undefined {
  return value === undefined ? value : -value;
}

export const BEST_MATCH: Sorting = { label: 'Best match' };

const SORTINGS: Required<Sorting>[] = [
  { label: 'Lowest price', keyOf: ({ price }) => price },
  { label: 'Highest price', keyOf: ({ price }) => negated(price) },
  { label: 'Name', keyOf: ({ design, name }) => design ?? name },
  { label: 'Largest diameter', keyOf: (part) => negated(diameterOf(part)) },
  { label: 'Smallest diameter', keyOf: diameterOf },
  // A likeness has an estimated mass.
  { label: 'Lightest', keyOf: ({ massKg, generated }) => (generated?.likeness ? undefined : massKg) },
];

/** Lists the orders that some of the parts have the data for. */
export function sortingsFor(parts: readonly Part[]): Sorting[] {
  return [BEST_MATCH, ...SORTINGS.filter(({ keyOf }) => parts.some((part) => keyOf(part) !== undefined))];
}

const COLLATOR = new Intl.Collator(undefined, { numeric: true });

export function compareKeys(first: number | string | undefined, second: number | string | undefined): number {
  if (first === second) return 0;
  if (first === undefined || second === undefined) return first === undefined ? 1 : -1;
  return typeof first === 'number' && typeof second === 'number'
    ? first - second
    : COLLATOR.compare(`${first}`, `${second}`);
}

/** Makes a measure of how far a part is from the stock part's size. A part that is out of stock is farther than any. */
export function distanceFrom(stock: Part | undefined): (part: Part) => number {
  const sizes = SIZE_STEPS.flatMap(([name, step]) => {
    const value = stock && numberIn(stock, name);
    return value === undefined ? [] : { name, step, value };
  });
  return (part) => {
    const inStock = part.specs?.inStock;
    let distance = inStock === false || inStock === 0 ? 1000 : 0;
    for (const { name, step, value } of sizes)
      distance += Math.abs((numberIn(part, name) ?? value + 2 * step) - value) / step;
    return distance;
  };
}
