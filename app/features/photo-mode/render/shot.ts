/** All that decides what a photo shows, and the sizes in which it can be saved. */
import type { Vector } from '../../../../src/catalog/schema.ts';
import type { PlaceName } from '../places/places.ts';

export const SHAPES = { '16:9': 16 / 9, '1:1': 1, '4:5': 4 / 5, '9:16': 9 / 16 };
/** The length of the shorter side, in pixels. With these, both sides of every shape are even, as H.264 needs. */
export const SIZES = { '360p': 360, '720p': 720, '1080p': 1080, '4K': 2160 };
export const F_STOPS = [1, 1.4, 2, 2.8, 4, 5.6, 8, 11, 16, 22];
export const LIMITS = {
  focalMm: { min: 20, max: 200 },
  zoom: { min: 0.5, max: 4 },
  tiltDeg: { min: -4, max: 80 },
  aim: { min: -1, max: 1 },
};

export interface Size {
  width: number;
  height: number;
}

export interface Shot {
  place: PlaceName;
  shape: keyof typeof SHAPES;
  /** The camera's bearing from the vehicle's nose, and its height as an angle. */
  turnDeg: number;
  tiltDeg: number;
  /** At 1, the whole vehicle is in the frame from every side, whatever the lens and the shape. */
  zoom: number;
  /** How far the camera aims to the right of the vehicle's centre and above it, in radii of the vehicle. */
  aim: readonly [right: number, up: number];
  /** As on a camera whose frame is 36 mm long. */
  focalMm: number;
  fStop: number;
  /** The point that is sharp. Without it, the near side of the vehicle is. */
  focus: Vector | undefined;
  /** The key light's bearing from the camera: 0 is behind the camera, and 90 on its right. The place turns with it. */
  lightDeg: number;
  /** From −1, for full lock to the right, to 1. */
  steer: number;
  /** The paths of the doors and lids that are open. */
  opened: readonly string[];
  hasLamps: boolean;
}

export function sizeOf(shape: Shot['shape'], size: keyof typeof SIZES): Size {
  const [aspect, short] = [SHAPES[shape], SIZES[size]];
  return { width: Math.round(short * Math.max(aspect, 1)), height: Math.round(short / Math.min(aspect, 1)) };
}

export function within(value: number, { min, max }: { min: number; max: number }): number {
  return Math.min(max, Math.max(min, value));
}
