/** Tailgates and rear bumpers. */
import type { Vector } from '../../catalog/schema.ts';
import { fine, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, move, repeat, rotate, times, type Point } from '../../modelling/shapes.ts';
import { dish } from '../body/dish.ts';
import { ease, ledge, smoothMax, type Field } from '../body/field.ts';
import { numberPlate, onSurface } from '../body/fittings.ts';
import { emblem, parkingSensor } from '../body/hardware.ts';
import { AHEAD, BACK, UP } from '../kit/directions.ts';
import { prisms } from '../body/lamp.ts';
import { stayCable } from '../body/lid-fittings.ts';
import type { Corner } from '../body/outline.ts';
import { probe } from '../body/probe.ts';
import { REAR, type Region } from '../body/region.ts';
import { meshSkin } from '../body/skin.ts';
import { ACCENT, PAINT } from '../body/surfaces.ts';
import { flank, RAIL_Y, tail } from './blueprint.ts';
import { across, beam, block, pin, pipe, slab } from './fabrication.ts';
import { ALLOY, BUMPER, CLADDING, HOLLOW, inlaid, POWDER_COAT } from './finishes.ts';
import { boltRow, flange, PLATED, rivetRow, treadPattern } from './fixings.ts';
import { shackle } from './front-bumpers.ts';
import { TAILGATE_HINGE } from './hinges.ts';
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
    ...gateFittings(),
  ];
}

/** The reversing camera, and the latch and cable at each end. The cables lie in the bed's walls while the gate is shut. */
function gateFittings(): Model {
  const [x, cableX] = [GATE.halfWidth, BOX.halfWidth + 0.007];
  const camera = [
    pin([0, 1.194, -2.595], [0, 1.194, -2.606], 0.01, PLATED),
    pin([0, 1.194, -2.6], [0, 1.194, -2.608], 0.0065, HOLLOW),
  ];
  const end = [
    block([0.004, 0.09, 0.04], [x, 1.27, -2.55], PLATED, 0.002),
    block([0.005, 0.018, 0.03], [x, 1.27, -2.543], HOLLOW, 0.002),
    pin([x, 1.19, -2.55], [cableX + 0.004, 1.19, -2.55], 0.008, PLATED),
    ...stayCable(TAILGATE_HINGE, { onLid: [cableX, 1.19, -2.55], onBody: [cableX, 1.23, -2.55] }, CLADDING),
    ...rivetRow([0.68, 0.93, BOX.gateZ], [0.68, 1.29, BOX.gateZ], 4, AHEAD, 0.007),
  ];
  return fine([...camera, ...bothSides(end)]);
}

export function standardTailgate(): Model {
  return [...tailgate(), ...onSurface(emblem(0.062, PLATED, HOLLOW), probe(gate, REAR, 0, 1.03))];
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
  const buckle = (y: number) => [
    pin([0.735, y - 0.02, -2.56], [0.735, y + 0.02, -2.56], 0.0225, webbing),
    block([0.026, 0.05, 0.012], [0.68, y, -2.56], PLATED, 0.003),
  ];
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
    ...times(4, (row) =>
      rivetRow([-0.625, 0.97 + 0.09 * row, -2.564], [0.625, 0.97 + 0.09 * row, -2.564], 11, BACK, 0.006),
    ).flat(),
    ...fine(bothSides(times(4, (row) => buckle(0.97 + 0.09 * row)).flat())),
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
  const red = { ...CLADDING, colour: '#b00d10' };
  const path: Corner[] = [
    [0.54, 0.636],
    [0.7, 0.64],
  ];
  const reflector = prisms(wrapped, REAR, { path, width: [0.018, 0.018], depth: -0.005, pitch: 0.008, surface: red });
  const sensors = [0.52, 0.76].flatMap((x) => onSurface(parkingSensor(), probe(wrapped, REAR, x, 0.712)));
  const grip = (x: number, y: number, z: number) => block([0.016, 0.008, 0.05], [x, y, z], CLADDING, 0.003);
  const treads = [
    ...repeat([grip(0.018, STEP.y, -2.65)], 9, [0.036, 0, 0]),
    ...repeat([grip(0.44, 0.793, -2.625)], 8, [0.036, 0, 0.002]),
  ];
  return [
    ...bothSides([...inlaid(skin, [[moulding, CLADDING]], PAINT, BUMPER), ...reflector, ...sensors, ...fine(treads)]),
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
      slab(plan, [0.02, 0.008], [0.63, 0.793], 'y', POWDER_COAT),
      pipe(guard, 0.024, POWDER_COAT),
      block([0.3, 0.006, 0.07], [0.52, 0.795, -2.655], ALLOY, 0.002),
      ...treadPattern([0.3, 0.07], [0.52, 0.798, -2.655], UP, ALLOY, 0.022),
      ...rotate(shackle([0.46, 0.71, 2.71]), [0, 180, 0]),
      ...flange([0.085, 0.11], [0.46, 0.71, -2.712], [0.05, 0, -1]),
      ...boltRow([0.74, 0.71, -2.679], [0.88, 0.71, -2.606], 3, [0.46, 0, -0.89]),
    ]),
    block([0.7, 0.19, 0.2], [0, 0.698, -2.56], POWDER_COAT),
    ...rearPlate(0.71, -2.67),
  ];
}
