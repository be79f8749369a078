/** A quote holds its own names and prices, so it reads the same after the catalog has changed. */
import type { Build } from '../assembly/build.ts';
import { holdingsOf } from '../assembly/ownership.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { roundIn, sumIn, type Money } from './money.ts';
import { linesOf, lineTotal, orderOf, type Availability, type OrderLine } from './order.ts';

export const QUOTE_LIMITS = {
  options: 3,
  /** Of one option. */
  freeLines: 20,
  /** Characters in a name, the reference or a free line. */
  nameLength: 120,
  /** Characters in the note and in each address. */
  textLength: 1000,
  quantity: 1_000_000,
  price: 1_000_000_000_000,
} as const;

export interface QuoteLine {
  name: string;
  sku: string | null;
  size: string;
  where: string;
  quantity: number;
  /** How many pieces the SKU holds. */
  setOf: number;
  /** The unit price, or `null` if none is quoted. */
  price: number | null;
  /** It is `by-hand` for a price that the writer has typed, since the catalog had none. */
  status: Availability | 'by-hand';
}

export interface QuoteGroup {
  vehicle: string;
  isOwned: boolean;
  lines: QuoteLine[];
  /** The parts that the customer brings, other than the vehicle's standard ones, such as "4 × Steel 17″". */
  brought: string[];
}

/** Labour, a fee or, below zero, a discount. `percent` is of the price of the parts. */
export type FreeLine = { name: string; isTaxFree?: boolean } & (
  { price: number; quantity?: number } | { percent: number }
);

export interface QuoteOption {
  name: string;
  build: Build;
  groups: QuoteGroup[];
  freeLines: FreeLine[];
}

export interface QuoteTerms {
  /** Who sends the quote, and who gets it. Each may have several lines. */
  from?: string;
  to?: string;
  /** The quote's number. */
  reference?: string;
  /** Days are written as YYYY-MM-DD. */
  date: string;
  /** The last day on which the quote holds. */
  expires?: string;
  note?: string;
  taxPercent?: number;
  pricesIncludeTax?: boolean;
}

export interface Quote extends QuoteTerms, Money {
  options: QuoteOption[];
}

export interface OptionToQuote {
  snapshot: Snapshot;
  /** The default is the vehicle's name. */
  name?: string;
  freeLines?: FreeLine[];
  /** Unit prices by guid, for the lines to which the catalog gives none. */
  prices?: ReadonlyMap<string, number>;
}

export interface QuoteTotals {
  /** One for each group. */
  subtotals: number[];
  parts: number;
  /** One for each free line. */
  freeLines: number[];
  /** The parts and the free lines. */
  subtotal: number;
  /** If the prices include the tax, this is its share of `total`. */
  tax: number;
  total: number;
  /** How many lines have no price, and so are missing from the sums. */
  unpriced: number;
}

function quoteLine(line: OrderLine, money: Money, typed: number | undefined): QuoteLine {
  const { name, sku, size, where, quantity, setOf, price, availability } = line;
  const quoted = { name, sku, size, where, quantity, setOf, price, status: availability };
  return price === null && typed !== undefined
    ? { ...quoted, price: roundIn(money, typed), status: 'by-hand' }
    : quoted;
}

export function groupsToQuote({ snapshot, prices }: OptionToQuote): QuoteGroup[] {
  const order = orderOf(snapshot);
  const brought = holdingsOf(snapshot).filter(({ isOwned, isOwnedByDefault, fill }) => {
    return isOwned && !isOwnedByDefault && fill.path;
  });
  return order.groups.map(({ scope, vehicle, isOwned, lines }) => ({
    vehicle,
    isOwned,
    lines: lines.map((line) => quoteLine(line, order, prices?.get(line.guid))),
    brought: linesOf(
      brought.filter((holding) => holding.scope === scope),
      order,
    ).map(({ paths, name }) => `${paths.length} × ${name}`),
  }));
}

/** Prices up to three builds as the options of one quote. */
export function createQuote(options: readonly OptionToQuote[], terms: QuoteTerms): Quote {
  const [first] = options;
  if (!first || options.length > QUOTE_LIMITS.options)
    throw new RangeError(`A quote has 1 to ${QUOTE_LIMITS.options} options, and not ${options.length}.`);
  const { currency, decimals } = orderOf(first.snapshot);
  return {
    ...terms,
    currency,
    decimals,
    options: options.map((option) => ({
      name: option.name ?? option.snapshot.vehicle.name.slice(0, QUOTE_LIMITS.nameLength),
      build: option.snapshot.build,
      groups: groupsToQuote(option),
      freeLines: option.freeLines ?? [],
    })),
  };
}

/** Each line is rounded to the currency's smallest unit, and the tax once, so the figures on the page add up. */
export function quoteTotals(quote: Quote, { groups, freeLines }: QuoteOption): QuoteTotals {
  const { taxPercent = 0, pricesIncludeTax } = quote;
  const sum = (amounts: readonly number[]) => sumIn(quote, amounts);
  const subtotals = groups.map(({ lines }) => sum(lines.map((line) => lineTotal(quote, line))));
  const parts = sum(subtotals);
  const amounts = freeLines.map((line) =>
    roundIn(quote, 'percent' in line ? (parts * line.percent) / 100 : line.price * (line.quantity ?? 1)),
  );
  const subtotal = sum([parts, ...amounts]);
  const taxable = Math.max(0, sum([parts, ...amounts.filter((_amount, at) => !freeLines[at]?.isTaxFree)]));
  const tax = roundIn(quote, (taxable * taxPercent) / (pricesIncludeTax ? 100 + taxPercent : 100));
  const unpriced = groups.flatMap(({ lines }) => lines).filter(({ price }) => price === null).length;
  const total = pricesIncludeTax ? subtotal : sum([subtotal, tax]);
  return { subtotals, parts, freeLines: amounts, subtotal, tax, total, unpriced };
}
