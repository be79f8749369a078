/** The parts that hang from the frame: steps and mud flaps. */
import { fine, piece, type Model } from '../../modelling/model.ts';
import { bothSides, cylinder, repeat, rounded, type Point } from '../../modelling/shapes.ts';
import { OUT, UP } from '../kit/directions.ts';
import { PICKUP_CHASSIS } from './chassis.ts';
import { beam, block, pin, pipe, plate, slab } from './fabrication.ts';
import { ALLOY, CLADDING, GUNMETAL, POWDER_COAT, UNDERSEAL } from './finishes.ts';
import { boltRow, flange, rivetRow, treadPattern, weld } from './fixings.ts';
import { RAIL_X } from './frame.ts';

const { front, rear } = PICKUP_CHASSIS;

const brackets = (y: number) =>
  [0.9, 0.25, -0.45].flatMap((z) => [
    beam(
      [
        [RAIL_X, 0.42, z],
        [0.7, y, z],
        [0.96, y, z],
      ],
      [0.05, 0.035],
      POWDER_COAT,
    ),
    ...flange([0.12, 0.11], [RAIL_X + 0.04, 0.44, z], OUT),
  ]);

export function runningBoards(): Model {
  const plan: Point[] = [
    [0.86, 1.18],
    [1.04, 1.04],
    [1.04, -0.56],
    [0.86, -0.7],
  ];
  const board = slab(plan, [0.07, 0.012], [0.385, 0.425], 'y', CLADDING);
  const grip = piece(cylinder([0.915, 0.424, 0.96], [1.025, 0.424, 0.96], 0.004, { sides: 4 }), CLADDING);
  const strip = block([0.016, 0.008, 1.5], [0.935, 0.426, 0.24], ALLOY, 0.003);
  return bothSides([
    board,
    ...repeat([strip], 3, [0.036, 0, 0]),
    ...fine(repeat([grip], 37, [0, 0, -0.04])),
    ...brackets(0.375),
  ]);
}

export function rockSliders(): Model {
  const rail = pipe(
    [
      [0.88, 0.42, 1.14],
      [1.03, 0.47, 0.98],
      [1.03, 0.47, -0.3],
      [1.08, 0.48, -0.56],
      [0.88, 0.42, -0.68],
    ],
    0.024,
    POWDER_COAT,
  );
  const rung = pin([0.88, 0.42, 0.8], [1.03, 0.47, 0.8], 0.02, POWDER_COAT);
  const welds = [
    ...weld([0.91, 0.43, 0.8], [1.03, 0.47, 0.8], 0.02),
    ...weld([1.013, 0.464, 0.8], [0.88, 0.42, 0.8], 0.018),
  ];
  const sill = beam(
    [
      [0.88, 0.42, 1.2],
      [0.88, 0.42, -0.72],
    ],
    [0.06, 0.06],
    POWDER_COAT,
  );
  return bothSides([
    rail,
    sill,
    ...repeat([rung, ...welds], 4, [0, 0, -0.36]),
    ...boltRow([0.91, 0.42, 1.1], [0.91, 0.42, -0.62], 6, OUT),
    ...brackets(0.41),
  ]);
}

export function hoopSteps(): Model {
  const hoop = (z: number, half: number) => [
    pipe(
      [
        [0.92, 0.42, z + half + 0.08],
        [1.02, 0.31, z + half],
        [1.02, 0.31, z - half],
        [0.92, 0.42, z - half - 0.08],
      ],
      0.019,
      POWDER_COAT,
      0.04,
    ),
    block([0.1, 0.012, 2 * half], [0.99, 0.33, z], ALLOY, 0.004),
    ...treadPattern([0.1, 2 * half], [0.99, 0.336, z], UP, ALLOY, 0.024),
    ...[-1, 1].flatMap((end) => weld([0.946, 0.391, z + end * (half + 0.059)], [1.02, 0.31, z + end * half], 0.019)),
  ];
  const bar = pipe(
    [
      [0.8, 0.43, 1.18],
      [0.93, 0.42, 1.1],
      [0.93, 0.42, -0.64],
      [0.8, 0.43, -0.72],
    ],
    0.035,
    POWDER_COAT,
    0.08,
  );
  return bothSides([bar, ...hoop(0.52, 0.24), ...hoop(-0.33, 0.14), ...brackets(0.41)]);
}

export function mudFlaps(): Model {
  const rubber = { ...UNDERSEAL, colour: '#141416' };
  const flap = (z: number, top: number) => [
    plate(
      rounded(
        [
          [0.66, top],
          [0.96, top],
          [0.99, 0.24],
          [0.66, 0.24],
        ],
        0.03,
      ),
      [z - 0.008, z],
      'z',
      rubber,
    ),
    block([0.28, 0.035, 0.016], [0.825, 0.285, z - 0.004], ALLOY, 0.003),
    ...[-1, 1].flatMap((side) =>
      rivetRow(
        [0.71, 0.285, z - 0.004 + 0.008 * side],
        [0.94, 0.285, z - 0.004 + 0.008 * side],
        4,
        [0, 0, side],
        0.007,
        GUNMETAL,
      ),
    ),
    ...fine(
      repeat([block([0.012, top - 0.36, 0.018], [0.71, top / 2 + 0.15, z - 0.004], rubber, 0.004)], 6, [0.044, 0, 0]),
    ),
  ];
  return bothSides([...flap(front.z - 0.53, 0.5), ...flap(rear.z - 0.51, 0.6)]);
}
