/** Finds the currency that a header or a price names. */
import { StockError } from './limits.ts';

/** Only codes that are not also words are looked for, and only signs that one country uses. */
const CODE =
  /(?<![A-Z])(USD|EUR|GBP|CAD|AUD|NZD|CHF|PLN|CZK|SEK|NOK|DKK|HUF|RON|JPY|CNY|KRW|RUB|UAH|BRL|MXN|ZAR|INR|AED|THB|KZT)(?![A-Z])/;
const SIGNS: [RegExp, string][] = [
  [/€|\beuros?\b/i, 'EUR'],
  [/£/, 'GBP'],
  [/zł/i, 'PLN'],
  [/kč/i, 'CZK'],
  [/₽|руб|\d ?р\./i, 'RUB'],
  [/₴|грн/i, 'UAH'],
  [/₺|\bTL\b|\bTRY\b/, 'TRY'],
  [/₸|тг|тенге/i, 'KZT'],
  [/₹/, 'INR'],
  [/円/, 'JPY'],
  [/元/, 'CNY'],
  [/₩|원/, 'KRW'],
  [/R\$/, 'BRL'],
  [/CA?\$/, 'CAD'],
  [/AU?\$/, 'AUD'],
  [/US\$/, 'USD'],
];

export function currencyIn(text: string): string | undefined {
  return CODE.exec(text.toUpperCase())?.[1] ?? SIGNS.find(([sign]) => sign.test(text))?.[1];
}

export function currencyCode(written: string): string {
  const code = written.trim().toUpperCase();
  if (Intl.supportedValuesOf('currency').includes(code)) return code;
  throw new StockError(`"${written}" is not a currency. Give its three letters, such as USD or EUR.`);
}
