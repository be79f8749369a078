/** Where a new layer starts, and how large it is. Sizes are shares of the vehicle, so they suit any catalog. */
import type { Layer, Side } from '../assembly/livery.ts';
import type { Graphic } from './designs/design.ts';
import { AXES, rangeAlong, type Bounds, type Flat } from './shapes/projection.ts';

/** Stands in where there is no 3D view to measure the vehicle in. */
export const CAR_BOUNDS: Bounds = { min: [-1000, 200, -2300], max: [1000, 1400, 2300] };

/** The point of a side that is at these shares of the way across it and up it. */
export function pointOn(side: Side, bounds: Bounds, [across, up]: Flat = [0.5, 0.5]): Flat {
  const at = ([from, to]: Flat, share: number) => Math.round(from + (to - from) * share);
  return [at(rangeAlong(AXES[side].right, bounds), across), at(rangeAlong(AXES[side].up, bounds), up)];
}

/** On a car, these are a door, the hood and the bumpers. */
export function homeOn(side: Side, bounds: Bounds): Flat {
  return pointOn(side, bounds, [0.5, side === 'top' ? 0.19 : side === 'rear' ? 0.5 : 0.36]);
}

export interface NewLayer extends Pick<Layer, 'kind' | 'side' | 'colour' | 'text' | 'picture'> {
  /** Its width over its height. */
  aspect?: number;
}

export function newLayer({ aspect = 1, ...given }: NewLayer, bounds: Bounds): Graphic {
  const { kind, side } = given;
  const length = bounds.max[2] - bounds.min[2];
  const graphic = (on: Side, [x, y]: Flat, [width, height]: Flat, more?: Partial<Graphic>): Graphic => {
    const size = { width: Math.ceil(width * length), height: Math.ceil(height * length) };
    return { ...given, side: on, x, y, ...size, turn: 0, finish: 'gloss', ...more };
  };
  const flank = side === 'right' ? side : 'left';
  if (kind === 'split') return graphic(flank, pointOn(flank, bounds, [0.5, 0.3]), [0.4, 0.1], { wraps: true });
  if (kind === 'stripe' && side === flank)
    return graphic(side, pointOn(side, bounds, [0.5, 0.2]), [1.2, 0.025], { style: 'edged', wraps: true });
  if (kind === 'stripe')
    return graphic('top', pointOn('top', bounds), [1.3, 0.11], { style: 'twin', turn: 90, wraps: true });
  const height = Math.min(kind === 'text' ? 0.032 : 0.095, 0.24 / aspect);
  return graphic(side, homeOn(side, bounds), [height * aspect, height], kind === 'shape' ? { style: 'star' } : {});
}
