// oxlint-disable-next-line coachwork/no-work-at-import -- Formatters are slow to make, and hold nothing of a session.
const formats = new Map<string, Intl.NumberFormat>();

function format(value: number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify(options);
  const formatter = formats.get(key) ?? new Intl.NumberFormat('en-US', { signDisplay: 'negative', ...options });
  formats.set(key, formatter);
  return formatter.format(value).replace('-', '−');
}

export function formatNumber(value: number, digits = 0, mostDigits = digits): string {
  return format(value, { minimumFractionDigits: digits, maximumFractionDigits: mostDigits });
}

/** Formats a difference with its sign. It is empty if the value rounds to zero. */
export function difference(value: number, digits = 0): string {
  const text = format(value, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: 'exceptZero',
  });
  return /^[+−]/.test(text) ? text : '';
}

export function formatPrice(value: number, currency: string): string {
  return format(value, { style: 'currency', currency, trailingZeroDisplay: 'stripIfInteger' });
}

export function priceDifference(value: number, currency: string): string {
  const text = format(value, {
    style: 'currency',
    currency,
    trailingZeroDisplay: 'stripIfInteger',
    signDisplay: 'exceptZero',
  });
  return /^[+−]/.test(text) ? text : '';
}
