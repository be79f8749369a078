import { Vector3 } from 'three';
import type { Field } from './field.ts';
import type { Outline } from './outline.ts';

/** A part of space that selects skin: negative inside, and roughly in metres near its boundary. */
export type Region = Field;

/** A direction to draw outlines from. It has the drawing's two axes, and the axis that points at the viewer. */
export interface View {
  u: Vector3;
  v: Vector3;
  toward: Vector3;
}

/** In this view, points are (z, y). */
export const SIDE: View = { u: new Vector3(0, 0, 1), v: new Vector3(0, 1, 0), toward: new Vector3(1, 0, 0) };
/** In this view, points are (x, y). */
export const FRONT: View = { u: new Vector3(1, 0, 0), v: new Vector3(0, 1, 0), toward: new Vector3(0, 0, 1) };
/** In this view, points are (x, y). */
export const REAR: View = { u: new Vector3(1, 0, 0), v: new Vector3(0, 1, 0), toward: new Vector3(0, 0, -1) };
/** In this view, points are (x, z). */
export const TOP: View = { u: new Vector3(1, 0, 0), v: new Vector3(0, 0, 1), toward: new Vector3(0, 1, 0) };

/**
 * Extrudes an outline along a view. The region starts `beyond` metres from the origin toward the viewer, so it leaves
 * out the far side of the body.
 */
export function seenFrom({ u, v, toward }: View, shape: Outline, beyond: number): Region {
  return (x, y, z) => {
    const short = beyond - (x * toward.x + y * toward.y + z * toward.z);
    if (short > 0.3) return short;
    return Math.max(shape(x * u.x + y * u.y + z * u.z, x * v.x + y * v.y + z * v.z), short);
  };
}

export function anyOf(...regions: Region[]): Region {
  return (x, y, z) => {
    let least = Infinity;
    for (const region of regions) least = Math.min(least, region(x, y, z));
    return least;
  };
}

export function allOf(...regions: Region[]): Region {
  return outside(anyOf(...regions.map(outside)));
}

export function outside(region: Region): Region {
  return (x, y, z) => -region(x, y, z);
}

export function grown(region: Region, by: number): Region {
  return (x, y, z) => region(x, y, z) - by;
}

export function valueAt(field: Field, { x, y, z }: Vector3): number {
  return field(Math.abs(x), y, z);
}
