/** Matches a drawn wheel's tones to the photo's. Tyres are all about the same grey, so the photo's tyre is the reference. */
import { MathUtils, Vector3, type Matrix4 } from 'three';
import type { WheelOutline } from './cover.ts';
import { colourAt, type Colour, type Pixels } from './pixels.ts';

export interface Light {
  /** The darkest shade round the wheel. */
  black: Colour;
  tyre: Colour;
  /** The brightness above which a pixel is no part of a tyre or a wheel well. */
  darkUpTo: number;
  /** The brightness of the highlights nearby. */
  white: number;
}

const SAMPLES = 400;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** The colours of points that are spread over a ring round the hub, from the darkest to the brightest. */
function ringOf(pixels: Pixels, projection: Matrix4, face: number, from: number, to: number): Colour[] {
  return Array.from({ length: SAMPLES }, (_, at) => {
    const [radius, angle] = [MathUtils.lerp(from, to, at / SAMPLES), at * GOLDEN_ANGLE];
    const { x, y } = new Vector3(face, radius * Math.cos(angle), radius * Math.sin(angle)).applyMatrix4(projection);
    return colourAt(pixels, x, y);
  }).toSorted((first, second) => Math.max(...first) - Math.max(...second));
}

/** The mean of the colours between two shares of a sorted list. */
function meanOf(colours: Colour[], from: number, to: number): Colour {
  const some = colours.slice(from * colours.length, to * colours.length);
  const channel = (at: 0 | 1 | 2) => some.reduce((sum, colour) => sum + colour[at], 0) / some.length;
  return [channel(0), channel(1), channel(2)];
}

/** Measures the light round a wheel, in a photo or in a drawing. */
export function lightAround(pixels: Pixels, projection: Matrix4, wheel: WheelOutline): Light {
  const { face, rimRadius, tyreRadius } = wheel;
  const across = (share: number) => MathUtils.lerp(rimRadius, tyreRadius, share);
  const sidewall = ringOf(pixels, projection, face, across(0.2), across(0.6));
  const around = ringOf(pixels, projection, face, 0, 2.2 * tyreRadius);
  return {
    black: meanOf(around, 0, 0.04),
    tyre: meanOf(sidewall, 0.35, 0.75),
    darkUpTo: Math.max(...meanOf(sidewall, 0.7, 0.8)) * 1.15 + 10,
    white: Math.max(...meanOf(around, 0.97, 1)),
  };
}

/** However dim or dusty the photo is, the wheel's own finish must stay recognisable. */
const LIMITS = { dimmestWhite: 130, brightestTyre: 95, tint: 0.06, cast: 8 };

/** For each channel, a table from the drawing's values to the photo's. */
export function toneCurves(drawnTyre: number, { black, tyre, white }: Light): number[][] {
  const grey = Math.max((tyre[0] + tyre[1] + tyre[2]) / 3, 1);
  const blackGrey = (black[0] + black[1] + black[2]) / 3;
  const tinted = (level: number, cast: number) => level + MathUtils.clamp(cast, -LIMITS.cast, LIMITS.cast);
  const knee = MathUtils.clamp(drawnTyre, 12, 80);
  return ([0, 1, 2] as const).map((channel) => {
    const tint = 1 + MathUtils.clamp((tyre[channel] - grey) / (grey + 40), -LIMITS.tint, LIMITS.tint);
    const middle = tinted(Math.min(grey, LIMITS.brightestTyre), tyre[channel] - grey);
    const [low, high] = [
      Math.min(tinted(blackGrey, black[channel] - blackGrey), middle),
      Math.max(white, LIMITS.dimmestWhite) * tint,
    ];
    return Array.from({ length: 256 }, (_, value) =>
      value < knee ? MathUtils.lerp(low, middle, value / knee) : MathUtils.mapLinear(value, knee, 255, middle, high),
    );
  });
}
