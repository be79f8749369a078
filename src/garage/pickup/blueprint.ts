/** The pickup's outer surface is a cab and a bed that share one flank. `voids.ts` cuts their lower edges. */
import { dish } from '../body/dish.ts';
import { bell, ease, ledge, ramp, smoothMax, smoothMin, type Field } from '../body/field.ts';
import type { Body, Crease } from '../body/skin.ts';
import { spline } from '../../modelling/spline.ts';
import { hubHeight } from '../kit/chassis.ts';
import { OPENING_MM, PICKUP_CHASSIS } from './chassis.ts';

export const HUB_Y = hubHeight(PICKUP_CHASSIS);
const CAB_BACK_Z = -0.72;
export const BED_FRONT_Z = -0.742;
export const RAIL_Y = 1.36;
/** How far the flat face of each box flare reaches from its wheel opening. */
const BLISTER = 0.125;

const hoodHeight = spline([-0.8, 1.37], [0.2, 1.33], [1.15, 1.325], [1.8, 1.31], [2.3, 1.275], [2.65, 1.225]);
const halfWidth = spline([-2.65, 0.9], [-1.9, 0.927], [-0.7, 0.932], [0.6, 0.932], [1.7, 0.927], [2.55, 0.895]);
const noseProfile = spline([0.4, 2.56], [0.75, 2.61], [1.0, 2.62], [1.25, 2.585]);
const tailProfile = spline([0.6, -2.59], [1.0, -2.605], [1.4, -2.575]);

const shoulderY = (z: number) => 1.185 - 0.016 * z - 0.02 * ease(z, 1.6, 3);
/** The edges of the hood's raised centre and of its shoulders, with a valley between them. */
export const hoodRidge = (z: number) => 0.43 - 0.07 * (z - 1.2);
const hoodShoulder = (z: number) => 0.6 - 0.05 * (z - 1.2);

const doorCove = dish(
  [
    [1.0, 0.6],
    [0.86, 0.83],
    [-0.66, 0.89],
    [-0.46, 0.62],
  ],
  0.16,
);
export const cheek = dish(
  [
    [0.69, 0.8],
    [0.81, 0.8],
    [0.83, 0.925],
    [0.675, 0.9],
  ],
  0.035,
);

/** Distance from the nearer wheel opening in side view: a trapezium with round shoulders. */
export function fromArch(y: number, z: number): number {
  const along = Math.abs(z - (z > 0.15 ? PICKUP_CHASSIS.front : PICKUP_CHASSIS.rear).z);
  const up = y - HUB_Y;
  return smoothMax(up - OPENING_MM / 1000, 0.94 * along + 0.32 * up - 0.488, 0.26);
}

/** The flank's distance from the centre line. */
export function flank(y: number, z: number): number {
  const above = ramp(y - shoulderY(z));
  const section = 0.14 * (y - 1) ** 2 + above * (0.26 + 0.9 * above) + 0.014 * ledge(shoulderY(z) - y, 0.1);
  const blister = (0.042 + 0.1 * (y - 1) ** 2) * (1 - ledge(fromArch(y, z) - BLISTER, 0.17));
  return halfWidth(z) - section + blister - 0.03 * doorCove.depth(z, y);
}

function hood(x: number, z: number): number {
  const relief = 0.03 * ledge(hoodRidge(z) - x, 0.11) + 0.022 * ledge(x - hoodShoulder(z), 0.14);
  return hoodHeight(z) - 0.022 - 0.055 * x * x + relief * ease(z, 2.75, 2.1);
}

export function nose(x: number, y: number): number {
  return noseProfile(y) - 0.09 * x * x - 0.24 * x ** 8;
}

export function tail(x: number, y: number): number {
  return tailProfile(y) + 0.03 * x * x + 0.06 * x ** 8;
}

function roofHeight(x: number, z: number): number {
  return 1.855 - 0.065 * x * x - 0.045 * (z + 0.12) ** 2;
}

/** The side glass's distance from the centre line. */
export function glassX(y: number, z: number): number {
  const rise = y - 1.28;
  return 0.868 - 0.22 * rise - 0.14 * rise * rise - 0.02 * (z - 0.1) ** 2;
}

function windscreenZ(x: number, y: number): number {
  const rise = y - 1.31;
  return 1.2 - 0.22 * x * x - 1.05 * rise - 0.3 * rise * rise;
}

function cabBack(y: number): number {
  return CAB_BACK_Z + 0.2 * Math.max(y - 1.25, 0) ** 2;
}

/** How far a variant pushes a face of the cab outward. It must fade to nothing before the panel's seams. */
export interface Sculpt {
  hood?: (x: number, z: number) => number;
  roof?: (x: number, z: number) => number;
  creases?: Crease[];
}

const FLANK_CREASES: Crease[] = [
  { line: (_, y, z) => y - shoulderY(z), where: (x) => 0.8 - x },
  { line: (_, y, z) => BLISTER - fromArch(y, z), where: (x) => 0.84 - x },
];

const CAB_CREASES: Crease[] = [
  ...FLANK_CREASES,
  { line: (_, y, z) => doorCove.rim(z, y), where: (x) => 0.8 - x },
  { line: (x, y) => cheek.rim(x, y), where: (_x, _y, z) => 2.35 - z },
  { line: (x, _, z) => hoodRidge(z) - x, where: (_, y, z) => Math.max(1.2 - y, 1.16 - z, z - 2.52) },
  { line: (x, _, z) => x - hoodShoulder(z), where: (_, y, z) => Math.max(1.2 - y, 1.12 - z, z - 2.5) },
];

export function sculptedCab(sculpt: Sculpt): Body {
  const field: Field = (x, y, z) => {
    let body = smoothMax(y - hood(x, z) - (sculpt.hood?.(x, z) ?? 0), 0.92 * (x - flank(y, z)), 0.085);
    if (z > 2) body = smoothMax(body, 0.9 * (z - nose(x, y) + 0.03 * cheek.depth(x, y)), 0.095);
    if (y > 1.1 && z < 1.6) {
      const top = smoothMax(y - roofHeight(x, z) - (sculpt.roof?.(x, z) ?? 0), 0.62 * (z - windscreenZ(x, y)), 0.11);
      const greenhouse = smoothMax(top, 0.96 * (x - glassX(y, z)), 0.11);
      body = smoothMin(body, Math.max(greenhouse, 1.18 - y), 0.025);
    }
    return smoothMax(body, cabBack(y) - z, 0.035 + 0.07 * bell(y - 1.9, 0.7));
  };
  return { field, creases: [...CAB_CREASES, ...(sculpt.creases ?? [])] };
}

export const CAB = sculptedCab({});

export const BED: Body = {
  field: (x, y, z) => {
    const sides = smoothMax(y - RAIL_Y, 0.92 * (x - flank(y, z)), 0.04);
    return smoothMax(smoothMax(sides, tail(x, y) - z, 0.085), z - BED_FRONT_Z, 0.03);
  },
  creases: FLANK_CREASES,
};
