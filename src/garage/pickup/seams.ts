/** Where the pickup's panels meet. Every variant is cut along these lines, so any mix of them fits. */
import { refined, within } from '../body/cut.ts';
import { smoothMax } from '../body/field.ts';
import { boxOutline, outline } from '../body/outline.ts';
import { SHUT_MARGIN } from '../body/panel.ts';
import { allOf, FRONT, grown, REAR, seenFrom, SIDE, TOP, type Region } from '../body/region.ts';
import { meshSkin, type Body, type Bounds, type Skin } from '../body/skin.ts';
import { CAB, glassX, RAIL_Y } from './blueprint.ts';

/** The front bumper lies below this height. */
export const BUMPER_Y = 0.765;
/** The hood lies above this height. */
const BROW_Y = 1.15;
export const DOOR_FOOT_Y = 0.555;
export const BOX = { halfWidth: 0.76, floorY: 0.86, frontZ: -0.81, gateZ: -2.52 };

export const cowlZ = (x: number) => 1.27 - 0.22 * x * x;

export const GRILLE = outline(
  [-0.4, BROW_Y, 0],
  [0.53, BROW_Y, 0.004],
  [0.615, 0.965, 0.02],
  [0.55, 0.7, 0],
  [-0.4, 0.7, 0],
);
const SIDE_GLASS = outline(
  [0.945, 1.305, 0.02],
  [0.72, 1.55],
  [0.455, 1.752, 0.09],
  [0, 1.768],
  [-0.47, 1.755, 0.06],
  [-0.575, 1.43, 0.04],
  [-0.27, 1.335, 0.08],
);
const DOOR = outline(
  [1.06, DOOR_FOOT_Y, 0.07],
  [1.065, 1.0],
  [1.03, 1.25, 0.04],
  [0.735, 1.565],
  [0.465, 1.772, 0.1],
  [0.1, 1.787],
  [-0.17, 1.782, 0.01],
  [-0.225, 1.3],
  [-0.225, 0.9],
  [-0.17, DOOR_FOOT_Y, 0.09],
);

const sideGlass = seenFrom(SIDE, SIDE_GLASS, 0.5);

export const REGIONS = {
  hood: (x, y, z) => Math.max(x - 0.785 + 0.04 * (z - 1.2) ** 2, BROW_Y - y, cowlZ(x) - z),
  grille: seenFrom(FRONT, GRILLE, 2.3),
  headlamp: (x, y, z) =>
    Math.max(
      y - BROW_Y,
      -GRILLE(x, y),
      smoothMax(0.965 + 0.09 * (x - 0.6) - y, 0.9 * (2.24 + 0.55 * (BROW_Y - y) - z), 0.04),
    ),
  windscreen: (x, y, z) =>
    Math.max(smoothMax(x - glassX(y, z) + 0.07, y - 1.785 + 0.075 * x * x, 0.06), z - cowlZ(x), 0.3 - z, 1.2 - y),
  roof: seenFrom(TOP, boxOutline([0, -0.085], [1.16, 1.02], 0.07), 1.7),
  rearGlass: seenFrom(REAR, boxOutline([0, 1.575], [1.26, 0.32], 0.06), 0.55),
  sideGlass,
  door: seenFrom(SIDE, DOOR, 0.55),
  taillamp: (x, y, z) =>
    Math.max(BOX.halfWidth + 0.012 - x, y - RAIL_Y + 0.055, smoothMax(0.9 - y, z + 2.47 - 0.28 * (y - 0.9), 0.04)),
} satisfies Record<string, Region>;

/** The areas of the glass that are clear. The rest is printed black. */
export const CLEAR = {
  windscreen: allOf(grown(REGIONS.windscreen, -0.025), (_, y) => 1.355 - y),
  rear: grown(REGIONS.rearGlass, -0.025),
  roof: grown(REGIONS.roof, -0.09),
  side: allOf(grown(sideGlass, -0.018), (_, y, z) =>
    Math.max(0.055 - Math.abs(z + 0.218 - 0.1 * (y - 1.33)), z - 0.76),
  ),
};

export function meshed(body: Body, bounds: Bounds): Skin {
  return refined(meshSkin(body, bounds, 0.016));
}

// prettier-ignore
const BOUNDS = {
  hood: [[0, 1.1, 1.08], [0.84, 1.52, 2.66]],
  headlamp: [[0.48, 0.92, 2.18], [0.98, 1.2, 2.66]],
  grille: [[0, 0.66, 2.4], [0.68, 1.2, 2.68]],
  roof: [[0, 1.72, -0.66], [0.64, 1.94, 0.48]],
  door: [[0.6, 0.5, -0.28], [1, 1.84, 1.12]],
} satisfies Partial<Record<keyof typeof REGIONS, Bounds>>;

/** The left half of one of the cab's removable panels. */
export function cabPanel(name: keyof typeof BOUNDS, body: Body = CAB, margin = SHUT_MARGIN): Skin {
  return within(meshed(body, BOUNDS[name]), REGIONS[name], margin);
}
