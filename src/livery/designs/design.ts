/** The kit that ready-made liveries are written with. Lengths are in millimetres. */
import type { Layer, Side } from '../../assembly/livery.ts';
import type { Finish, Paint } from '../../catalog/schema.ts';
import { mirrored, turned, type Flat } from '../shapes/projection.ts';
import { KICK } from '../shapes/figures.ts';
import { LEAN } from '../shapes/path.ts';
import type { LETTERINGS, PlateStyle, ShapeStyle, StripeStyle } from '../shapes/styles.ts';

export type Graphic = Omit<Layer, 'id'>;

/** What a customer can change of a ready-made livery. A design with two colours ignores `third`. */
export interface Inks {
  first: string;
  second: string;
  third: string;
  number: string;
}

export interface Design {
  /** One word in lower case, which links hold. */
  name: string;
  /** The paint that it was designed on. */
  paint: Paint;
  colours: readonly string[];
  number?: string;
  draw: (inks: Inks) => Graphic[];
}

/** A rectangle on one side, with anything else that a layer may have. */
export type Spot = Pick<Layer, 'side' | 'x' | 'y' | 'width' | 'height'> & Partial<Graphic>;

export function spot(side: Side, [x, y]: Flat, [width, height]: Flat, more: Partial<Graphic> = {}): Spot {
  return { side, x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height), ...more };
}

/** A rectangle on the left side, from its front to its rear and from its bottom to its top. The nose has a negative X. */
export function flank([front, rear]: Flat, [bottom, top]: Flat, more?: Partial<Graphic>): Spot {
  return spot('left', [(front + rear) / 2, (bottom + top) / 2], [rear - front, top - bottom], more);
}

/** A rectangle that runs lengthwise over the top, with its left end at the front. `offset` is toward the left side. */
export function over([front, rear]: Flat, width: number, offset = 0, more?: Partial<Graphic>): Spot {
  return spot('top', [offset, (front + rear) / 2], [rear - front, width], { turn: 90, ...more });
}

export const WRAPS = { wraps: true };
/** Longer than any vehicle. */
export const END_TO_END: Flat = [-3200, 3200];

function graphic(kind: Layer['kind'], style: string | undefined, colour: string, where: Spot): Graphic {
  return { kind, ...(style && { style }), turn: 0, colour, finish: 'gloss', ...where };
}

export const stripe = (style: StripeStyle, colour: string, where: Spot) => graphic('stripe', style, colour, where);
export const shape = (style: ShapeStyle, colour: string, where: Spot) => graphic('shape', style, colour, where);

export function text(words: string, style: (typeof LETTERINGS)[number], colour: string, where: Spot): Graphic {
  return graphic('text', style, colour, { ...where, text: words });
}

/** Without a number, there is no plate either. */
export function raceNumber(digits: string, style: PlateStyle, colour: string, where: Spot): Graphic[] {
  return digits ? [graphic('number', style, colour, { ...where, text: digits })] : [];
}

/** Covers all that lies below a line through a point, round the whole vehicle. A `turn` of 180 covers what lies above it. */
export function split(colour: string, through: Flat, turn = 0): Graphic {
  return graphic('split', undefined, colour, spot('left', through, [2000, 600], { turn, wraps: true }));
}

/** The angle at which slanted shapes lean. As the `turn` of a split, it covers what lies behind the line. */
export const RAKE = Math.round((Math.atan(1 / LEAN) * 180) / Math.PI);

/** A hoop round the vehicle, at an angle. It lies between two distances behind a line through a point. */
export function hoop(colour: string, [x, y]: Flat, [from, to]: Flat, turn = RAKE): Graphic {
  const [right, up] = turned([0, -(from + to) / 2], turn);
  return stripe('single', colour, spot('left', [x + right, y + up], [5000, to - from], { turn, wraps: true }));
}

/** Parallel stripes that run back from `front` and kick up to `rear`. The first colour is the lowest. */
export function kicks(colours: string[], [front, rear]: Flat, [bottom, top]: Flat, gap = 0.14): Graphic[] {
  const rise = (top - bottom) * KICK.thickness * (1 + gap);
  const shift = rise * Math.tan((KICK.degrees * Math.PI) / 360);
  return colours.map((colour, at) =>
    shape('kick', colour, flank([front - at * shift, rear - at * shift], [bottom + at * rise, top + at * rise])),
  );
}

/** Adds the copy of each graphic on the vehicle's other side. */
export function bothSides(...graphics: (Graphic | Graphic[])[]): Graphic[] {
  return graphics.flat().flatMap((each) => [each, mirrored(each)]);
}

export function inFinish(finish: Finish, ...graphics: (Graphic | Graphic[])[]): Graphic[] {
  return graphics.flat().map((each) => ({ ...each, finish }));
}
