/** The words of a quote, which its page and its email share. */
import { REASONS } from './cart.ts';
import type { FreeLine, Quote, QuoteLine } from './quote.ts';

export const ON_REQUEST = 'Price on request';

export function optionTitle({ options }: Quote, at: number): string {
  return `${options.length > 1 ? `Option ${at + 1}: ` : ''}${options[at]?.name}`;
}

/** What a line says besides its name and its figures. */
export function detailsOf({ name, sku, size, setOf, where }: Omit<QuoteLine, 'status'>): string[] {
  const details = [size, sku ? `SKU ${sku}` : '', setOf > 1 ? `Set of ${setOf}` : '', where === name ? '' : where];
  return details.filter(Boolean);
}

export function whyUnpriced({ status }: QuoteLine): string {
  return status === 'not-sold' || status === 'discontinued' ? REASONS[status] : ON_REQUEST;
}

export function freeLineName(line: FreeLine, { taxPercent }: Quote): string {
  const notes = [
    'percent' in line && `${Math.abs(line.percent)}% of the parts`,
    taxPercent && line.isTaxFree && 'no tax',
  ];
  const note = notes.filter(Boolean).join(', ');
  return note ? `${line.name} (${note})` : line.name;
}

export function taxName({ taxPercent, pricesIncludeTax }: Quote): string {
  return `${pricesIncludeTax ? 'Includes tax' : 'Tax'} at ${taxPercent}%`;
}

export function unpricedNote(count: number): string {
  return count === 1
    ? 'The total leaves out 1 item with no price.'
    : `The total leaves out ${count} items with no price.`;
}

export function dayInWords(day: string, locale = 'en-US'): string {
  return new Date(day).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' });
}

/** Returns a day of the local calendar as YYYY-MM-DD. */
export function dayOf(time: Date, daysLater = 0): string {
  const day = Date.UTC(time.getFullYear(), time.getMonth(), time.getDate() + daysLater);
  return new Date(day).toISOString().slice(0, 10);
}
