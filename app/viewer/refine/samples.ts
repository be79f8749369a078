/** Where the camera and the light stand for each sample of a refined picture. The same picture always comes out alike. */
import { Vector3 } from 'three';

/** Past this many, the picture hardly changes. */
export const SAMPLES = 32;

export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** The sine of the widest angle between a light and the zenith. Lower lights would cast shadows out of the frame. */
const WIDEST_LIGHT = 0.86;

export function halton(index: number, base: number): number {
  return index === 0 ? 0 : ((index % base) + halton(Math.floor(index / base), base)) / base;
}

/** The camera's shift, in pixels. The first sample has none. */
export function jitterOf(sample: number): [number, number] {
  return [((halton(sample, 2) + 0.5) % 1) - 0.5, ((halton(sample, 3) + 0.5) % 1) - 0.5];
}

/** The direction to a light. Together the lights stand for a wide, soft one overhead. */
export function overheadLight(sample: number, count: number): Vector3 {
  const lean = WIDEST_LIGHT * Math.sqrt((sample + 0.5) / count);
  const turn = sample * GOLDEN_ANGLE;
  return new Vector3(lean * Math.cos(turn), Math.sqrt(1 - lean ** 2), lean * Math.sin(turn));
}
