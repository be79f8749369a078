import { createContext, use } from 'react';
import { formatOf } from './format.ts';

export type Units = 'metric' | 'us';

export const UnitsContext = createContext<Units>('metric');

export function useUnits(): Units {
  return use(UnitsContext);
}

/** The units of a language tag's region. The United States, its territories and Liberia use US units. */
export function unitsOfLocale(locale: string): Units {
  return /^[a-z]+(-[a-z]{4})?-(US|AS|GU|MP|PR|VI|LR)\b/i.test(locale) ? 'us' : 'metric';
}

/** For each metric unit, the US unit and the factor that converts to it. */
export const US_UNITS = {
  kW: ['hp', 1 / 0.7457],
  Nm: ['lb-ft', 1 / 1.35582],
  kg: ['lb', 1 / 0.45359237],
  'km/h': ['mph', 1 / 1.609344],
  bar: ['psi', 14.5038],
  litres: ['gal', 1 / 3.785412],
  m: ['ft', 1 / 0.3048],
  mm: ['in', 1 / 25.4],
} as const;

export type MetricUnit = keyof typeof US_UNITS;

export function isMetricUnit(unit: string): unit is MetricUnit {
  return Object.hasOwn(US_UNITS, unit);
}

/** Gives the unrounded values, in a unit, that a text may have rounded. */
export type ExactValues = (unit: MetricUnit) => readonly (number | undefined)[];

export const ExactValuesContext = createContext<ExactValues | undefined>(undefined);

/** Converts a metric value, and rounds it once. */
export function toUs(value: number, metric: MetricUnit, format = formatOf()): { number: string; unit: string } {
  if (metric === 'm' && Math.abs(value) < 1) return toUs(value * 1000, 'mm', format);
  const [unit, factor] = US_UNITS[metric];
  const converted = value * factor;
  return { number: format.formatNumber(converted, 0, Math.abs(converted) < 30 ? 1 : 0), unit };
}

/**
 * Matches a number, or two with "to" between them, and a metric unit, unless it ends a range, a size or a number with a
 * decimal comma. Millimetres count only for a lift or a drop, since wheels and their clearances are in millimetres everywhere.
 */
const QUANTITY =
  /(?<![\w.,×/–-])(?:(\d+(?:\.\d+)?) to )?(\d+(?:,\d{3})*(?:\.\d+)?) (kW|Nm|kg|km\/h|bar|litres|m|mm(?= (?:lift|drop|lower|higher)))(?![\p{L}\p{N}/*·^])/gu;

/** Converts the metric quantities in a catalog's text to the user's units. One that rounds an exact value is converted from that. */
export function inUnits(text: string, units: Units, exactValues?: ExactValues): string {
  if (units === 'metric') return text;
  return text.replaceAll(QUANTITY, (_all, from: string | undefined, written: string, metric: MetricUnit) => {
    const value = Number(written.replaceAll(',', ''));
    const exact = exactValues?.(metric).find((other) => other !== undefined && Math.round(other) === value);
    const { number, unit } = toUs(exact ?? value, metric);
    const start = from && toUs(Number(from), metric);
    return `${start ? `${start.number}${start.unit === unit ? '' : ` ${start.unit}`} to ` : ''}${number} ${unit}`;
  });
}
