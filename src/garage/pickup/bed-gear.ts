/** The parts that cover the bed or stand on its rails. */
import type { Vector } from '../../catalog/schema.ts';
import { smoothMax, type Field } from '../body/field.ts';
import { boxOutline, outline } from '../body/outline.ts';
import { FRONT, REAR, seenFrom, SIDE, type Region } from '../body/region.ts';
import { meshSkin } from '../body/skin.ts';
import { refined } from '../body/cut.ts';
import { ACCENT, PAINT, PIANO_BLACK, RED_LAMP } from '../body/surfaces.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, extrusion, repeat, rounded, type Point } from '../../modelling/shapes.ts';
import { BED_FRONT_Z, glassX, RAIL_Y, tail } from './blueprint.ts';
import { across, beam, block, pin, pipe, plate } from './fabrication.ts';
import { ALLOY, CLADDING, HOLLOW, inlaid, POWDER_COAT } from './finishes.ts';
import { BOX } from './seams.ts';

const RAIL_X = 0.805;
/** The top of the hoop that carries lamps. */
export const HOOP_TOP: Vector = [0, 1.87, -0.95];
/** The centre of the spare wheel's mounting face, and how far the wheel leans forward. */
export const SPARE = { at: [0, 1.31, -1.3] satisfies Vector, leanDegrees: 24 };

export function tonneau(): Model {
  const leaf = (BOX.frontZ - BOX.gateZ + 0.06) / 3;
  const first = block([1.62, 0.035, leaf - 0.008], [0, RAIL_Y + 0.02, BOX.frontZ + 0.03 - leaf / 2], CLADDING, 0.016);
  return [
    ...repeat([first], 3, [0, 0, -leaf]),
    block([1.6, 0.02, 3 * leaf], [0, RAIL_Y + 0.008, BOX.frontZ + 0.03 - 1.5 * leaf], HOLLOW),
  ];
}

const canopyField: Field = (x, y, z) => {
  const rise = y - RAIL_Y;
  const roof = y - (1.845 - 0.065 * x * x - 0.008 * (z + 0.7) ** 2);
  const sides = smoothMax(roof, 0.96 * (x - glassX(y, -0.5) + 0.004 * (z + 0.7) ** 2), 0.11);
  const ends = smoothMax(
    smoothMax(sides, 0.95 * (tail(x, RAIL_Y) + 0.02 + 0.32 * rise - z), 0.07),
    z - BED_FRONT_Z,
    0.03,
  );
  return smoothMax(ends, -rise, 0.008);
};

export function canopy(): Model {
  const [skin, window] = [
    refined(
      meshSkin(
        { field: canopyField },
        [
          [0, 1.32, -2.62],
          [0.9, 1.9, -0.7],
        ],
        0.02,
      ),
    ),
    outline([-0.86, 1.44, 0.04], [-0.9, 1.75, 0.05], [-2.16, 1.735, 0.06], [-2.36, 1.44, 0.04]),
  ];
  const areas: [Region, Surface][] = [
    [(_, y) => y - RAIL_Y - 0.018, CLADDING],
    [seenFrom(SIDE, window, 0.5), PIANO_BLACK],
    [seenFrom(REAR, boxOutline([0, 1.575], [1.3, 0.33], 0.06), 2.2), PIANO_BLACK],
    [seenFrom(FRONT, boxOutline([0, 1.575], [1.26, 0.32], 0.06), -0.8), PIANO_BLACK],
  ];
  const mullion = beam(
    [1.44, 1.59, 1.74].map((y): Vector => [glassX(y, -0.5) - 0.004, y, -1.55]),
    [0.008, 0.025],
    CLADDING,
    0.1,
  );
  return [
    ...bothSides([...inlaid(skin, areas, PAINT), mullion]),
    block([0.3, 0.02, 0.03], [0, 1.77, -2.428], RED_LAMP),
    block([0.14, 0.03, 0.03], [0, 1.44, -2.535], CLADDING, 0.01),
  ];
}

function hoop(radius: number, surface: Surface): Model {
  const [, top, z] = HOOP_TOP;
  const shoe = block([0.085, 0.014, 1.1], [RAIL_X, RAIL_Y + 0.007, -1.35], CLADDING);
  return [
    pipe(
      across([
        [RAIL_X, RAIL_Y, z + 0.08],
        [0.66, top - radius, z],
      ]),
      radius,
      surface,
      0.16,
    ),
    ...bothSides([shoe]),
  ];
}

export function sportsBar(): Model {
  const brace = pipe(
    across([
      [RAIL_X, RAIL_Y, -1.84],
      [RAIL_X - 0.01, RAIL_Y + 0.08, -1.74],
      [0.665, 1.815, -1.06],
    ]),
    0.034,
    POWDER_COAT,
    0.16,
  );
  const sail: Point[] = [
    [-0.89, RAIL_Y + 0.02],
    [-0.92, 1.6],
    [-1.43, 1.6],
    [-1.78, RAIL_Y + 0.02],
  ];
  const gills = [-1.05, -1.17, -1.29].map((z): Point[] => [
    [z, 1.55],
    [z - 0.06, 1.55],
    [z - 0.18, 1.43],
    [z - 0.12, 1.43],
  ]);
  const panel = plate(sail, [0, 0.008], 'x', ACCENT, gills);
  panel.geometry
    .translate(0, -RAIL_Y, 0)
    .rotateZ(0.27)
    .translate(RAIL_X + 0.005, RAIL_Y, 0);
  return [...hoop(0.036, POWDER_COAT), brace, ...bothSides([panel])];
}

export function spareCarrier(): Model {
  const [, y, z] = SPARE.at;
  const stay = pipe(
    [
      [0.67, 1.78, -0.96],
      [RAIL_X, RAIL_Y + 0.1, -1.72],
      [RAIL_X, RAIL_Y, -1.84],
    ],
    0.026,
    POWDER_COAT,
  );
  const post = pipe(
    [
      [0.16, 1.84, -0.95],
      [0.07, y + 0.08, z + 0.2],
      [0.2, BOX.floorY, z + 0.02],
    ],
    0.024,
    POWDER_COAT,
  );
  return [
    ...hoop(0.028, POWDER_COAT),
    ...bothSides([stay, post]),
    pin([0, y + 0.09, z + 0.21], SPARE.at, 0.075, POWDER_COAT, 14),
  ];
}

export function ladderRack(): Model {
  const frame = (z: number) => [
    beam(
      [
        [RAIL_X, RAIL_Y, z],
        [0.72, 1.9, z],
      ],
      [0.045, 0.08],
      ALLOY,
    ),
    beam(
      [
        [0, 1.91, z],
        [0.82, 1.91, z],
      ],
      [0.07, 0.04],
      ALLOY,
    ),
    block([0.02, 0.1, 0.05], [0.79, 1.97, z], CLADDING),
    block([0.08, 0.016, 0.26], [RAIL_X, RAIL_Y + 0.008, z], CLADDING),
  ];
  const stile = (x: number) =>
    beam(
      [
        [x, 1.965, 0.3],
        [x, 1.965, -2.7],
      ],
      [0.025, 0.07],
      ALLOY,
    );
  const rung = pipe(
    [
      [0.22, 1.965, 0.15],
      [0.62, 1.965, 0.15],
    ],
    0.015,
    ALLOY,
  );
  return [...bothSides([-0.92, -2.38].flatMap(frame)), stile(0.22), stile(0.62), ...repeat([rung], 10, [0, 0, -0.3])];
}

export function toolbox(): Model {
  const chest: Point[] = [
    [0.54, 1.02],
    [0.74, 1.04],
    [0.74, RAIL_Y],
    [0.85, RAIL_Y],
    [0.85, 1.43],
    [-0.85, 1.43],
    [-0.85, RAIL_Y],
    [-0.74, RAIL_Y],
    [-0.74, 1.04],
    [-0.54, 1.02],
  ];
  const rib = block([1.6, 0.012, 0.03], [0, 1.476, -0.9], ALLOY, 0.005);
  return [
    piece(extrusion(rounded(chest, 0.01, 1), [-1.27, -0.83], { bevel: 0.006 }), ALLOY),
    block([1.73, 0.05, 0.47], [0, 1.45, -1.05], ALLOY, 0.016),
    ...repeat([rib], 4, [0, 0, -0.1]),
    ...bothSides([block([0.12, 0.07, 0.016], [0.42, 1.36, -1.272], CLADDING)]),
  ];
}
