/** Builds SVG path data in a box that runs from 0 to 100 both ways, with Y down. A hole runs the other way round. */
import type { Flat } from './projection.ts';

/** Makes a path for a layer that is `aspect` times as wide as it is high. */
export type Outline = (aspect: number) => string;

/** The tangent of the angle by which slanted shapes lean. */
export const LEAN = 0.6;

const short = (value: number) => Number(value.toFixed(2));

export function times<Item>(count: number, make: (at: number) => Item): Item[] {
  return Array.from({ length: count }, (_, at) => make(at));
}

export function polygon(points: Flat[]): string {
  return `M${points.map(([x, y]) => `${short(x)} ${short(y)}`).join('L')}Z`;
}

export function ellipse([x, y]: Flat, radiusX: number, radiusY = radiusX, isHole = false): string {
  const arc = (toX: number) => `A${short(radiusX)} ${short(radiusY)} 0 1 ${Number(isHole)} ${short(toX)} ${short(y)}`;
  return `M${short(x - radiusX)} ${short(y)}${arc(x + radiusX)}${arc(x - radiusX)}Z`;
}

/** A bar of the whole width, between two heights. */
export function band(top: number, bottom: number): string {
  return `M0 ${top}H100V${bottom}H0Z`;
}

/** A bar of the whole height, whose top lies `lean` to the right of its bottom. */
export function leaning(left: number, width: number, lean: number): string {
  return polygon([
    [left, 100],
    [left + lean, 0],
    [left + lean + width, 0],
    [left + width, 100],
  ]);
}

/** Gives the same number from 0 to 1 for the same whole numbers, in every browser. */
export function noise(first: number, second = 0): number {
  const mixed = Math.imul(Math.imul(first + 1, 0x9e3779b1) ^ Math.imul(second + 1, 0x85ebca6b), 0x27d4eb2f);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 8) / 2 ** 24;
}
