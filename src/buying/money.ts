import { roundToUnits } from '../assembly/totals.ts';

/** A currency, with the number of its decimals. Browsers disagree on that number, so a quote states it. */
export interface Money {
  currency: string;
  decimals: number;
}

export function roundIn({ decimals }: Money, amount: number): number {
  return roundToUnits(amount, 10 ** decimals);
}

/** Adds amounts, without the error that binary fractions would gather. */
export function sumIn(money: Money, amounts: readonly number[]): number {
  return amounts.reduce((sum, amount) => roundIn(money, sum + amount), 0);
}

/** Returns a function that writes an amount with all its decimals, as a bill does. */
export function moneyWriter({ currency, decimals }: Money, locale = 'en-US'): (amount: number) => string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const format = new Intl.NumberFormat(locale, { style: 'currency', currency, ...digits });
  return (amount) => format.format(amount + 0).replace('-', '−');
}
