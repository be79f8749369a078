/** The ladder frame and the fittings that cannot be removed from it. */
import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, piece, type Model } from '../../modelling/model.ts';
import { bothSides, circle, fill, lift, meshOf, repeat } from '../../modelling/shapes.ts';
import { bolt, facing } from '../body/hardware.ts';
import { DOWN, OUT } from '../kit/directions.ts';
import { fuelTank } from '../body/underside.ts';
import { PICKUP_CHASSIS } from './chassis.ts';
import { across, beam, block, pin, pipe, slab } from './fabrication.ts';
import { ALLOY, CLADDING, FRAME_PAINT, HOLLOW } from './finishes.ts';
import { boltRow, rivetRow } from './fixings.ts';

export const RAIL_X = 0.42;

const { front, rear } = PICKUP_CHASSIS;

/** The centre line of a rail, as (z, y) points. It rises over each axle. */
const RAIL = [
  [2.46, 0.6],
  [1.4, 0.6],
  [1.05, 0.45],
  [-0.75, 0.45],
  [-1.15, 0.68],
  [-1.9, 0.68],
  [-2.2, 0.64],
  [-2.5, 0.64],
] as const;
const CROSS_MEMBERS = [
  [2.38, 0.58],
  [0.62, 0.42],
  [-0.55, 0.56],
  [-1.25, 0.71],
  [-2.42, 0.64],
] as const;

function side(): Model {
  const outrigger = (z: number) =>
    beam(
      [
        [RAIL_X, 0.5, z],
        [0.72, 0.57, z],
      ],
      [0.09, 0.07],
      FRAME_PAINT,
    );
  const hanger = (z: number, top: number) =>
    block([0.05, top - 0.54, 0.1], [RAIL_X + 0.06, (top + 0.54) / 2, z], FRAME_PAINT);
  const cradle = (z: number) =>
    beam(
      [
        [RAIL_X, 0.58, z],
        [0.35, 0.3, z],
        [0, 0.3, z],
      ],
      [0.06, 0.06],
      FRAME_PAINT,
      0.05,
    );
  return [
    beam(
      RAIL.map(([z, y]): Vector => [RAIL_X, y, z]),
      [0.08, 0.15],
      FRAME_PAINT,
      0.14,
    ),
    ...[0.95, -0.5].map(outrigger),
    ...[-0.19, 0.19].map((offset) => cradle(front.z + offset)),
    hanger(rear.z - 0.62, 0.7),
    block([0.18, 0.07, 0.1], [0.55, 0.85, front.z], FRAME_PAINT),
    block([0.06, 0.26, 0.2], [0.485, 0.73, front.z], FRAME_PAINT),
  ];
}

/** The holes and rivets in the side of the left rail, and the rubber mounts that the cab sits on. */
function railFittings(): Model {
  const face = RAIL_X + 0.04;
  const hole = (z: number, y: number) =>
    piece(
      meshOf(
        fill(
          circle(0.02, 12, [z, y])
            .map((at) => lift(at, face + 0.0005, 'x'))
            .toReversed(),
        ),
      ),
      HOLLOW,
    );
  const holes = [
    ...[0.75, 0.45, 0.05, -0.25].map((z) => hole(z, 0.45)),
    ...[-1.32, -1.72].map((z) => hole(z, 0.68)),
    hole(2.2, 0.6),
  ];
  const rivets = CROSS_MEMBERS.flatMap(([z, y]) =>
    rivetRow([face, y + 0.02, z - 0.03], [face, y + 0.02, z + 0.03], 2, OUT, 0.011, FRAME_PAINT),
  );
  const cabMount = (z: number) => [
    pin([0.68, 0.51, z], [0.68, 0.6, z], 0.042, CLADDING),
    ...facing(bolt(0.012), [0.68, 0.51, z], DOWN),
  ];
  return fine([...holes, ...rivets, ...[0.95, -0.5].flatMap(cabMount)]);
}

/** The brake and fuel pipes follow the inner face of the left rail. */
function pipes(): Model {
  const run = (up: number) =>
    pipe(
      RAIL.slice(1, 6).map(([z, y]): Vector => [RAIL_X - 0.045, y + up, z]),
      0.004,
      ALLOY,
      0.14,
    );
  return fine([run(-0.03), run(-0.045)]);
}

/** The ribbed guard under the transfer case. */
function transferCaseGuard(): Model {
  const guard = slab(
    [
      [-0.24, 0.66],
      [0.24, 0.66],
      [0.17, 0.32],
      [-0.17, 0.32],
    ],
    [0.04, 0.002],
    [0.378, 0.384],
    'y',
    ALLOY,
  );
  const swage = block([0.03, 0.012, 0.22], [-0.105, 0.378, 0.47], ALLOY, 0.005);
  return fine([
    guard,
    ...repeat([swage], 4, [0.07, 0, 0]),
    ...boltRow([-0.19, 0.378, 0.62], [0.19, 0.378, 0.62], 3, DOWN, 0.009),
  ]);
}

export function frame(): Model {
  const [size, centre]: [Vector, Vector] = [
    [0.27, 0.24, 1],
    [0.23, 0.48, -0.42],
  ];
  return [
    ...bothSides([...side(), ...railFittings()]),
    ...CROSS_MEMBERS.map(([z, y]) => beam(across([[RAIL_X, y, z]]), [0.09, 0.07], FRAME_PAINT)),
    ...coarse(block(size, centre, CLADDING, 0.05)),
    ...fine(fuelTank(size, centre)),
    ...pipes(),
    ...transferCaseGuard(),
  ];
}
