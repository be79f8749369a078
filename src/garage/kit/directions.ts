import type { Vector } from '../../catalog/schema.ts';

export const ORIGIN: Vector = [0, 0, 0];
/** Out of the vehicle's left side, which is the one that is modelled. */
export const OUT: Vector = [1, 0, 0];
export const UP: Vector = [0, 1, 0];
export const DOWN: Vector = [0, -1, 0];
export const AHEAD: Vector = [0, 0, 1];
export const BACK: Vector = [0, 0, -1];
