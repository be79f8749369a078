/** Writes sizes in one spelling, which the readers read back. */
import type { BoltPattern } from './patterns.ts';
import type { TyreSize } from './tyre-size.ts';
import type { WheelSize } from './wheel-size.ts';

/** Writes `5×112/114.3`. The number of bolts is repeated only where it changes. */
export function formatBoltPatterns(patterns: readonly BoltPattern[]): string {
  return patterns
    .map(({ count, circleMm }, index) => (count === patterns[index - 1]?.count ? circleMm : `${count}×${circleMm}`))
    .join('/');
}

/** Writes `18×8.5 ET35 5×112 CB 66.6`, or as much of it as the size has. */
export function formatWheelSize({ diameterIn, widthIn, offsetMm, patterns = [], boreMm }: WheelSize): string {
  const offset = offsetMm === undefined ? '' : `ET${offsetMm}`;
  const bore = boreMm === undefined ? '' : `CB ${boreMm}`;
  return [`${diameterIn}×${widthIn}`, offset, formatBoltPatterns(patterns), bore].filter(Boolean).join(' ');
}

function sectionOf({ widthMm, widthIn, aspect, overallIn }: TyreSize): string {
  // Flotation widths come in half inches, and a catalog may hold one rounded to a whole millimetre.
  if (overallIn !== undefined) return `${overallIn}×${(widthIn ?? Math.round(widthMm / 12.7) / 2).toFixed(2)}`;
  if (aspect !== undefined) return `${widthMm}/${aspect}`;
  return widthIn?.toFixed(2) ?? String(widthMm);
}

function ratingsOf({ loadIndex, twinLoadIndex, speedRating = '' }: TyreSize): string {
  if (loadIndex === undefined) return '';
  const load = twinLoadIndex === undefined ? loadIndex : `${loadIndex}/${twinLoadIndex}`;
  return speedRating === '(Y)' ? `(${load}Y)` : `${load}${speedRating}`;
}

/** Writes `225/45R17 94Y XL` or `LT35×12.50R17`, or as much of it as the size has. */
export function formatTyreSize(size: TyreSize): string {
  const { service = '', rimIn, extraLoad } = size;
  const rim = rimIn === undefined ? '' : `R${rimIn}`;
  return [service + sectionOf(size) + rim, ratingsOf(size), extraLoad && 'XL'].filter(Boolean).join(' ');
}
