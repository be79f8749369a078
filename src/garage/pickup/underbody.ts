/** The parts that hang from the frame: exhausts, steps and mud flaps. */
import type { Vector } from '../../catalog/schema.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, extrusion, lathe, move, repeat, rotate, rounded, type Point } from '../../modelling/shapes.ts';
import { PICKUP_CHASSIS } from './chassis.ts';
import { beam, block, pin, pipe, plate } from './fabrication.ts';
import { ALLOY, CLADDING, HOLLOW, POWDER_COAT, UNDERSEAL } from './finishes.ts';
import { RAIL_X } from './frame.ts';

const { front, rear } = PICKUP_CHASSIS;

const STAINLESS: Surface = { material: 'metal', colour: '#8f8d88' };
const SILENCER_END: Vector = [-0.24, 0.47, -0.6];

/** The pipe from the engine to the back of the silencer. */
function downpipe(): Model {
  const run: Vector[] = [
    [-0.22, 0.72, 1.5],
    [-0.3, 0.52, 1.2],
    [-0.31, 0.5, 0.3],
    [-0.24, 0.47, 0.05],
  ];
  return [pipe(run, 0.032, STAINLESS), block([0.23, 0.16, 0.68], [-0.24, 0.47, -0.27], STAINLESS, 0.07)];
}

/** An open end that points along -Z from the origin. */
function tip(radius: number): Model {
  const turned = (profile: Point[], surface: Surface) => piece(lathe(profile, { axis: 'z', segments: 18 }), surface);
  return [
    turned(
      [
        [radius - 0.005, -0.16],
        [radius, -0.16],
        [radius, -0.03],
        [0.03, 0.01],
      ],
      { ...ALLOY, colour: '#dcdee2' },
    ),
    turned(
      [
        [0, -0.06],
        [radius - 0.005, -0.06],
        [radius - 0.005, -0.16],
      ],
      { ...ALLOY, colour: '#0c0c0c' },
    ),
  ];
}

const overAxle: Vector[] = [SILENCER_END, [-0.24, 0.47, -1], [-0.26, 0.64, -1.3], [-0.26, 0.64, -1.75]];

export function singleExhaust(): Model {
  const end: Vector = [-0.66, 0.51, -2.32];
  return [
    ...downpipe(),
    pipe([...overAxle, [-0.4, 0.51, -2.1], end], 0.032, STAINLESS),
    ...move(rotate(tip(0.042), [0, 50, 0]), end),
  ];
}

export function dualExhaust(): Model {
  const branch = (x: number) => [
    pipe(
      [
        [-0.26, 0.64, -1.7],
        [-0.26, 0.52, -2.05],
        [x, 0.52, -2.3],
        [x, 0.52, -2.52],
      ],
      0.032,
      STAINLESS,
    ),
    ...move(tip(0.056), [x, 0.52, -2.52]),
  ];
  return [...downpipe(), pipe(overAxle, 0.032, STAINLESS), ...branch(0.6), ...branch(-0.6)];
}

export function sideExhaust(): Model {
  const outlet = (z: number) => [
    pipe([SILENCER_END, [-0.26, 0.36, z + 0.1], [-0.6, 0.36, z + 0.02], [-0.8, 0.405, z]], 0.028, STAINLESS),
    ...move(rotate(tip(0.045), [0, 80, 0]), [-0.8, 0.405, z]),
  ];
  return [...downpipe(), ...outlet(-0.78), ...outlet(-0.88)];
}

const brackets = (y: number) =>
  [0.9, 0.25, -0.45].map((z) =>
    beam(
      [
        [RAIL_X, 0.42, z],
        [0.7, y, z],
        [0.96, y, z],
      ],
      [0.05, 0.035],
      POWDER_COAT,
    ),
  );

export function runningBoards(): Model {
  const plan: Point[] = [
    [0.86, 1.18],
    [1.04, 1.04],
    [1.04, -0.56],
    [0.86, -0.7],
  ];
  const board = piece(extrusion(rounded(plan, 0.07), [0.385, 0.425], { axis: 'y', bevel: 0.01 }), CLADDING);
  const strip = block([0.016, 0.008, 1.5], [0.935, 0.426, 0.24], ALLOY, 0.003);
  return bothSides([board, ...repeat([strip], 3, [0.036, 0, 0]), ...brackets(0.375)]);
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
  const sill = beam(
    [
      [0.88, 0.42, 1.2],
      [0.88, 0.42, -0.72],
    ],
    [0.06, 0.06],
    POWDER_COAT,
  );
  return bothSides([rail, sill, ...repeat([rung], 4, [0, 0, -0.36]), ...brackets(0.41)]);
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
      { ...UNDERSEAL, colour: HOLLOW.colour },
    ),
    block([0.28, 0.035, 0.016], [0.825, 0.285, z - 0.004], ALLOY, 0.003),
  ];
  return bothSides([...flap(front.z - 0.53, 0.5), ...flap(rear.z - 0.51, 0.6)]);
}
