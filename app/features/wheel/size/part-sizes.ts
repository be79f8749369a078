/** The sizes of parts, as numbers and as text. */
import type { Part } from '../../../../src/catalog/schema.ts';
import { formatTyreSize } from '../../../../src/fitment/sizes/format.ts';

/** A wheel and the tyre that is wanted on it. */
export interface WheelAndTyre {
  wheel: Part;
  tyre: Part | undefined;
}

export function numberOf(part: Part | undefined, spec: string): number | undefined {
  const value = part?.specs?.[spec];
  return typeof value === 'number' ? value : undefined;
}

/** Writes `ET35` or `ET−12`. */
export function offsetText(offsetMm: number): string {
  return `ET${offsetMm}`.replace('-', '−');
}

export function wheelText(wheel: Part): string {
  const [diameterIn, widthIn, offsetMm] = ['diameterIn', 'widthIn', 'offsetMm'].map((spec) => numberOf(wheel, spec));
  const rim = diameterIn && widthIn ? `${diameterIn}×${widthIn}` : '';
  return `${rim} ${offsetMm === undefined ? '' : offsetText(offsetMm)}`.trim();
}

export function tyreText(tyre: Part | undefined): string {
  const [widthMm, aspect, rimIn, overallIn] = ['widthMm', 'aspect', 'rimIn', 'overallIn'].map((spec) =>
    numberOf(tyre, spec),
  );
  return widthMm === undefined ? '' : formatTyreSize({ widthMm, aspect, rimIn, overallIn });
}

/** Writes `18×9.5 ET38 265/35R18`, which the size field reads back. */
export function sizeText({ wheel, tyre }: WheelAndTyre): string {
  return `${wheelText(wheel)} ${tyreText(tyre)}`.trim();
}
