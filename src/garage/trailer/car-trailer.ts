import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { anticlockwise, around, bothSides, circle, cylinder, extrusion, fill, inset } from '../../modelling/shapes.ts';
import { lathe, lift, meshOf, move, repeat, rotate, roundedRectangle, times } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { numberPlate } from '../body/fittings.ts';
import { facing, rivet } from '../body/hardware.ts';
import { AHEAD, OUT, UP } from '../kit/directions.ts';
import { AMBER_LAMP, RED_LAMP, RUBBER } from '../body/surfaces.ts';
import { BALL_HEIGHT } from '../pickup/ball-height.ts';
import { across, beam, block, pin, pipe, plate } from '../pickup/fabrication.ts';
import { ALLOY, CLADDING, GUNMETAL, POWDER_COAT, RECOVERY_RED } from '../pickup/finishes.ts';
import { lashingRing, rivetRow, treadPattern } from '../pickup/fixings.ts';
import { drawbar } from './drawbar.ts';
import { wheel, WHEEL_RADIUS } from './wheel.ts';

/** `loadZ` is where the middle of the load stands: a little ahead of the axles, which puts weight on the ball. */
export const DECK = { y: 0.46, frontZ: -1.3, backZ: -6, halfWidth: 1.05, trackX: 0.45, loadZ: -3.72 };
const WHEEL = { x: 1.18, radius: WHEEL_RADIUS };
const AXLES = [-3.55, -4.23];
const HOLE = { radius: 0.025, lip: 0.034, sides: 12 };
const FRAME_Y = DECK.y - 0.07;

function mudguard(): Model {
  const [front = 0, back = 0] = AXLES;
  const arch: Vector[] = [
    [WHEEL.x, 0.3, front + 0.41],
    [WHEEL.x, 0.645, front + 0.27],
    [WHEEL.x, 0.645, back - 0.27],
    [WHEEL.x, 0.3, back - 0.41],
  ];
  const lip = arch.map(([x, y, z]): Vector => [x + 0.125, y - 0.008, z]);
  const middle = (front + back) / 2;
  const stay = (z: number) =>
    pipe(
      [
        [DECK.halfWidth, 0.36, z],
        [WHEEL.x + 0.1, 0.36, z],
      ],
      0.012,
      POWDER_COAT,
    );
  const flap = plate(
    roundedRectangle(0.23, 0.19, 0.02, 2).map(([x, y]) => [x + WHEEL.x, y + 0.23]),
    [back - 0.412, back - 0.406],
    'z',
    RUBBER,
  );
  return [
    beam(arch, [0.25, 0.012], POWDER_COAT, 0.2),
    beam(lip, [0.012, 0.04], POWDER_COAT, 0.2, 0.4),
    ...fine([
      stay(front + 0.365),
      stay(back - 0.365),
      flap,
      block([0.19, 0.004, 0.62], [WHEEL.x, 0.652, middle], ALLOY, 0.002),
    ]),
    ...treadPattern([0.19, 0.62], [WHEEL.x, 0.654, middle], UP, ALLOY, 0.036),
  ];
}

/** Punched alloy, as the runways and the ramps are. It lies between two x and two z, with its top at y = 0. */
export function punchedPlank([inner, outer]: Point, [front, back]: Point): Model {
  const rows = Math.floor((front - back) / 0.19);
  const centres = times(rows, (row) =>
    [0.22, 0.5, 0.78].map((share): Point => [
      inner + (outer - inner) * share,
      front + ((back - front) * (row + 0.5)) / rows,
    ]),
  ).flat();
  const sheet: Point[] = [
    [inner, front],
    [outer, front],
    [outer, back],
    [inner, back],
  ];
  const punched = (sides: number, radius: number) => centres.map((centre) => circle(radius, sides, centre));
  // In a close-up, each hole has the raised lip that grips a tyre.
  const level = (ring: Point[], y: number) => ring.map((point) => lift(point, y, 'y'));
  const lip = lathe(
    [
      [HOLE.lip, 0],
      [HOLE.radius, 0.005],
    ],
    { axis: 'y', segments: HOLE.sides, crease: 60 },
  );
  const top = fill(
    level(anticlockwise(sheet).toReversed(), 0),
    punched(HOLE.sides, HOLE.lip).map((ring) => level(ring, 0)),
  );
  return [
    ...coarse(plate(sheet, [-0.008, 0], 'y', ALLOY, punched(8, 0.03))),
    ...fine([piece(meshOf(top), ALLOY), ...centres.flatMap(([x, z]) => move([piece(lip, ALLOY)], [x, 0, z]))]),
    ...fine(piece(meshOf(fill(level(anticlockwise(sheet), -0.008))), GUNMETAL)),
  ];
}

/** The left half of an axle: a square tube, and a trailing arm that twists rubber inside it. */
function torsionAxle(z: number): Model {
  const [y, tubeZ, armX] = [WHEEL.radius - 0.01, z + 0.15, WHEEL.x - 0.125];
  return fine([
    beam(
      [
        [0, y, tubeZ],
        [armX - 0.02, y, tubeZ],
      ],
      [0.08, 0.08],
      GUNMETAL,
    ),
    block([0.035, 0.075, 0.24], [armX, y + 0.005, z + 0.07], GUNMETAL, 0.006),
    piece(cylinder([armX, WHEEL.radius, z], [WHEEL.x, WHEEL.radius, z], 0.035), GUNMETAL),
  ]);
}

/** A housing with two red lamps and an indicator, beside a reflector, which faces +Z. Its outer end is toward -X. */
function tailLamp(): Model {
  const lamp = (x: number, light: Surface) => {
    const diodes = around(facing(rivet(0.0055, light), [0, 0.022, 0.022], AHEAD), 8, 'z');
    const lens = pin([0, 0, 0], [0, 0, 0.022], 0.037, {
      material: 'satin',
      colour: light === RED_LAMP ? '#6d070a' : '#a35c08',
    });
    const centre = facing(rivet(0.011, light), [0, 0, 0.022], AHEAD);
    return move(
      [...coarse(pin([0, 0, 0], [0, 0, 0.022], 0.036, light)), ...fine([lens, ...diodes, ...centre])],
      [x, 0, 0],
    );
  };
  const triangle = circle(0.052, 3).map(([up, x]): Point => [0.215 + x, up - 0.012]);
  const reflector = extrusion(triangle, [0, 0.008], { bevel: 0.002, holes: [inset(anticlockwise(triangle), 0.016)] });
  return [
    block([0.3, 0.095, 0.032], [0, 0, 0], CLADDING, 0.014),
    ...lamp(-0.095, AMBER_LAMP),
    ...[0, 0.095].flatMap((x) => lamp(x, RED_LAMP)),
    ...fine(piece(reflector, RECOVERY_RED)),
  ];
}

function side(): Model {
  const { y, frontZ, backZ, halfWidth, trackX } = DECK;
  const markerAt: Vector = [halfWidth + 0.025, FRAME_Y + 0.02, frontZ - 0.3];
  const marker = [
    block([0.014, 0.026, 0.084], markerAt, AMBER_LAMP, 0.005),
    ...fine(block([0.008, 0.042, 0.11], markerAt, CLADDING, 0.004)),
  ];
  const bearerZs = times(8, (index) => frontZ + (index * (backZ - frontZ)) / 7).slice(1, -1);
  const bolts = bearerZs.flatMap((z) =>
    rivetRow([halfWidth + 0.0225, FRAME_Y - 0.035, z], [halfWidth + 0.0225, FRAME_Y + 0.06, z], 2, OUT, 0.009, ALLOY),
  );
  const rings = [-1.5, -2.95, -4.85, -5.8].flatMap((z) => lashingRing([trackX - 0.09, y - 0.006, z], UP, ALLOY));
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
      ...coarse(pin([0, WHEEL.radius, z], [WHEEL.x, WHEEL.radius, z], 0.04, GUNMETAL, 8)),
      ...torsionAxle(z),
    ]),
    ...mudguard(),
    ...[0, -1.2, -3.4, -4.2].flatMap((along) => move(marker, [0, 0, along])),
    ...bolts,
    ...rings,
    ...move(rotate(tailLamp(), [0, 180, 0]), [0.8, FRAME_Y - 0.01, backZ - 0.03]),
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
