/**
 * How layers are projected on a vehicle. Points are in the vehicle's space, in millimetres: +X is its left, +Y is up and
 * +Z is ahead. The shader in `app/viewer/livery/shader.ts` repeats `reaches`.
 */
import { SIDES, type Layer, type Side } from '../../assembly/livery.ts';
import type { Vector } from '../../catalog/schema.ts';

export type Flat = [x: number, y: number];

/** The box round all that takes a livery. */
export interface Bounds {
  min: Vector;
  max: Vector;
}

/** For each side, the directions that are right, up and toward someone who faces it. The top is read from the front. */
export const AXES: Record<Side, { right: Vector; up: Vector; out: Vector }> = {
  left: { right: [0, 0, -1], up: [0, 1, 0], out: [1, 0, 0] },
  right: { right: [0, 0, 1], up: [0, 1, 0], out: [-1, 0, 0] },
  top: { right: [1, 0, 0], up: [0, 0, -1], out: [0, 1, 0] },
  front: { right: [1, 0, 0], up: [0, 1, 0], out: [0, 0, 1] },
  rear: { right: [-1, 0, 0], up: [0, 1, 0], out: [0, 0, -1] },
};

/** Layers are first drawn on flat sheets: one for each side, and two for the layers that wrap. */
export const SHEETS = [...SIDES, 'acrossWrap', 'downWrap'] as const;
export type Sheet = (typeof SHEETS)[number];

/** The sheet of the layers that wrap from a side. That side's own sheet shows them too, so a point reads only one of the two. */
export const WRAP_SHEETS: Partial<Record<Sheet, Sheet>> = { left: 'acrossWrap', right: 'acrossWrap', top: 'downWrap' };

/** A layer ends at this cosine of the angle from its side, so that it is not smeared along a slant. */
export const LEAST_FACING = 0.28;
/** What wraps from the top ends where a surface faces this far down. */
export const UNDERSIDE = -0.8;
/** How far in a layer reaches from its side, as a share of the vehicle. So it does not pass through to the far side. */
export const DEPTHS: Record<Side, number> = { left: 0.5, right: 0.5, top: 1, front: 0.25, rear: 0.25 };

export const dot = (first: Vector, second: Vector) =>
  first[0] * second[0] + first[1] * second[1] + first[2] * second[2];

export function canWrap(side: Side): boolean {
  return side in WRAP_SHEETS;
}

export function sheetOf({ side, wraps }: Pick<Layer, 'side' | 'wraps'>): Sheet {
  return (wraps && WRAP_SHEETS[side]) || side;
}

export function sideOf(sheet: Sheet): Side {
  return sheet === 'acrossWrap' ? 'left' : sheet === 'downWrap' ? 'top' : sheet;
}

/** Where a point is for someone who faces a side. */
export function seenFrom(side: Side, point: Vector): Flat {
  return [dot(point, AXES[side].right), dot(point, AXES[side].up)];
}

/** The least and the greatest extent of the bounds along an axis. */
export function rangeAlong(axis: Vector, { min, max }: Bounds): Flat {
  const [first, second] = [dot(min, axis), dot(max, axis)];
  return first < second ? [first, second] : [second, first];
}

/** A side's layers reach only the points that lie further out than this along its axis. */
export function depthLimitOf(side: Side, bounds: Bounds): number {
  const [inner, outer] = rangeAlong(AXES[side].out, bounds);
  return outer - (outer - inner) * DEPTHS[side];
}

/** Tells whether a sheet shows on a point with a unit normal. */
export function reaches(sheet: Sheet, point: Vector, normal: Vector, bounds: Bounds): boolean {
  if (sheet === 'acrossWrap') return true;
  if (sheet === 'downWrap') return normal[1] >= UNDERSIDE;
  const { out } = AXES[sheet];
  return dot(normal, out) > LEAST_FACING && dot(point, out) >= depthLimitOf(sheet, bounds);
}

/** The side from which a layer lies flattest on a point. */
export function bestSideFor(point: Vector, normal: Vector, bounds: Bounds): Side | undefined {
  return SIDES.filter((side) => reaches(side, point, normal, bounds))
    .toSorted((first, second) => dot(normal, AXES[second].out) - dot(normal, AXES[first].out))
    .at(0);
}

export function turned([x, y]: Flat, degrees: number): Flat {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** Tells whether a point lies in a layer's rectangle, grown by `margin`. A split covers all that is below its line. */
export function covers(layer: Layer, point: Vector, normal: Vector, bounds: Bounds, margin = 0): boolean {
  if (layer.isHidden || !reaches(sheetOf(layer), point, normal, bounds)) return false;
  const [x, y] = seenFrom(layer.side, point);
  const [along, across] = turned([x - layer.x, y - layer.y], -layer.turn);
  if (layer.kind === 'split') return across <= margin;
  return Math.abs(along) <= layer.width / 2 + margin && Math.abs(across) <= layer.height / 2 + margin;
}

const OPPOSITES: Partial<Record<Side, Side>> = { left: 'right', right: 'left' };

/** Reflects a layer to the vehicle's other side, whose middle is at `centreX`. Text and pictures stay readable. */
export function mirrored<Given extends Omit<Layer, 'id'>>(layer: Given, centreX = 0): Given {
  const opposite = OPPOSITES[layer.side];
  const isRead = ['number', 'text', 'picture'].includes(layer.kind);
  return {
    ...layer,
    side: opposite ?? layer.side,
    x: Math.round(2 * centreX * AXES[layer.side].right[0]) - layer.x || 0,
    turn: -layer.turn || 0,
    isFlipped: (isRead ? layer.isFlipped : !layer.isFlipped) || undefined,
  };
}
