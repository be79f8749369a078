/** What a brake's disc and caliper share. Distances are in mm from the centre of the hub's face. */
import type { Vector } from '../../catalog/schema.ts';
import type { Surface } from '../../modelling/model.ts';

export interface BrakeSize {
  discMm: number;
  caliperRadiusMm: number;
  caliperReachMm: number;
}

export interface BrakeStyle {
  /** The number of pistons on each side of the disc. */
  pistons: number;
  face: 'plain' | 'drilled' | 'slotted';
  disc: string;
  /** The colour of the disc's hat. With one, the hat is a separate piece with visible bolts. */
  hat?: string;
}

export const DARK: Surface = { material: 'metal', colour: '#1b1c1e' };
export const STEEL: Surface = { material: 'metal', colour: '#b9bcc0' };
/** The positions of the disc's two faces. */
export const [DISC_BACK, DISC_FRONT] = [-42, -12];

/** A point at `angle` radians above the rearward direction. */
export function behind(radius: number, angle: number, x: number): Vector {
  return [x, radius * Math.sin(angle), -radius * Math.cos(angle)];
}
