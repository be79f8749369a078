/** The parts that cover the bed or stand on its rails. */
import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, circle, extrusion, move, repeat, rotate, rounded, type Point } from '../../modelling/shapes.ts';
import { refined, within } from '../body/cut.ts';
import { smoothMax, type Field } from '../body/field.ts';
import { onSurface } from '../body/fittings.ts';
import { facing, rivet } from '../body/hardware.ts';
import { BACK, OUT, UP } from '../kit/directions.ts';
import { prisms } from '../body/lamp.ts';
import { boxOutline, outline } from '../body/outline.ts';
import { probe } from '../body/probe.ts';
import { pullHandle } from '../body/pull-handle.ts';
import { FRONT, REAR, seenFrom, SIDE, type Region, type View } from '../body/region.ts';
import { meshSkin } from '../body/skin.ts';
import { ACCENT, PAINT, PIANO_BLACK, RED_LAMP } from '../body/surfaces.ts';
import { windowSeal } from '../body/window-seal.ts';
import { BED_FRONT_Z, glassX, RAIL_Y, tail } from './blueprint.ts';
import { across, beam, block, pin, pipe, plate } from './fabrication.ts';
import { ALLOY, CLADDING, FRAME_PAINT, GUNMETAL, HOLLOW, inlaid, POWDER_COAT, RECOVERY_RED } from './finishes.ts';
import { boltRow, flange, IN, PLATED, rivetRow, treadPattern, weld } from './fixings.ts';
import { BOX } from './seams.ts';

const RAIL_X = 0.805;
/** The top of the hoop that carries lamps. */
export const HOOP_TOP: Vector = [0, 1.87, -0.95];
/** The centre of the spare wheel's mounting face, and how far the wheel leans forward. */
export const SPARE = { at: [0, 1.31, -1.3] satisfies Vector, leanDegrees: 24 };

export function tonneau(): Model {
  const leaf = (BOX.frontZ - BOX.gateZ + 0.06) / 3;
  const first = block([1.62, 0.035, leaf - 0.008], [0, RAIL_Y + 0.02, BOX.frontZ + 0.03 - leaf / 2], CLADDING, 0.016);
  const middle = BOX.frontZ + 0.03 - leaf / 2;
  const skin = block([1.52, 0.01, leaf - 0.09], [0, RAIL_Y + 0.036, middle], POWDER_COAT, 0.004);
  const rivets = rivetRow([0.78, RAIL_Y + 0.0375, middle - 0.22], [0.78, RAIL_Y + 0.0375, middle + 0.22], 3, UP);
  const leafFittings = [skin, ...bothSides(rivets)];
  return [
    ...repeat([first], 3, [0, 0, -leaf]),
    block([1.6, 0.02, 3 * leaf], [0, RAIL_Y + 0.008, BOX.frontZ + 0.03 - 1.5 * leaf], HOLLOW),
    ...fine(repeat(leafFittings, 3, [0, 0, -leaf])),
    ...fine(block([0.16, 0.012, 0.04], [0, RAIL_Y + 0.04, BOX.gateZ + 0.06], FRAME_PAINT, 0.005)),
  ];
}

export const canopyField: Field = (x, y, z) => {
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
  const seals = areas.slice(1, 3).flatMap(([pane]) => windowSeal(within(skin, pane), 0.016, undefined, CLADDING));
  const onCanopy = (model: Model, view: View, u: number, v: number) => onSurface(model, probe(canopyField, view, u, v));
  const hinge = onCanopy([block([0.06, 0.075, 0.02], [0, 0, 0.002], CLADDING, 0.009)], REAR, 0.42, 1.735);
  const lock = fine([pin([0, 0, 0], [0, 0, 0.007], 0.02, CLADDING), pin([0, 0, 0], [0, 0, 0.009], 0.009, PLATED)]);
  const locks = [-1.2, -1.9].flatMap((z) => onCanopy(lock, SIDE, z, 1.485));
  const mullion = beam(
    [1.44, 1.59, 1.74].map((y): Vector => [glassX(y, -0.5) - 0.004, y, -1.55]),
    [0.008, 0.025],
    CLADDING,
    0.1,
  );
  return [
    ...bothSides([...inlaid(skin, areas, PAINT), mullion, ...seals, ...fine(hinge), ...locks]),
    ...prisms(canopyField, REAR, {
      path: [
        [-0.15, 1.775],
        [0.15, 1.775],
      ],
      width: [0.018, 0.018],
      depth: -0.006,
      pitch: 0.014,
      surface: RED_LAMP,
    }),
    ...onCanopy(pullHandle([0.16, 0.03], CLADDING), REAR, 0, 1.45),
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
    ...bothSides([
      shoe,
      ...weld([RAIL_X - 0.004, RAIL_Y + 0.014, z + 0.078], [0.66, top - radius, z], radius),
      ...boltRow([RAIL_X, RAIL_Y + 0.014, -1.05], [RAIL_X, RAIL_Y + 0.014, -1.65], 4, UP),
    ]),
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
  const screws = [
    ...rivetRow([0.008, RAIL_Y + 0.04, -0.93], [0.008, RAIL_Y + 0.04, -1.68], 5, OUT, 0.006),
    ...rivetRow([0.008, 1.58, -0.95], [0.008, 1.58, -1.41], 3, OUT, 0.006),
  ];
  const upright = move(
    [
      piece(
        extrusion(rounded(sail, 0.015, 2), [0, 0.008], {
          axis: 'x',
          bevel: 0.002,
          holes: gills.map((gill) => rounded(gill, 0.01, 2)),
        }),
        ACCENT,
      ),
      ...screws,
    ],
    [0, -RAIL_Y, 0],
  );
  const leaning = move(rotate(upright, [0, 0, 15.5]), [RAIL_X + 0.005, RAIL_Y, 0]);
  return [...hoop(0.036, POWDER_COAT), brace, ...bothSides(leaning)];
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
    ...bothSides([
      stay,
      post,
      ...flange([0.11, 0.11], [0.197, BOX.floorY + 0.012, z + 0.024], UP),
      ...weld([0.157, 1.822, -0.955], [0.07, y + 0.08, z + 0.2], 0.023),
    ]),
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
    ...boltRow([RAIL_X, RAIL_Y + 0.016, z - 0.095], [RAIL_X, RAIL_Y + 0.016, z + 0.095], 2, UP),
    ...fine([
      plate(
        [
          [0.72, 1.9],
          [0.56, 1.9],
          [0.745, 1.73],
        ],
        [z - 0.004, z + 0.004],
        'z',
        ALLOY,
        [circle(0.022, 14, [0.67, 1.85])],
      ),
      block([0.012, 0.044, 0.074], [0.822, 1.91, z], CLADDING, 0.004),
    ]),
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
  const strap = (z: number) =>
    beam(
      [
        [0.202, 1.93, z],
        [0.204, 2.003, z],
        [0.636, 2.003, z],
        [0.638, 1.93, z],
      ],
      [0.003, 0.035],
      RECOVERY_RED,
      0.01,
    );
  const shoes = [0.22, 0.62].flatMap((x) =>
    [0.3, -2.7].map((z) => block([0.033, 0.078, 0.04], [x, 1.965, z], CLADDING)),
  );
  const rungEnds = [
    ...facing(rivet(0.014, GUNMETAL), [0.6325, 1.965, 0.15], OUT),
    ...facing(rivet(0.014, GUNMETAL), [0.2075, 1.965, 0.15], IN),
  ];
  const rung = pipe(
    [
      [0.22, 1.965, 0.15],
      [0.62, 1.965, 0.15],
    ],
    0.015,
    ALLOY,
  );
  return [
    ...bothSides([-0.92, -2.38].flatMap(frame)),
    stile(0.22),
    stile(0.62),
    ...repeat([rung, ...rungEnds], 10, [0, 0, -0.3]),
    ...fine([...shoes, ...[-0.92, -2.38].map(strap)]),
  ];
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
    ...coarse(repeat([rib], 4, [0, 0, -0.1])),
    ...treadPattern([1.69, 0.43], [0, 1.475, -1.05], UP, ALLOY, 0.034),
    ...treadPattern([1.44, 0.26], [0, 1.185, -1.27], BACK, ALLOY, 0.034),
    ...bothSides([
      block([0.12, 0.07, 0.016], [0.42, 1.37, -1.272], CLADDING),
      ...fine([
        block([0.07, 0.04, 0.008], [0.405, 1.37, -1.281], ALLOY, 0.003),
        pin([0.46, 1.37, -1.27], [0.46, 1.37, -1.283], 0.009, ALLOY),
      ]),
    ]),
  ];
}
