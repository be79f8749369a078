import { createContext, use } from 'react';

/** Writes numbers and prices as one locale does. */
export interface Format {
  locale: string;
  formatNumber: (value: number, digits?: number, mostDigits?: number) => string;
  /** Formats a difference with its sign. It is empty if the value rounds to zero. */
  difference: (value: number, digits?: number) => string;
  formatPrice: (value: number, currency: string) => string;
  priceDifference: (value: number, currency: string) => string;
}

// oxlint-disable-next-line coachwork/no-work-at-import -- Formatters are slow to make, and hold nothing of a session.
const [formatters, formats] = [new Map<string, Intl.NumberFormat>(), new Map<string, Format>()];

function createFormat(locale: string): Format {
  function partsOf(value: number, options: Intl.NumberFormatOptions): Intl.NumberFormatPart[] {
    const key = locale + JSON.stringify(options);
    const formatter = formatters.get(key) ?? new Intl.NumberFormat(locale, { signDisplay: 'negative', ...options });
    formatters.set(key, formatter);
    return formatter.formatToParts(value);
  }
  const textOf = (parts: Intl.NumberFormatPart[]) =>
    parts.map(({ type, value }) => (type === 'minusSign' ? '−' : value)).join('');
  function signed(value: number, options: Intl.NumberFormatOptions): string {
    const parts = partsOf(value, { ...options, signDisplay: 'exceptZero' });
    return parts.some(({ type }) => type === 'plusSign' || type === 'minusSign') ? textOf(parts) : '';
  }
  const money = (currency: string) => ({ style: 'currency', currency, trailingZeroDisplay: 'stripIfInteger' }) as const;
  return {
    locale,
    formatNumber: (value, digits = 0, mostDigits = digits) =>
      textOf(partsOf(value, { minimumFractionDigits: digits, maximumFractionDigits: mostDigits })),
    difference: (value, digits = 0) => signed(value, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
    formatPrice: (value, currency) => textOf(partsOf(value, money(currency))),
    priceDifference: (value, currency) => signed(value, money(currency)),
  };
}

/** The default is the locale of a catalog's sentences, so that a number which is put into one matches the others. */
export function formatOf(locale = 'en-US'): Format {
  const format = formats.get(locale) ?? createFormat(locale);
  formats.set(locale, format);
  return format;
}

export const LocaleContext = createContext<string | undefined>(undefined);

/** The format of this screen. Each configurator on a page may have a locale of its own. */
export function useFormat(): Format {
  return formatOf(use(LocaleContext));
}

/** A language tag in its usual spelling, or `undefined` if the text is not one. */
export function localeIn(text: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(text.replaceAll('_', '-'))[0];
  } catch {
    return undefined;
  }
}
