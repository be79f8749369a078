/** Parses a price as people type it, in any of the usual ways to group digits. */
import { InputError } from './input-error.ts';

/** An amount with what stands before and after it. "450,-" is a whole amount. */
const TYPED = /^([^\d.,]*|\p{L}+\.\s*)([\d.,'’\s]*\d)(?:[.,][-–—]?)?(\D*)$/u;
const GROUPED = /^[1-9]\d{0,2}(?:([.,'’\s])\d{2,3})(?:\1\d{2,3})*$/;

function formatOf(currency: string, currencyDisplay?: 'symbol' | 'narrowSymbol'): Intl.NumberFormat {
  return new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay });
}

function isSignOf(currency: string, sign: string): boolean {
  const symbols = (['symbol', 'narrowSymbol'] as const).map(
    (display) =>
      formatOf(currency, display)
        .formatToParts(1)
        .find(({ type }) => type === 'currency')?.value,
  );
  const known = [currency, ...symbols, currency.slice(0, 2) + symbols[1]];
  return known.some((other) => other?.toLowerCase() === sign.replace(/\.$/, '').toLowerCase());
}

function wholeIn(digits: string): string | undefined {
  const isWhole = /^\d*$/.test(digits) || (GROUPED.test(digits) && /\D\d{3}$/.test(digits));
  return isWhole ? digits.replaceAll(/\D/g, '') : undefined;
}

function amountIn(digits: string, decimals: number): number | undefined {
  const [, before = '', mark = '', after = ''] = /^(.*)([.,])(\d+)$/.exec(digits) ?? [];
  const [whole, units] = [wholeIn(digits), mark && !before.includes(mark) ? wholeIn(before) : undefined];
  const fraction = units === undefined ? undefined : Number(`${units}.${after}`);
  if (whole === undefined || fraction === undefined) return whole === undefined ? fraction : Number(whole);
  // Three digits follow the only mark, which may then group thousands or start the decimals.
  if (decimals === 0) return Number(whole);
  if (decimals === 3 && mark === '.') return fraction;
  throw new InputError(`${digits} could mean ${whole} or ${fraction.toFixed(decimals)}. Type one of those.`);
}

/**
 * Empty text gives `undefined`. A price below zero is a discount. `isRound` says that it is seldom given with decimals, as
 * a budget is, so that "92,000" has only one reading.
 */
export function readPrice(typed: string, currency: string, isRound = false): number | undefined {
  const text = typed.trim();
  if (!text) return undefined;
  const [, before = '', digits = '', after = ''] = TYPED.exec(text) ?? [];
  const decimals = isRound ? 0 : (formatOf(currency).resolvedOptions().maximumFractionDigits ?? 2);
  const amount = digits ? amountIn(digits.trim(), decimals) : undefined;
  if (amount === undefined || !Number.isFinite(amount))
    throw new InputError(`“${text}” is not a price. Type one such as 1299.50.`);
  const minus = /[-−–]/;
  const sign = `${before.replace(minus, '').replace('+', '')} ${after}`.trim();
  if (sign && !isSignOf(currency, sign))
    throw new InputError(
      `This catalog's prices are in ${currency}, so “${sign}” cannot be read. Type the amount alone.`,
    );
  return minus.test(before) ? -amount : amount;
}

/** Writes a price so that `readPrice` reads it back without asking. */
export function writePrice(price: number): string {
  return String(price).replace(/\.\d{3}$/, '$&0');
}
