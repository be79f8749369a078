import type { Preferences } from '../features/preferences/preferences.ts';
import { formatNumber } from './format.ts';

/** For a metric unit, the US one and how many of it make one. Wheels and clearances stay in millimetres everywhere. */
export const US_UNITS = {
  kW: ['hp', 1 / 0.7457],
  Nm: ['lb-ft', 1 / 1.35582],
  kg: ['lb', 1 / 0.45359237],
  'km/h': ['mph', 1 / 1.609344],
  bar: ['psi', 14.5038],
} as const;

/** Not the end of a range, a size or a number with a decimal comma. */
const QUANTITY = /(?<![\w.,×/–-])(\d+(?:,\d{3})*(?:\.\d+)?) (kW|Nm|kg|km\/h|bar)(?![\w/*·])/g;

/** A catalog's words, with their metric quantities in the visitor's units. */
export function inUnits(text: string, units: Preferences['units']): string {
  if (units === 'metric') return text;
  return text.replaceAll(QUANTITY, (_all, number: string, metric: keyof typeof US_UNITS) => {
    const [unit, factor] = US_UNITS[metric];
    const value = Number(number.replaceAll(',', '')) * factor;
    return `${formatNumber(value, 0, value < 30 ? 1 : 0)} ${unit}`;
  });
}
