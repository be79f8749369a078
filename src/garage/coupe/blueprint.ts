/** The coupe's outer surface, as one field. Every painted panel is cut from it, or from a `sculpted` variant. */
import { bell, ease, ledge, mix, ramp, smoothMax, smoothMin, type Field } from '../body/field.ts';
import type { Body, Crease } from '../body/skin.ts';
import { spline } from '../../modelling/spline.ts';
import { archDistance } from '../body/wheel-well.ts';
import { hubHeight, type Axle } from '../kit/chassis.ts';
import { COUPE_CHASSIS } from './chassis.ts';

export const HUB_Y = hubHeight(COUPE_CHASSIS);
export const ARCH_RADIUS = 0.378;
const ARCH_LIP = 0.026;

// These profiles run along the car, as functions of z.
const deckHeight = spline(
  [-2.2, 1.0],
  [-1.7, 1.02],
  [-1.2, 1.02],
  [-0.5, 0.985],
  [0.2, 0.962],
  [0.75, 0.95],
  [1.36, 0.898],
  [1.85, 0.797],
  [2.25, 0.625],
);
const roofHeight = spline(
  [-2.1, 0.955],
  [-1.7, 1.085],
  [-1.25, 1.208],
  [-0.8, 1.29],
  [-0.4, 1.315],
  [0, 1.295],
  [0.6, 1.19],
);
const halfWidth = spline(
  [-2.3, 0.85],
  [-1.85, 0.92],
  [-1.3, 0.952],
  [-0.75, 0.922],
  [-0.1, 0.89],
  [0.6, 0.9],
  [1.36, 0.918],
  [1.85, 0.895],
  [2.3, 0.84],
);
const cabinWidth = spline([-2.1, 0.56], [-1.5, 0.685], [-0.9, 0.76], [-0.3, 0.79], [0.3, 0.785], [0.9, 0.74]);
const shoulderHeight = spline(
  [-2.3, 0.85],
  [-1.8, 0.87],
  [-1.3, 0.872],
  [-0.8, 0.842],
  [-0.2, 0.8],
  [0.5, 0.795],
  [1.3, 0.792],
  [1.75, 0.735],
  [2.2, 0.58],
);
const shoulderSlope = spline([-2.2, 0.7], [-1.3, 0.95], [-0.2, 0.5], [0.5, 0.55], [1.36, 0.75], [2.2, 0.5]);
const coveTop = spline([-0.8, 0.6], [0, 0.66], [0.9, 0.675]);
const coveBottom = spline([-0.95, 0.5], [-0.4, 0.385], [0.2, 0.335], [0.9, 0.32]);
const hoodRidge = spline([0.7, 0.44], [1.4, 0.385], [2.2, 0.27]);

// These profiles run up the nose and tail, as functions of y.
const noseProfile = spline([0.12, 2.19], [0.26, 2.205], [0.42, 2.255], [0.55, 2.28], [0.8, 2.25]);
const tailProfile = spline([0.2, -2.08], [0.4, -2.19], [0.6, -2.24], [0.8, -2.24], [1.05, -2.23]);

const coveFront = (y: number) => 0.78 + 0.5 * (y - 0.32);

const TAIL_COVE = { bottom: 0.69, top: 0.945 };

export function axleAt(z: number): Axle {
  return z > 0 ? COUPE_CHASSIS.front : COUPE_CHASSIS.rear;
}

/** Distance from the nearer wheel opening in side view. */
export function fromArch(y: number, z: number): number {
  return archDistance(axleAt(z), HUB_Y, ARCH_RADIUS, y, z);
}

export function floorHeight(z: number): number {
  return 0.135 + 0.13 * ease(z, -1.3, -2.7) + 0.02 * ease(z, 1.6, 2.4);
}

/** The flank's distance from the centre line. */
export function flank(y: number, z: number): number {
  const barrel = 0.3 * (y - 0.66) ** 2 * (1 - 0.45 * ease(y, 0.5, 0.1));
  const undercut = 0.012 * ledge(shoulderHeight(z) - y, 0.13);
  const plain = halfWidth(z) + 0.01 - barrel - undercut;
  const cove = ledge(coveTop(z) - y, 0.16) * ledge(y - coveBottom(z), 0.15) * ledge(coveFront(y) - z, 0.09);

  const axle = axleAt(z);
  const lip = axle.hubX + axle.fenderMm / 1000 - 0.06 * (y - 0.72) ** 2 - 0.05 * (z - axle.z) ** 2;
  const flared = mix(lip, plain, ledge(fromArch(y, z) - ARCH_LIP, 0.2));
  const aboveShoulder = ramp(y - shoulderHeight(z));
  return flared - 0.042 * cove * ease(z, -1.05, 0.75) - aboveShoulder * (shoulderSlope(z) + 1.6 * aboveShoulder);
}

function deck(x: number, z: number): number {
  const fender = 0.042 * bell(x - 0.76, 0.36) * bell(z - 1.55, 1.15);
  const haunch = 0.022 * bell(x - 0.8, 0.35) * bell(z + 1.35, 0.9);
  const spine = 0.018 * ledge(hoodRidge(z) - x, 0.14) * ease(z, 2.25, 1.5) * ease(z, 0.3, 0.7);
  const ducktail = 0.045 * ease(z - 0.15 * x * x, -1.85, -2.45) * ease(x, 0.95, 0.3);
  return deckHeight(z) - 0.105 * x * x + fender + haunch + spine + ducktail;
}

function nose(x: number, y: number): number {
  return noseProfile(y) - 0.3 * x * x - 0.3 * x ** 6;
}

function tail(x: number, y: number): number {
  const cove = ledge(y - TAIL_COVE.bottom, 0.2) * ledge(TAIL_COVE.top - y, 0.12);
  return tailProfile(y) + 0.17 * x * x + 0.3 * x ** 6 + 0.05 * cove;
}

function cabin(x: number, y: number, z: number, raise: number): number {
  const roof = y - (roofHeight(z) - 0.115 * x * x + raise);
  const behindCowl = 0.76 - 0.36 * x * x - z;
  const windscreen = 0.88 * (y - (0.945 + 0.56 * behindCowl - 0.085 * behindCowl * behindCowl));
  const rise = y - 0.9;
  const side = 0.87 * (x - (cabinWidth(z) - 0.42 * rise - 0.35 * rise * rise));
  return smoothMax(smoothMax(smoothMax(roof, windscreen, 0.16), side, 0.1), Math.max(0.8 - y, -2.08 - z), 0.02);
}

/** How far a variant pushes each face of the body outward. It must fade to nothing before the panel's seams. */
export interface Sculpt {
  deck?: (x: number, z: number) => number;
  roof?: (x: number, z: number) => number;
  flank?: (z: number, y: number) => number;
  nose?: (x: number, y: number) => number;
  tail?: (x: number, y: number) => number;
  creases?: Crease[];
}

const CREASES: Crease[] = [
  { line: (_, y, z) => y - shoulderHeight(z), where: (x) => 0.72 - x },
  { line: (_, y, z) => fromArch(y, z) - ARCH_LIP, where: (x, y) => Math.max(0.8 - x, 0.16 - y) },
  { line: (_, y, z) => coveTop(z) - y, where: (x, _, z) => Math.max(0.7 - x, -0.6 - z, z - 0.98) },
  { line: (_, y, z) => coveFront(y) - z, where: (x, y) => Math.max(0.7 - x, 0.3 - y, y - 0.7) },
  { line: (_, y, z) => y - coveBottom(z), where: (x, _, z) => Math.max(0.7 - x, -0.6 - z, z - 0.82) },
  { line: (x, _, z) => hoodRidge(z) - x, where: (_, y, z) => Math.max(0.7 - y, 0.72 - z, z - 2.12) },
  { line: (_, y) => y - TAIL_COVE.bottom, where: (x, _, z) => Math.max(z + 1.85, x - 0.9) },
  { line: (_, y) => TAIL_COVE.top - y, where: (x, _, z) => Math.max(z + 2, x - 0.76) },
];

export function sculpted(sculpt: Sculpt): Body {
  const field: Field = (x, y, z) => {
    const top = y - deck(x, z) - (sculpt.deck?.(x, z) ?? 0);
    let lower = smoothMax(top, 0.8 * (x - flank(y, z) - (sculpt.flank?.(z, y) ?? 0)), 0.075);
    if (z > 1.5) lower = smoothMax(lower, 0.9 * (z - nose(x, y) - (sculpt.nose?.(x, y) ?? 0)), 0.085);
    if (z < -1.5)
      lower = smoothMax(
        lower,
        0.9 * (tail(x, y) - (sculpt.tail?.(x, y) ?? 0) - z),
        mix(0.09, 0.04, ease(y, 0.7, 1.05)),
      );
    lower = smoothMax(lower, floorHeight(z) - y, 0.03);
    if (y < 0.7) return lower;
    return smoothMin(lower, cabin(x, y, z, sculpt.roof?.(x, z) ?? 0), mix(0.025, 0.07, ease(z, -0.5, -1.5)));
  };
  return { field, creases: [...CREASES, ...(sculpt.creases ?? [])] };
}

export const BODY = sculpted({});
