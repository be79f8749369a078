/** Tailgates and rear bumpers. */
import type { Vector } from '../../catalog/schema.ts';
import { dish } from '../body/dish.ts';
import { ease, ledge, smoothMax, type Field } from '../body/field.ts';
import { numberPlate } from '../body/fittings.ts';
import type { Region } from '../body/region.ts';
import { meshSkin } from '../body/skin.ts';
import { ACCENT, PAINT } from '../body/surfaces.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, extrusion, move, repeat, rotate, times, type Point } from '../../modelling/shapes.ts';
import { flank, RAIL_Y, tail } from './blueprint.ts';
import { across, beam, block, pipe } from './fabrication.ts';
import { ALLOY, BUMPER, CLADDING, HOLLOW, inlaid, POWDER_COAT } from './finishes.ts';
import { shackle } from './front-bumpers.ts';
import { BOX, meshed } from './seams.ts';

const GATE = { halfWidth: BOX.halfWidth - 0.005, footY: BOX.floorY + 0.004, spoilerY: RAIL_Y - 0.075 };
const EMBOSS = dish(
  [
    [-0.6, 0.93],
    [0.6, 0.93],
    [0.68, 1.13],
    [-0.68, 1.13],
  ],
  0.05,
);

const gate: Field = (x, y, z) => {
  const face = tail(x, y) + 0.018 * EMBOSS.depth(x, y) - 0.035 * ledge(y - GATE.spoilerY, 0.14);
  const slab = smoothMax(Math.max(face - z, z - BOX.gateZ), y - RAIL_Y - 0.004, 0.02);
  return smoothMax(slab, Math.max(x - GATE.halfWidth, GATE.footY - y), 0.012);
};

function tailgate(...areas: [Region, Surface][]): Model {
  const outside: Region = (_x, _y, z) => z + 2.55;
  const creases = [EMBOSS.rim, (_: number, y: number) => y - GATE.spoilerY].map((line) => ({ line, where: outside }));
  const skin = meshed({ field: gate, creases }, [
    [0, 0.82, -2.68],
    [0.8, 1.4, -2.48],
  ]);
  const liner: Region = (_, y, z) => Math.min(RAIL_Y - 0.028 - y, BOX.gateZ - 0.012 - z);
  const shutLine: Region = (x, y) => Math.min(GATE.halfWidth - x, y - GATE.footY) - 0.003;
  const rib = beam(
    [
      [-0.56, 0.92, BOX.gateZ],
      [-0.56, 1.3, BOX.gateZ],
    ],
    [0.07, 0.016],
    CLADDING,
  );
  return [
    ...bothSides(inlaid(skin, [[liner, CLADDING], [shutLine, HOLLOW], ...areas], PAINT)),
    ...repeat([rib], 8, [0.16, 0, 0]),
    block([0.26, 0.075, 0.02], [0, 1.215, -2.59], HOLLOW, 0.009),
    block([0.22, 0.034, 0.03], [0, 1.23, -2.598], CLADDING, 0.012),
  ];
}

export function standardTailgate(): Model {
  return tailgate();
}

export function appliqueTailgate(): Model {
  const blade = (y: number) =>
    beam(
      across([
        [0.56, y, -2.583],
        [0.2, y, -2.591],
      ]),
      [0.016, 0.018],
      ALLOY,
      0,
    );
  return [
    ...tailgate([(x, y, z) => Math.max(-EMBOSS.rim(x, y), z + 2.55), ACCENT]),
    ...[0.985, 1.03, 1.075].map(blade),
  ];
}

export function netTailgate(): Model {
  const webbing: Surface = { material: 'matte', colour: '#1c1d1f' };
  const strap = (from: Point, to: Point, size: Point) =>
    beam(
      [
        [...from, -2.56],
        [...to, -2.56],
      ],
      size,
      webbing,
    );
  return [
    pipe(
      across([
        [0.735, GATE.footY, -2.56],
        [0.735, RAIL_Y - 0.03, -2.56],
      ]),
      0.02,
      POWDER_COAT,
    ),
    pipe(across([[0.735, GATE.footY + 0.02, -2.56]]), 0.02, POWDER_COAT),
    ...times(4, (row) => strap([-0.73, 0.97 + 0.09 * row], [0.73, 0.97 + 0.09 * row], [0.004, 0.04])),
    ...times(11, (column) => strap([0.125 * (column - 5), 0.88], [0.125 * (column - 5), 1.33], [0.04, 0.008])),
  ];
}

const rearPlate = (y: number, z: number) => move(rotate(numberPlate(0.02, 'satin'), [0, 180, 0]), [0, y, z]);

const STEP = { halfWidth: 0.34, y: 0.635, wallZ: -2.61 };

const wrapped: Field = (x, y, z) => {
  const face = -2.7 + 0.04 * x * x + 0.1 * x ** 8 + 0.9 * (y - 0.72) ** 2;
  const outer = smoothMax(0.9 * (face - z), x - flank(y, z) - 0.004, 0.11);
  const slab = smoothMax(outer, Math.max(y - 0.793, 0.575 + 0.035 * ease(x, 0.4, 0.9) - y), 0.03);
  const well = Math.max(x - STEP.halfWidth - 0.3 * (y - STEP.y), STEP.y - y, z - STEP.wallZ);
  return smoothMax(slab, Math.max(-well, 0.9 * (z + 2.308 + 0.4 * (y - 0.62))), 0.02);
};

export function stepBumper(): Model {
  const skin = meshSkin(
    { field: wrapped },
    [
      [0, 0.53, -2.75],
      [0.98, 0.83, -2.24],
    ],
    0.014,
  );
  const moulding: Region = (x, y) => Math.min(0.768 - y, y - 0.655, x - 0.46 + 0.4 * (y - 0.7));
  const reflector = block([0.16, 0.02, 0.02], [0.62, 0.632, -2.67], { ...CLADDING, colour: '#8c0c0c' });
  return [
    ...bothSides([...inlaid(skin, [[moulding, CLADDING]], PAINT, BUMPER), reflector]),
    ...rearPlate(0.712, STEP.wallZ - 0.008),
  ];
}

export function steelRearBumper(): Model {
  const guard: Vector[] = [
    [0.88, 0.66, -2.56],
    [0.965, 0.64, -2.45],
    [0.965, 0.575, -2.1],
    [0.8, 0.575, -2.08],
  ];
  const plan: Point[] = [
    [0.31, -2.45],
    [0.31, -2.72],
    [0.7, -2.7],
    [0.93, -2.58],
    [0.94, -2.37],
    [0.8, -2.37],
  ];
  return [
    ...bothSides([
      piece(extrusion(plan, [0.63, 0.793], { axis: 'y', bevel: 0.008 }), POWDER_COAT),
      pipe(guard, 0.024, POWDER_COAT),
      block([0.3, 0.006, 0.07], [0.52, 0.795, -2.655], ALLOY, 0.002),
      ...rotate(shackle([0.46, 0.71, 2.71]), [0, 180, 0]),
    ]),
    block([0.7, 0.19, 0.2], [0, 0.698, -2.56], POWDER_COAT),
    ...rearPlate(0.71, -2.67),
  ];
}
