/** The hatch's shut lines. Every variant of a panel is cut along them, so any mix of panels fits together. */
import { refined, within, without } from '../body/cut.ts';
import { ease, mix, smoothMax } from '../body/field.ts';
import { boxOutline, outline } from '../body/outline.ts';
import { SHUT_MARGIN } from '../body/panel.ts';
import { allOf, FRONT, grown, REAR, seenFrom, SIDE, TOP, type Region } from '../body/region.ts';
import { meshSkin, type Bounds, type Skin } from '../body/skin.ts';
import { fromArch, bellyHeight, BODY } from './blueprint.ts';
import { HATCH_CHASSIS } from './chassis.ts';

/** The wall behind the struts. */
export const SILL_Y = 0.3;
export const FIREWALL_Z = 1.03;
/** The inner face of the doors. */
export const CARD_X = 0.745;

// prettier-ignore
export const OUTLINES = {
  /** The black band across the nose, which holds both headlamps. */
  mask: outline([-0.3, 0.635, 0], [0.36, 0.635, 0.03], [0.44, 0.568, 0.04], [0.765, 0.575, 0.07], [0.812, 0.752, 0.02], [0.55, 0.748], [0.3, 0.722], [-0.3, 0.722, 0.3]),
  taillamp: outline([0.46, 0.812, 0], [1, 0.812, 0], [1, 0.95, 0], [0.46, 0.95, 0]),
  hood: outline([-0.3, 1.145], [0.36, 1.145], [0.715, 0.96, 0.02], [0.725, 1.4], [0.69, 1.8], [0.66, 2.2, 0], [-0.3, 2.2, 0]),
  windscreen: outline([-0.3, 1.3, 0], [0.66, 1.3, 0], [0.716, 0.96, 0.01], [0.725, 0.85, 0.05], [0.655, 0.55], [0.565, 0.23, 0.04], [0.27, 0.305], [-0.3, 0.305]),
  sideGlass: outline([0.79, 0.952, 0.012], [0.48, 1.17], [0.15, 1.345], [-0.42, 1.368], [-0.9, 1.335, 0.03], [-1.17, 1.135, 0.03], [-1, 1.03, 0.08], [-0.3, 0.985]),
  door: outline([0.76, 0.15, 0], [0.83, 0.55], [0.85, 0.84], [0.75, 0.975, 0.02], [0.6, 1.5, 0], [-0.42, 1.5, 0], [-0.53, 1, 0.05], [-0.6, 0.74], [-0.56, 0.42], [-0.38, 0.25, 0.02]),
  tailgate: outline([-0.3, 0.648, 0], [0.5, 0.648, 0.07], [0.51, 0.96, 0.03], [0.615, 1.06, 0.05], [0.575, 1.22], [0.51, 1.34], [0.5, 1.5, 0], [-0.3, 1.5, 0]),
  backlight: outline([-0.3, 1.035, 0], [0.3, 1.035], [0.6, 1.055, 0.06], [0.56, 1.215], [0.5, 1.318, 0.03], [0.25, 1.335], [-0.3, 1.335, 0.3]),
  valance: outline([-0.3, 0, 0], [1.1, 0, 0], [1.1, 0.27, 0], [0.8, 0.29, 0.04], [0.69, 0.425, 0.04], [-0.3, 0.425, 0]),
};

const SCREEN_PRINT = outline(
  [-0.3, 1.025],
  [0.35, 1.025],
  [0.69, 0.83, 0.04],
  [0.63, 0.55],
  [0.545, 0.27, 0.04],
  [0.27, 0.34],
  [-0.3, 0.34],
);
const bPillar: Region = (_, y, z) => 0.045 - Math.abs(z + 0.545 - 0.22 * (y - 1));

/** Where glass is clear. The rest of each pane is printed black. */
export const CLEAR = {
  windscreen: seenFrom(TOP, SCREEN_PRINT, 0.9),
  backlight: grown(seenFrom(REAR, OUTLINES.backlight, 1.4), -0.03),
  roof: seenFrom(TOP, boxOutline([0, -0.55], [0.86, 1.24], 0.09), 1.2),
  side: allOf(grown(seenFrom(SIDE, OUTLINES.sideGlass, 0.4), -0.022), bPillar, (_x, _y, z) => z - 0.58),
};

export const WHEEL_OPENINGS: Region = (x, y, z) =>
  Math.max(HATCH_CHASSIS[z > 0 ? 'front' : 'rear'].wellX - x, fromArch(y, z));
export const BELLY: Region = (_, y, z) => y - 0.008 - bellyHeight(z);

const frontBumper: Region = (x, y, z) =>
  Math.max(y - mix(0.68, 0.62, ease(x, 0.45, 0.65)), y - 0.61 - 0.45 * (z - 1.76), 1.35 - z);
const rearBumper: Region = (_, y, z) => Math.max(y - 0.86, 0.7 * (y - 0.6 + 1.1 * (z + 1.56)), z + 1.4);
const taillamp: Region = (x, y, z) => smoothMax(OUTLINES.taillamp(x, y), 0.7 * (z + 1.62 + 0.9 * (0.95 - y)), 0.02);
const roof: Region = (_, y, z) => 1.328 + 0.11 * Math.min(z + 0.9, 0) - y;
const pillar: Region = (_, y, z) => Math.max(0.955 + 0.1 * Math.max(0.77 - z, 0) - y, -z, z - 1);

/** Each panel has a region and the bounds that enclose the panel. Where regions overlap, the first one wins. */
// prettier-ignore
const PANELS = {
  mask: [seenFrom(FRONT, OUTLINES.mask, 1.6), [0, 0.52, 1.6], [0.9, 0.82, 2.12]],
  hood: [seenFrom(TOP, OUTLINES.hood, 0.68), [0, 0.64, 0.9], [0.78, 1.08, 2.1]],
  windscreen: [seenFrom(TOP, OUTLINES.windscreen, 0.88), [0, 0.88, 0.15], [0.78, 1.46, 1.2]],
  tailgate: [seenFrom(REAR, OUTLINES.tailgate, 1.41), [0, 0.6, -2.04], [0.68, 1.42, -1.37]],
  taillamp: [taillamp, [0.44, 0.76, -2], [0.9, 1, -1.52]],
  sideGlass: [seenFrom(SIDE, OUTLINES.sideGlass, 0.4), [0.56, 0.92, -1.28], [0.86, 1.4, 0.84]],
  roof: [roof, [0, 1.2, -1.68], [0.72, 1.49, 0.42]],
  pillar: [pillar, [0.54, 0.92, 0.04], [0.84, 1.37, 1.02]],
  skirt: [(_, y, z) => Math.max(Math.abs(z) - 1.25, y - SILL_Y), [0.7, 0.1, -1.06], [1, 0.35, 1]],
  door: [seenFrom(SIDE, OUTLINES.door, 0.6), [0.64, 0.25, -0.66], [0.96, 1.06, 0.9]],
  valance: [seenFrom(REAR, OUTLINES.valance, 1.4), [0, 0.12, -2.1], [0.98, 0.48, -1.6]],
  frontBumper: [frontBumper, [0, 0.1, 1.42], [0.98, 0.74, 2.2]],
  rearBumper: [rearBumper, [0, 0.22, -2.1], [0.98, 0.9, -1.48]],
  fender: [(_x, _y, z) => 0.4 - z, [0.62, 0.25, 0.7], [0.98, 1.03, 1.98]],
  quarter: [(_x, _y, z) => z + 0.25, [0.44, 0.25, -2], [0.98, 1.36, -0.34]],
} satisfies Record<string, [Region, ...Bounds]>;

export type PanelName = keyof typeof PANELS;

export function regionOf(name: PanelName): Region {
  return PANELS[name][0];
}

/** Cuts the left half of a panel, leaving `gap` at each shut line. */
export function cutPanel(name: PanelName, body = BODY, gap = SHUT_MARGIN): Skin {
  const [area, low, high] = PANELS[name];
  let skin = within(refined(meshSkin(body, [low, high], 0.014)), area, gap);
  for (const [other, [taken, from, to]] of Object.entries(PANELS)) {
    if (other === name) break;
    const apart = from.some((start, axis) => start > (high[axis] ?? 0) || (to[axis] ?? 0) < (low[axis] ?? 0));
    if (!apart) skin = without(skin, [taken], gap);
  }
  return without(skin, [WHEEL_OPENINGS, BELLY]);
}

/** One broad stripe down the middle, with a pinstripe beside it. */
export const CENTRE_STRIPE: Region = (x) => Math.min(x - 0.19, Math.abs(x - 0.23) - 0.016);
