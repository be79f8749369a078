/** The hatch's outer surface: a two-box body with a chamfered blister over each wheel and a wheel at each corner. */
import { bell, ease, ledge, mix, ramp, smoothMax, smoothMin, type Field } from '../body/field.ts';
import type { Body, Crease } from '../body/skin.ts';
import { spline } from '../../modelling/spline.ts';
import { archDistance } from '../body/wheel-well.ts';
import { ARCH_RADIUS, HATCH_CHASSIS, HUB_Y } from './chassis.ts';

// prettier-ignore
const ALONG = {
  deck: spline([-2, 1.055], [-1.3, 1.07], [-0.4, 1.015], [0.5, 0.99], [1, 0.98], [1.5, 0.922], [1.85, 0.84], [2.1, 0.745]),
  roof: spline([-1.8, 1.335], [-1.2, 1.408], [-0.6, 1.448], [-0.15, 1.452], [0.35, 1.415], [0.8, 1.34]),
  waist: spline([-2, 0.825], [-1.3, 0.862], [-0.3, 0.866], [0.5, 0.866], [1.27, 0.858], [2.1, 0.82]),
  glasshouse: spline([-1.9, 0.69], [-1.3, 0.762], [-0.5, 0.8], [0.3, 0.8], [1, 0.765]),
  shoulder: spline([-2, 0.955], [-1.3, 0.945], [-0.3, 0.9], [0.7, 0.862], [1.3, 0.83], [1.85, 0.755]),
  scallop: spline([-0.95, 0.47], [-0.2, 0.385], [0.9, 0.35]),
};
const noseByHeight = spline([0.14, 2.04], [0.3, 2.06], [0.48, 2.08], [0.64, 2.055], [0.8, 2]);
const tailByHeight = spline([0.2, -1.9], [0.4, -1.955], [0.65, -1.965], [0.9, -1.965], [1.08, -1.925]);

/** How far a blister stands out, and the width of the chamfer that leads up to it. */
const BLISTER = { rise: 0.034, chamfer: 0.055 };
const ARCH_LIP = { rise: 0.012, width: 0.03 };
const BUMPER_SHELF_Y = 0.635;

/** Rises linearly from 0 to 1 over `width`, which makes a flat facet with a feature line on each side. */
export function facet(t: number, width: number): number {
  return (ramp(t) - ramp(t - width)) / width;
}

/** The two feature lines of a `facet`. */
export function facetCreases(line: Field, width: number, where: Field): Crease[] {
  return [0, width].map((level) => ({ line: (x, y, z) => line(x, y, z) - level, where }));
}

/** Distance from the nearer wheel opening, seen from the side. */
export function fromArch(y: number, z: number): number {
  return archDistance(HATCH_CHASSIS[z > 0 ? 'front' : 'rear'], HUB_Y, ARCH_RADIUS, y, z);
}

export function bellyHeight(z: number): number {
  return 0.155 + 0.11 * ease(z, -1.2, -2.4) + 0.015 * ease(z, 1.5, 2.2);
}

export function roofHeight(x: number, z: number): number {
  return ALONG.roof(z) - 0.1 * x * x;
}

/** How far below the top edge of the nearer blister a point is. Both edges rise toward the tail. */
function underBlisterTop(y: number, z: number): number {
  return (z > 0.1 ? 0.775 - 0.045 * (z - 1.27) - 0.12 * ease(z, 1.1, 2.4) : 0.835 - 0.055 * (z + 1.33)) - y;
}

const hoodSwage = (x: number, z: number) => x - 0.5 + 0.16 * (z - 1.05);

function sideAt(y: number, z: number): number {
  const overShoulder = ramp(y - ALONG.shoulder(z));
  const tumble = 0.16 * (y - 0.62) ** 2 + overShoulder * (0.42 + 1.5 * overShoulder);
  const swell = z > 0.1 ? ease(z, 0.25, 1.1) * ease(z, 2.05, 1.35) : 1.2 * ease(z, 0.05, -1.15);
  const blister = BLISTER.rise * swell * facet(underBlisterTop(y, z), BLISTER.chamfer);
  const lip = ARCH_LIP.rise * (1 - ledge(fromArch(y, z) - ARCH_LIP.width, 0.07));
  const hollow = ledge(y - ALONG.scallop(z), 0.07) * ease(y, 0.8, 0.36) * bell(z + 0.03, 1.15);
  return ALONG.waist(z) - tumble + blister + lip - 0.03 * hollow;
}

function deckAt(x: number, z: number): number {
  const brow = 0.016 * facet(hoodSwage(x, z), 0.07) * ease(z, 0.75, 1.3) * ease(z, 2.2, 1.7);
  return ALONG.deck(z) - 0.095 * x * x + brow;
}

function tailAt(x: number, y: number): number {
  const bumper = 0.035 * facet(BUMPER_SHELF_Y - y, 0.04);
  const underLamps = 0.022 * ledge(0.8 - y, 0.07) * ease(y, 0.45, 0.75) * ease(x, 0.9, 0.5);
  return tailByHeight(y) + 0.12 * x * x + 0.26 * x ** 6 - bumper + underLamps;
}

function glasshouse(x: number, y: number, z: number): number {
  const [run, rise] = [1.08 - 0.34 * x * x - z, y - 0.95];
  const screen = 0.86 * (y - 0.968 - run * (0.64 - 0.1 * run));
  const windows = 0.92 * (x - ALONG.glasshouse(z) + rise * (0.3 + 0.25 * rise));
  const backlight = 0.7 * (-1.965 + 0.17 * x * x + 0.25 * x ** 4 + rise * (0.72 + 0.75 * rise) - z);
  const canopy =
    z > -0.6 ? smoothMax(y - roofHeight(x, z), screen, 0.13) : smoothMax(y - roofHeight(x, z), backlight, 0.06);
  return smoothMax(smoothMax(canopy, windows, 0.1), 0.84 - y, 0.02);
}

/**
 * How far a variant pushes each face of the body outward, in metres. It must fade to nothing before the panel's seams.
 */
export interface Sculpt {
  hood?: (x: number, z: number) => number;
  side?: (y: number, z: number) => number;
  nose?: (x: number, y: number) => number;
  tail?: (x: number, y: number) => number;
  creases?: Crease[];
}

const FEATURE_LINES: Crease[] = [
  { line: (_, y, z) => y - ALONG.shoulder(z), where: (x) => 0.74 - x },
  { line: (_, y, z) => fromArch(y, z) - ARCH_LIP.width, where: (x, y) => Math.max(0.8 - x, 0.18 - y) },
  { line: (_, y, z) => y - ALONG.scallop(z), where: (x, _, z) => Math.max(0.75 - x, Math.abs(z) - 0.88) },
  { line: (_, y) => 0.8 - y, where: (x, _, z) => Math.max(z + 1.7, x - 0.8) },
  ...facetCreases(
    (_, y, z) => underBlisterTop(y, z),
    BLISTER.chamfer,
    (x, _, z) => Math.max(0.76 - x, 0.24 - Math.abs(z - 0.12)),
  ),
  ...facetCreases(
    (x, _, z) => hoodSwage(x, z),
    0.07,
    (_, y, z) => Math.max(0.76 - y, 0.9 - z),
  ),
  ...facetCreases(
    (_, y) => BUMPER_SHELF_Y - y,
    0.04,
    (_x, _y, z) => z + 1.66,
  ),
];

const UNCHANGED = () => 0;

export function sculpted(changes: Sculpt): Body {
  const { hood = UNCHANGED, side = UNCHANGED, nose = UNCHANGED, tail = UNCHANGED, creases = [] } = changes;
  const end: Field = (x, y, z) =>
    z > 0 ? z - noseByHeight(y) + 0.24 * x * x + 0.28 * x ** 6 - nose(x, y) : tailAt(x, y) - tail(x, y) - z;

  const field: Field = (x, y, z) => {
    const section = smoothMax(y - deckAt(x, z) - hood(x, z), 0.85 * (x - sideAt(y, z) - side(y, z)), 0.06);
    const closed =
      Math.abs(z) < 1.4 ? section : smoothMax(section, 0.9 * end(x, y, z), mix(0.09, 0.06, ease(y, 0.6, 0.85)));
    const tub = smoothMax(closed, bellyHeight(z) - y, 0.03);
    return y < 0.74 ? tub : smoothMin(tub, glasshouse(x, y, z), mix(0.02, 0.05, ease(z, -0.9, -1.5)));
  };
  return { field, creases: [...FEATURE_LINES, ...creases] };
}

export const BODY = sculpted({});
