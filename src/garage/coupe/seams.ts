/** Where the coupe's panels meet. All variants cut along these lines, so any mix of them fits. */
import { refined, within, without } from '../body/cut.ts';
import { boxOutline, outline } from '../body/outline.ts';
import { SHUT_MARGIN } from '../body/panel.ts';
import { allOf, anyOf, FRONT, grown, REAR, seenFrom, SIDE, TOP, type Region } from '../body/region.ts';
import { meshSkin, type Body, type Bounds, type Skin } from '../body/skin.ts';
import { axleAt, BODY, floorHeight, fromArch } from './blueprint.ts';

const CELL = 0.014;

export const SILL_Y = 0.275;
export const FIREWALL_Z = 0.84;
/** The inner face of the doors, and the cabin wall that they close. */
export const CARD_X = 0.738;

export const HEADLAMP = outline(
  [0.42, 0.572, 0.008],
  [0.62, 0.568],
  [0.79, 0.607, 0.035],
  [0.85, 0.728, 0.012],
  [0.7, 0.688],
  [0.52, 0.626, 0.05],
);
export const TAILLAMP = outline(
  [-0.3, 0.872, 0],
  [0.3, 0.872, 0.03],
  [0.4, 0.822, 0.03],
  [0.8, 0.812, 0.05],
  [0.885, 0.89, 0.008],
  [0.6, 0.912],
  [-0.3, 0.912, 0.3],
);
export const SIDE_GLASS = outline(
  [0.5, 0.925, 0.012],
  [0.2, 1.1],
  [-0.12, 1.235],
  [-0.62, 1.235],
  [-1.05, 1.14],
  [-1.3, 1.045, 0.015],
  [-0.95, 0.985],
  [-0.3, 0.94],
);
export const DOOR = outline(
  [0.6, 0.15, 0],
  [0.66, 0.55],
  [0.66, 0.84],
  [0.47, 0.96, 0.02],
  [0.4, 1.4, 0],
  [-0.56, 1.4, 0],
  [-0.68, 0.95, 0.05],
  [-0.76, 0.72],
  [-0.66, 0.4],
  [-0.42, 0.22, 0.02],
);
export const HOOD = outline(
  [-0.3, 0.83],
  [0.35, 0.83],
  [0.665, 0.68, 0.02],
  [0.66, 1.3],
  [0.6, 1.85],
  [0.52, 2.09, 0.03],
  [0.25, 2.16],
  [-0.3, 2.16],
);
export const WINDSCREEN = outline(
  [-0.3, 0.95, 0],
  [0.6, 0.95, 0],
  [0.668, 0.68, 0.01],
  [0.7, 0.55, 0.05],
  [0.625, 0.26],
  [0.53, -0.03, 0.04],
  [0.25, 0.03],
  [-0.3, 0.03],
);
export const ROOF = outline(
  [-0.3, 0.2, 0],
  [0.53, 0.2, 0],
  [0.485, -0.4],
  [0.49, -0.93, 0.004],
  [0.25, -0.9],
  [-0.3, -0.9],
);
export const HATCH = outline(
  [-0.3, -0.8, 0],
  [0.488, -0.8, 0],
  [0.5, -1.4],
  [0.57, -1.95],
  [0.58, -2.5, 0],
  [-0.3, -2.5, 0],
);
export const REAR_GLASS = outline(
  [-0.3, -0.93],
  [0.25, -0.93],
  [0.462, -0.965, 0.04],
  [0.475, -1.35],
  [0.45, -1.72, 0.1],
  [0.22, -1.79],
  [-0.3, -1.79],
);
export const VALANCE = outline(
  [-0.3, 0, 0],
  [1.1, 0, 0],
  [1.1, 0.215, 0],
  [0.83, 0.27, 0.05],
  [0.72, 0.435, 0.06],
  [0.3, 0.445],
  [-0.3, 0.445, 0.3],
);
const PILLARS = outline(
  [0.66, 0.93, 0],
  [0.46, 0.935, 0],
  [0, 1.05, 0],
  [-1.26, 1.04, 0],
  [-1.62, 1.16, 0],
  [-1.6, 1.5, 0],
  [0.66, 1.5, 0],
);

/** The areas of the glass that are clear. The rest is printed black. */
export const CLEAR = {
  windscreen: seenFrom(
    TOP,
    outline(
      [-0.3, 0.715],
      [0.33, 0.715],
      [0.665, 0.535, 0.04],
      [0.6, 0.26],
      [0.515, 0.005, 0.04],
      [0.25, 0.055],
      [-0.3, 0.055],
    ),
    0.85,
  ),
  rear: grown(seenFrom(TOP, REAR_GLASS, 0.9), -0.035),
  roof: seenFrom(TOP, boxOutline([0, -0.43], [0.82, 0.74], 0.08), 1.1),
  side: allOf(grown(seenFrom(SIDE, SIDE_GLASS, 0.4), -0.02), (_, y, z) =>
    Math.max(0.035 - Math.abs(z + 0.7 - 0.26 * (y - 0.95)), z - 0.33, -1.1 - z),
  ),
};

export const ARCHES: Region = (x, y, z) => Math.max(fromArch(y, z), axleAt(z).wellX - x);
/** This selects the edges of panels that border a wheel opening. */
export const ARCH_LIPS: Region = grown(ARCHES, 0.006);
export const UNDERSIDE: Region = (_, y, z) => y - floorHeight(z) - 0.008;

interface Zone {
  region: Region;
  bounds: Bounds;
}

const zone = (region: Region, ...bounds: Bounds): Zone => ({ region, bounds });
const underHeadlamp: Region = (x, y, z) => Math.max(y - 0.59 - 0.3 * (x - 0.5), y - 0.54 - 0.3 * (z - 1.66), 1.4 - z);
const underTaillamp: Region = (_, y, z) => Math.max(y - 0.885, 0.85 * (y - 0.6 + 0.62 * (z + 1.6)), z + 1.4);

/** Where zones overlap, the one that is listed first wins. */
const ZONES = {
  headlamp: zone(seenFrom(FRONT, HEADLAMP, 1.6), [0.38, 0.52, 1.6], [0.92, 0.8, 2.28]),
  taillamp: zone(seenFrom(REAR, TAILLAMP, 1.7), [0, 0.76, -2.3], [0.95, 0.96, -1.65]),
  hood: zone(seenFrom(TOP, HOOD, 0.56), [0, 0.58, 0.62], [0.72, 1.08, 2.24]),
  windscreen: zone(seenFrom(TOP, WINDSCREEN, 0.85), [0, 0.85, -0.1], [0.76, 1.35, 0.9]),
  roof: zone(seenFrom(TOP, ROOF, 1.1), [0, 1.15, -1], [0.58, 1.42, 0.1]),
  hatch: zone(seenFrom(TOP, HATCH, 0.89), [0, 0.86, -2.32], [0.64, 1.34, -0.84]),
  sideGlass: zone(seenFrom(SIDE, SIDE_GLASS, 0.4), [0.48, 0.88, -1.36], [0.86, 1.3, 0.56]),
  pillars: zone(seenFrom(SIDE, PILLARS, 0.3), [0.42, 0.88, -1.66], [0.84, 1.34, 0.72]),
  skirt: zone((_, y, z) => Math.max(y - SILL_Y, Math.abs(z) - 1.3), [0.7, 0.08, -1.04], [1, 0.33, 1.08]),
  door: zone(seenFrom(SIDE, DOOR, 0.6), [0.64, 0.22, -0.82], [0.98, 1.04, 0.72]),
  valance: zone(seenFrom(REAR, VALANCE, 1.4), [0, 0.08, -2.32], [1, 0.5, -1.62]),
  frontBumper: zone(
    anyOf(underHeadlamp, (x, _, z) => Math.max(x - 0.53, 2.07 - z)),
    [0, 0.08, 1.56],
    [0.99, 0.78, 2.36],
  ),
  rearBumper: zone(underTaillamp, [0, 0.1, -2.36], [1.02, 0.93, -1.52]),
  frontFender: zone((_x, _y, z) => 0.3 - z, [0.48, 0.22, 0.4], [0.99, 1, 2.18]),
  quarter: zone((_x, _y, z) => z + 0.3, [0.44, 0.22, -2.28], [1.02, 1.22, -0.36]),
};

export type ZoneName = keyof typeof ZONES;

export function regionOf(name: ZoneName): Region {
  return ZONES[name].region;
}

/** The left half of a panel's skin, with its shut lines cut. */
export function cutPanel(name: ZoneName, body: Body = BODY, margin = SHUT_MARGIN): Skin {
  const zones = Object.values(ZONES);
  const { region, bounds } = ZONES[name];
  const before = zones.slice(0, zones.indexOf(ZONES[name])).filter((other) => overlap(other.bounds, bounds));
  const whole = within(refined(meshSkin(body, bounds, CELL)), region, margin);
  const parted = without(
    whole,
    before.map((other) => other.region),
    margin,
  );
  return without(parted, [ARCHES, UNDERSIDE]);
}

function overlap([lowA, highA]: Bounds, [lowB, highB]: Bounds): boolean {
  return ([0, 1, 2] as const).every((axis) => lowA[axis] < highB[axis] && lowB[axis] < highA[axis]);
}

const STRIPE = { gap: 0.025, width: 0.17 };
export const STRIPES: Region = allOf(
  (x) => STRIPE.gap - x,
  (x) => x - STRIPE.gap - STRIPE.width,
);
