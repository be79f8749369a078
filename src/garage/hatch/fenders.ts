/** The front fenders and rear quarters. Wider arches are solids that cover them and the ends of bumpers and skirts. */
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, mirror, roundedBox, times, type Point } from '../../modelling/shapes.ts';
import { within, without } from '../body/cut.ts';
import { smoothMax, type Field } from '../body/field.ts';
import { onSurface } from '../body/fittings.ts';
import { grille, slats } from '../body/grille.ts';
import { rivet, spaced } from '../body/hardware.ts';
import { boxOutline } from '../body/outline.ts';
import { panel } from '../body/panel.ts';
import { probe } from '../body/probe.ts';
import { seenFrom, SIDE } from '../body/region.ts';
import type { Bounds, Skin } from '../body/skin.ts';
import { PAINT, PLASTIC, SHADOW } from '../body/surfaces.ts';
import { clearOf, exposed, twoTone } from './add-on.ts';
import { bellyHeight, BODY, fromArch } from './blueprint.ts';
import { ARCH_RADIUS, AXLES, HUB_Y } from './chassis.ts';
import { FACETED } from './finishes.ts';
import { cutPanel } from './seams.ts';

export const EXTRA_WIDTH_MM = { flares: 20, box: 45 };
/** The outer lip of each box arch. */
const [FRONT_BOX_X = 0, REAR_BOX_X = 0] = AXLES.map(
  ({ hubX, fenderMm }) => hubX + (fenderMm + EXTRA_WIDTH_MM.box) / 1000,
);
/** Where the boxes end, square, behind each wheel. The front one stops short of the door. */
const BOX_END_Z = { front: 0.865, rear: -1.745 };

const FRONT_OUTLET = boxOutline([0.912, 0.55], [0.036, 0.34], 0.012);
const REAR_OUTLET = boxOutline([0.9, 0.46], [0.065, 0.28], 0.016);
const INLET = boxOutline([-0.815, 0.56], [0.11, 0.25], 0.02);

const FUEL_FLAP = seenFrom(SIDE, boxOutline([-1.4, 0.96], [0.15, 0.115], 0.032), 0.5);

/** Both sides' panels. In a close-up, the right quarter has the fuel flap. */
function panels(arches: Field[]): Model {
  const pressed = (skin: Skin) => panel(skin, { detail: FACETED });
  const quarter = clearOf(cutPanel('quarter'), arches);
  const [left, fender] = [pressed(quarter), pressed(clearOf(cutPanel('fender'), arches))];
  const withFlap = [without(quarter, [FUEL_FLAP], 0.0012), within(quarter, FUEL_FLAP, 0.0012)].flatMap(pressed);
  return [...bothSides(fender), ...left, ...mirror([...coarse(left), ...fine(withFlap)])];
}

export function roadFenders(): Model {
  return panels([]);
}

const ARCH_BOUNDS: Bounds[] = [
  [
    [0.76, 0.16, 0.8],
    [0.99, 0.98, 1.88],
  ],
  [
    [0.74, 0.16, -1.82],
    [0.99, 0.98, -0.56],
  ],
];

/** Widens the fenders with `solid`, after cutting both wheel openings out of it. */
function widened(solid: Field, surface: Surface, vents: Field = () => 1): Model {
  const opened: Field = (x, y, z) =>
    smoothMax(solid(x, y, z), Math.max(-fromArch(y, z) - 0.002, bellyHeight(z) + 0.03 - y), 0.014);
  const arches = ARCH_BOUNDS.flatMap((bounds) => twoTone(exposed(opened, bounds), surface, vents, SHADOW));
  return [...panels([solid]), ...bothSides(arches)];
}

export function flaredFenders(): Model {
  const flare: Field = (x, y, z) => {
    const out = fromArch(y, z);
    const proud = EXTRA_WIDTH_MM.flares / 1000 - 0.25 * Math.max(out - 0.025, 0);
    return smoothMax(BODY.field(x, y, z) - 0.85 * proud, out - 0.068, 0.012);
  };
  const screws = AXLES.flatMap(({ z }) =>
    times(9, (index) => {
      const [angle, radius] = [(Math.PI * (index + 0.15)) / 8.3, ARCH_RADIUS + 0.042];
      const at = probe(flare, SIDE, z + radius * Math.cos(angle), HUB_Y + radius * Math.sin(angle));
      return onSurface(rivet(0.006, { ...PLASTIC, colour: '#8d9197' }), at);
    }),
  );
  return [...widened(flare, PLASTIC), ...bothSides(screws.flat())];
}

const overhang = (t: number) => Math.max(t, 0);

/** The front box arch grows out of the bumper's corner. */
const frontBox: Field = (x, y, z) => {
  const proud = x - FRONT_BOX_X + 1.5 * overhang(z - 1.47 + 0.25 * overhang(y - 0.55)) ** 2;
  const brow = 0.785 - 0.045 * (z - 1.27) - 0.55 * overhang(z - 1.3) ** 2;
  const corner = smoothMax(proud + 0.12 * (y - 0.62) ** 2, 0.9 * (y - brow + 0.45 * proud), 0.022);
  return smoothMax(corner, BOX_END_Z.front - z, 0.02);
};

/** The rear box arch ramps up from the quarter panel, and its end leans forward to clear the taillight. */
const rearBox: Field = (x, y, z) => {
  const proud = x - REAR_BOX_X;
  const brow = 0.835 - 0.055 * (z + 1.33);
  const corner = smoothMax(proud + 0.12 * (y - 0.62) ** 2, 0.9 * (y - brow + 0.45 * proud), 0.022);
  const ramp = 0.93 * (proud + 0.36 * (z + 0.91 + 0.45 * overhang(y - 0.5)));
  const end = smoothMax(BOX_END_Z.rear - z, 0.74 * (BOX_END_Z.rear - z + 0.9 * (y - 0.66)), 0.05);
  return smoothMax(corner, Math.max(ramp, end), 0.022);
};

export function boxFenders(): Model {
  const outlet = (x: number, y: number, z: number) =>
    z > 0
      ? Math.max(FRONT_OUTLET(x, y), z - BOX_END_Z.front - 0.02)
      : Math.max(REAR_OUTLET(x, y), z - BOX_END_Z.rear - 0.02);
  const vents: Field = (x, y, z) => Math.min(outlet(x, y, z), INLET(z + 0.3 * (y - 0.56), y));
  const louvre: Surface = { material: 'matte', colour: '#34363a' };
  const fins = (x: number, width: number, [low, high]: Point, z: number) =>
    spaced([x, low, z], [x, high, z], 8).map((at) => piece(roundedBox([width, 0.012, 0.012], 0.003, at, 1), louvre));
  const inletBars = grille(rearBox, SIDE, {
    opening: (z, y) => INLET(z + 0.3 * (y - 0.56), y) + 0.004,
    pattern: slats(
      [
        [-0.93, 0.455],
        [-0.7, 0.68],
      ],
      0.035,
    ),
    setBack: -0.006,
    bar: [0.014, 0.006],
    surface: louvre,
  });
  const louvres = [
    ...fins(0.912, 0.032, [0.405, 0.695], BOX_END_Z.front),
    ...fins(0.9, 0.058, [0.345, 0.575], BOX_END_Z.rear),
    ...inletBars,
  ];
  return [...widened((x, y, z) => (z > 0.1 ? frontBox : rearBox)(x, y, z), PAINT, vents), ...fine(bothSides(louvres))];
}
