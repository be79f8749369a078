import type { Setting } from '../../src/assembly/variables.ts';
import type { RangeVariable } from '../../src/catalog/schema.ts';
import { formatOf } from '../ui/format.ts';
import { isMetricUnit, toUs, type Units } from '../ui/units.ts';

/** Whether a setting changes a material, and so belongs with the paint. */
export function isTrim({ variable }: Setting): boolean {
  return 'opacityOf' in variable || 'material' in variable || 'variants' in variable;
}

/** A slider's value with its unit, such as "−20 mm". */
export function formatSetting(
  value: number,
  { name, label = name, unit = '', min, max, shown }: RangeVariable,
  units: Units,
  format = formatOf(),
): string {
  const number = shown && max !== min ? shown[0] + ((value - min) / (max - min)) * (shown[1] - shown[0]) : value;
  // An offset or a spacer is in millimetres everywhere.
  if (units === 'us' && isMetricUnit(unit) && (unit !== 'mm' || /height|lift|drop|travel/i.test(label))) {
    const converted = toUs(number, unit, format);
    return `${converted.number} ${converted.unit}`;
  }
  const space = /^\p{L}/u.test(unit) ? ' ' : '';
  return `${format.formatNumber(number, 0, Math.abs(number) < 0.1 ? 3 : 2)}${space}${unit}`;
}
