/** The styles of each kind of layer. Links name them, so a released one never changes its name or its outline. */
import type { Layer } from '../../assembly/livery.ts';
import { bolt, circle, flames, forest, kick, mountains, ring, slant, spear, star, swoosh, wedge } from './figures.ts';
import { band, leaning, type Outline } from './path.ts';
import { bars, checks, chevrons, contours, dots, flag, honeycomb, pixels, shards } from './patterns.ts';

const whole: Outline = () => band(0, 100);

const STRIPES = {
  single: whole,
  twin: () => band(0, 42) + band(58, 100),
  edged: () => band(0, 7) + band(15, 85) + band(93, 100),
  triple: () => band(0, 24) + band(38, 62) + band(76, 100),
  pinstripes: () => band(0, 3) + band(97, 100),
} satisfies Record<string, Outline>;

const SHAPES = {
  circle,
  rectangle: whole,
  ring,
  slant,
  wedge,
  spear,
  swoosh,
  kick,
  star,
  bolt,
  flames,
  mountains,
  forest,
  chevrons,
  bars,
  checks,
  flag,
  dots,
  pixels,
  honeycomb,
  shards,
  contours,
} satisfies Record<string, Outline>;

/** The plates behind a race number. */
const PLATES = {
  roundel: circle,
  plate: () => 'M12 0H88Q100 0 100 12V88Q100 100 88 100H12Q0 100 0 88V12Q0 0 12 0Z',
  slanted: (aspect) => leaning(0, 100 - Math.min(22 / aspect, 50), Math.min(22 / aspect, 50)),
  plain: () => '',
} satisfies Record<string, Outline>;

export type StripeStyle = keyof typeof STRIPES;
export type ShapeStyle = keyof typeof SHAPES;
export type PlateStyle = keyof typeof PLATES;
export const LETTERINGS = ['bold', 'italic', 'spaced', 'light'] as const;

const OUTLINES: Partial<Record<Layer['kind'], Record<string, Outline>>> = {
  stripe: STRIPES,
  shape: SHAPES,
  number: PLATES,
};

/** Lists the styles of a kind of layer. The first is that of a layer without one. */
export function stylesOf(kind: Layer['kind']): readonly string[] {
  if (kind === 'picture') return ['original', 'tinted'];
  return kind === 'text' ? LETTERINGS : Object.keys(OUTLINES[kind] ?? {});
}

/** Gives the SVG path of a stripe, a shape or a number's plate, or `''` for a style that this release does not have. */
export function pathOf(kind: Layer['kind'], style: string | undefined, aspect: number): string {
  const outlines = OUTLINES[kind] ?? {};
  const name = style ?? stylesOf(kind)[0] ?? '';
  return Object.hasOwn(outlines, name) ? (outlines[name]?.(aspect) ?? '') : '';
}
