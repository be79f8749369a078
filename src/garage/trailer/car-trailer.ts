import type { Vector } from '../../catalog/schema.ts';
import { numberPlate } from '../body/fittings.ts';
import { AMBER_LAMP, RED_LAMP, RUBBER } from '../body/surfaces.ts';
import { piece, type Model } from '../../modelling/model.ts';
import { around, bothSides, circle, lathe, move, repeat, rotate, times, type Point } from '../../modelling/shapes.ts';
import { across, beam, block, pin, pipe, plate } from '../pickup/fabrication.ts';
import { ALLOY, CLADDING, GUNMETAL, POWDER_COAT, RECOVERY_RED } from '../pickup/finishes.ts';
import { BALL_HEIGHT } from '../pickup/ball-height.ts';

/** `loadZ` is where the middle of the load stands: a little ahead of the axles, which puts weight on the ball. */
export const DECK = { y: 0.46, frontZ: -1.3, backZ: -6, halfWidth: 1.05, trackX: 0.45, loadZ: -3.72 };
const WHEEL = { x: 1.18, radius: 0.3 };
const AXLES = [-3.55, -4.23];
const FRAME_Y = DECK.y - 0.07;

/** Tread and sidewalls about the X axis, from the rim's radius outward. */
export function tyre(radius: number, rim: number, width: number, grooves: number[] = []) {
  const half = width / 2;
  const wall: Point[] = [
    [rim, half - 0.015],
    [(rim + radius) / 2, half],
    [radius - 0.02, half - 0.004],
    [radius, half - 0.03],
  ];
  const tread = grooves.flatMap((x): Point[] => [
    [radius, x - 0.006],
    [radius - 0.008, x],
    [radius, x + 0.006],
  ]);
  const profile = [...wall.map(([out, x]): Point => [out, -x]), ...tread, ...wall.toReversed()];
  return piece(lathe(profile, { segments: 32, crease: 45 }), RUBBER);
}

function wheel(): Model {
  const rim: Point[] = [
    [0, -0.05],
    [0.18, -0.07],
    [0.188, 0.082],
    [0.176, 0.082],
    [0.165, 0.02],
  ];
  const windows = times(8, (hole) =>
    circle(0.026, 10, [0.125 * Math.cos((hole * Math.PI) / 4), 0.125 * Math.sin((hole * Math.PI) / 4)]),
  );
  return [
    tyre(WHEEL.radius, 0.18, 0.19, [-0.035, 0, 0.035]),
    piece(lathe(rim, { segments: 28 }), ALLOY),
    plate(circle(0.172, 28), [0.04, 0.048], 'x', ALLOY, windows),
    pin([0, 0, 0], [0.025, 0, 0], 0.166, CLADDING, 20),
    pin([0.04, 0, 0], [0.095, 0, 0], 0.034, GUNMETAL),
    ...around([pin([0.04, 0.058, 0], [0.066, 0.058, 0], 0.01, GUNMETAL, 6)], 5),
  ];
}

function mudguard(): Model {
  const [front = 0, back = 0] = AXLES;
  const arch: Vector[] = [
    [WHEEL.x, 0.3, front + 0.41],
    [WHEEL.x, 0.645, front + 0.27],
    [WHEEL.x, 0.645, back - 0.27],
    [WHEEL.x, 0.3, back - 0.41],
  ];
  const lip = arch.map(([x, y, z]): Vector => [x + 0.125, y - 0.008, z]);
  return [beam(arch, [0.25, 0.012], POWDER_COAT, 0.2), beam(lip, [0.012, 0.04], POWDER_COAT, 0.2)];
}

/** Punched alloy, as the runways and the ramps are. It lies between two x and two z, with its top at y = 0. */
export function punchedPlank([inner, outer]: Point, [front, back]: Point): Model {
  const rows = Math.floor((front - back) / 0.19);
  const holes = times(rows, (row) =>
    [0.22, 0.5, 0.78].map((share) =>
      circle(0.03, 8, [inner + (outer - inner) * share, front + ((back - front) * (row + 0.5)) / rows]),
    ),
  );
  const sheet: Point[] = [
    [inner, front],
    [outer, front],
    [outer, back],
    [inner, back],
  ];
  return [plate(sheet, [-0.008, 0], 'y', ALLOY, holes.flat())];
}

function side(): Model {
  const { y, frontZ, backZ, halfWidth, trackX } = DECK;
  const marker = block([0.014, 0.03, 0.09], [halfWidth + 0.025, FRAME_Y + 0.02, frontZ - 0.3], AMBER_LAMP);
  const lamp = (x: number, surface = RED_LAMP) =>
    block([0.11, 0.06, 0.02], [x, FRAME_Y - 0.02, backZ - 0.035], surface);
  return [
    ...move(punchedPlank([trackX, halfWidth], [frontZ, backZ]), [0, y, 0]),
    beam(
      [
        [halfWidth, FRAME_Y + 0.015, frontZ],
        [halfWidth, FRAME_Y + 0.015, backZ],
      ],
      [0.045, 0.15],
      POWDER_COAT,
    ),
    beam(
      [
        [trackX, FRAME_Y + 0.005, frontZ],
        [trackX, FRAME_Y + 0.005, backZ],
      ],
      [0.05, 0.11],
      POWDER_COAT,
    ),
    beam(
      [
        [0.04, BALL_HEIGHT - 0.07, -0.38],
        [0.62, FRAME_Y - 0.05, frontZ],
        [0.62, FRAME_Y - 0.05, -3.3],
      ],
      [0.06, 0.1],
      POWDER_COAT,
    ),
    ...AXLES.flatMap((z) => [
      ...move(wheel(), [WHEEL.x, WHEEL.radius, z]),
      pin([0, WHEEL.radius, z], [WHEEL.x, WHEEL.radius, z], 0.04, GUNMETAL, 8),
    ]),
    ...mudguard(),
    ...[0, -1.2, -3.4, -4.2].flatMap((along) => move([marker], [0, 0, along])),
    lamp(0.92),
    lamp(0.8),
    lamp(0.68, AMBER_LAMP),
  ];
}

function drawbar(): Model {
  const y = BALL_HEIGHT;
  const jockey = [
    pin([0, 0.3, 0], [0, 0.78, 0], 0.026, ALLOY),
    pipe(
      [
        [0, 0.78, 0],
        [0, 0.82, 0],
        [0.09, 0.82, 0],
        [0.09, 0.89, 0],
      ],
      0.007,
      ALLOY,
    ),
    block([0.075, 0.12, 0.05], [0, 0.27, -0.02], ALLOY),
    pin([-0.028, 0.22, -0.05], [0.028, 0.22, -0.05], 0.09, RUBBER, 16),
  ];
  return [
    block([0.075, 0.06, 0.2], [0, y + 0.006, -0.06], ALLOY, 0.028),
    pipe(
      [
        [0, y + 0.03, -0.02],
        [0, y + 0.08, -0.06],
        [0, y + 0.075, -0.18],
      ],
      0.011,
      RECOVERY_RED,
    ),
    pin([0, y, -0.15], [0, y, -0.3], 0.036, RUBBER),
    block([0.14, 0.14, 0.3], [0, y - 0.03, -0.42], ALLOY, 0.02),
    pipe(
      [
        [-0.08, y - 0.03, -0.48],
        [-0.08, y + 0.2, -0.34],
      ],
      0.012,
      RECOVERY_RED,
    ),
    ...move(jockey, [0.13, 0, -0.46]),
  ];
}

export function carTrailer(): Model {
  const { y, frontZ, backZ, halfWidth, trackX } = DECK;
  const bearer = beam(across([[halfWidth, FRAME_Y - 0.005, frontZ]]), [0.06, 0.12], POWDER_COAT);
  const wheelStop = pipe(
    across([
      [0.98, y - 0.02, frontZ - 0.03],
      [0.98, y + 0.17, frontZ - 0.01],
    ]),
    0.02,
    ALLOY,
  );
  const infill = block([2 * trackX, 0.012, frontZ - backZ], [0, y - 0.012, (frontZ + backZ) / 2], CLADDING, 0.002);
  return [
    ...bothSides(side()),
    ...repeat([bearer], 8, [0, 0, (backZ - frontZ) / 7]),
    infill,
    wheelStop,
    ...drawbar(),
    ...move(rotate(numberPlate(0.02, 'satin'), [0, 180, 0]), [0, FRAME_Y - 0.01, backZ - 0.045]),
  ];
}
