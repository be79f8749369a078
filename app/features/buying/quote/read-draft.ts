/** Turns what was typed into a quote, and a quote back into a draft. */
import { entryOf } from '../../../../src/assembly/build.ts';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import { orderOf, type OrderLine } from '../../../../src/buying/order.ts';
import { createQuote, QUOTE_LIMITS, quoteTotals, type FreeLine, type Quote } from '../../../../src/buying/quote.ts';
import { InputError } from '../../../ui/input-error.ts';
import { readPrice, writePrice } from '../../../ui/read-price.ts';
import type { DraftLine, DraftOption, QuoteDraft } from './draft.ts';

export interface ResolvedOption extends DraftOption {
  snapshot: Snapshot;
}

/** The message for each field that cannot be read, by the field's key. */
export type Faults = Map<string, string>;

export const keyOf = {
  amount: ({ id }: DraftLine) => `amount ${id}`,
  quantity: ({ id }: DraftLine) => `quantity ${id}`,
  price: ({ guid }: OrderLine) => `price ${guid}`,
};

function readDecimal(text: string, most: number, example: string): number {
  const value = /^\d*[.,]?\d+$/.test(text.trim()) ? Number(text.replace(',', '.')) : NaN;
  if (value <= most) return value;
  throw new InputError(`Type a number from 0 to ${most}, such as ${example}.`);
}

function readQuantity(text: string): number {
  if (/^\s*[1-9]\d{0,2}[.,]\d{3}\s*$/.test(text))
    throw new InputError('Type the quantity with no thousands mark, and at most two decimals.');
  const quantity = readDecimal(text.trim() || '1', QUOTE_LIMITS.quantity, '1.5');
  if (quantity === 0) throw new InputError('Type a quantity above 0, or remove the line.');
  return quantity;
}

function readAmount(text: string, currency: string): number {
  const amount = readPrice(text, currency);
  if (amount === undefined) throw new InputError('Type an amount, or remove the line.');
  if (Math.abs(amount) > QUOTE_LIMITS.price) throw new InputError('The amount is too large.');
  return amount;
}

export function nameOfLine({ name, isDiscount }: DraftLine): string {
  return name.trim() || (isDiscount ? 'Discount' : 'Other');
}

/** Lists the lines of some builds to which the catalog gives no price, each part once. */
export function unpricedIn(options: readonly ResolvedOption[]): OrderLine[] {
  const lines = options.flatMap(({ snapshot }) => orderOf(snapshot).unpriced);
  return [...new Map(lines.map((line) => [line.guid, line])).values()];
}

/** The quote leaves out whatever has a fault, so it must not be sent until there are none. */
export function readDraft(draft: QuoteDraft, options: readonly ResolvedOption[], currency: string, date: string) {
  const faults: Faults = new Map();
  function attempt<Value>(key: string, label: string, read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return void faults.set(key, `${label}: ${error.message}`);
    }
  }

  function readLine(line: DraftLine): FreeLine | undefined {
    const common = { name: nameOfLine(line), ...(!line.isTaxed && { isTaxFree: true }) };
    // A discount lowers the price, whether or not it is typed with a minus.
    const signed = (value: number) => (line.isDiscount ? -Math.abs(value) : value);
    const [, minus, percent] = /^\s*([-−–]?)(.*)%\s*$/.exec(line.amount) ?? [];
    const times = line.isDiscount ? 1 : attempt(keyOf.quantity(line), common.name, () => readQuantity(line.quantity));
    return attempt(keyOf.amount(line), common.name, () => {
      if (percent === undefined)
        return {
          ...common,
          price: signed(readAmount(line.amount, currency)),
          ...(times !== 1 && { quantity: times ?? 1 }),
        };
      if (times !== 1) throw new InputError('A percentage has no quantity. Leave that at 1.');
      return { ...common, percent: signed((minus ? -1 : 1) * readDecimal(percent, 100, '10%')) };
    });
  }

  const lines = draft.lines.map((line) => ({ option: line.option, read: readLine(line) }));
  const prices = unpricedIn(options).flatMap((line) => {
    const typed = entryOf(draft.prices, line.guid)?.trim();
    const price = typed ? attempt(keyOf.price(line), line.name, () => readAmount(typed, currency)) : undefined;
    return price === undefined ? [] : [[line.guid, price] as const];
  });
  const taxPercent = attempt('tax', 'Tax', () => readDecimal(draft.tax.replace('%', '').trim() || '0', 100, '8.25'));
  const isDay = /^\d{4}-\d\d-\d\d$/.test(draft.expires);
  if (draft.expires && !(isDay && draft.expires >= date))
    faults.set('expires', 'Valid until: Choose today or a later day.');

  const textOf = (field: 'from' | 'to' | 'reference' | 'note') => draft[field].trim() || undefined;
  const quote = createQuote(
    options.map(({ id, name, snapshot }) => ({
      snapshot,
      name: name.trim() || undefined,
      prices: new Map(prices),
      freeLines: lines.flatMap(({ option = id, read }) => (read && option === id ? [read] : [])),
    })),
    {
      date,
      expires: isDay ? draft.expires : undefined,
      from: textOf('from'),
      to: textOf('to'),
      reference: textOf('reference'),
      note: textOf('note'),
      ...(taxPercent && { taxPercent, pricesIncludeTax: draft.pricesIncludeTax }),
    },
  );
  const negative = quote.options.find((option) => quoteTotals(quote, option).total < 0);
  if (negative) faults.set('total', `${negative.name}: The discount is more than the price.`);
  return { quote, faults };
}

/** Starts a draft from a quote, to revise it. The parts get today's prices. `fresh` gives the new day of expiry. */
export function draftFrom(quote: Quote, snapshots: readonly Snapshot[], fresh: QuoteDraft): QuoteDraft {
  const { from = '', to = '', reference = '', note = '', taxPercent = '', pricesIncludeTax = false, options } = quote;
  const isInAll = (line: FreeLine) =>
    options.every(({ freeLines }) => freeLines.some((other) => JSON.stringify(other) === JSON.stringify(line)));
  const lines = options.flatMap(({ freeLines }, option) =>
    freeLines.flatMap((line): { line: FreeLine; option?: number }[] =>
      isInAll(line) ? (option === 0 ? [{ line }] : []) : [{ line, option }],
    ),
  );
  const byHand = options
    .flatMap(({ groups }) => groups.flatMap((group) => group.lines))
    .filter(({ status }) => status === 'by-hand');
  const prices = snapshots
    .flatMap((snapshot) => orderOf(snapshot).unpriced)
    .flatMap(({ guid, name }) => {
      const price = byHand.find((line) => line.name === name)?.price;
      return typeof price === 'number' ? [[guid, writePrice(price)] as const] : [];
    });
  return {
    ...fresh,
    from,
    to,
    reference,
    note,
    tax: String(taxPercent),
    pricesIncludeTax,
    prices: Object.fromEntries(prices),
    kept: options.map(({ name, build }, id) => ({ id, name, build })),
    open: { id: options.length, name: '' },
    lines: lines.map(({ line, option }, at) => {
      const [value, quantity = 1] = 'percent' in line ? [line.percent] : [line.price, line.quantity];
      const isDiscount = value < 0 && quantity === 1;
      const shown = isDiscount ? -value : value;
      const amount = 'percent' in line ? `${shown}%` : writePrice(shown);
      return {
        id: options.length + 1 + at,
        isDiscount,
        name: line.name,
        quantity: String(quantity),
        amount,
        isTaxed: !line.isTaxFree,
        option,
      };
    }),
    nextId: options.length + 1 + lines.length,
  };
}
