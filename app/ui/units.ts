import { createContext, use } from 'react';
import { formatNumber } from './format.ts';

export type Units = 'metric' | 'us';

export const UnitsContext = createContext<Units>('metric');

export function useUnits(): Units {
  return use(UnitsContext);
}

/** For each metric unit, the US unit and the factor that converts to it. Wheels and clearances stay in millimetres everywhere. */
export const US_UNITS = {
  kW: ['hp', 1 / 0.7457],
  Nm: ['lb-ft', 1 / 1.35582],
  kg: ['lb', 1 / 0.45359237],
  'km/h': ['mph', 1 / 1.609344],
  bar: ['psi', 14.5038],
} as const;

/** Matches a number with a metric unit, unless it ends a range, a size or a number with a decimal comma. */
const QUANTITY = /(?<![\w.,×/–-])(\d+(?:,\d{3})*(?:\.\d+)?) (kW|Nm|kg|km\/h|bar)(?![\w/*·])/g;

/** Converts the metric quantities in a catalog's text to the user's units. */
export function inUnits(text: string, units: Units): string {
  if (units === 'metric') return text;
  return text.replaceAll(QUANTITY, (_all, number: string, metric: keyof typeof US_UNITS) => {
    const [unit, factor] = US_UNITS[metric];
    const value = Number(number.replaceAll(',', '')) * factor;
    return `${formatNumber(value, 0, value < 30 ? 1 : 0)} ${unit}`;
  });
}
