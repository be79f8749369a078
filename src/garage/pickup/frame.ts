/** The ladder frame and the fittings that cannot be removed from it. */
import type { Vector } from '../../catalog/schema.ts';
import type { Model } from '../../modelling/model.ts';
import { bothSides } from '../../modelling/shapes.ts';
import { HUB_Y } from './blueprint.ts';
import { CRANK, PICKUP_CHASSIS } from './chassis.ts';
import { across, beam, block, pin } from './fabrication.ts';
import { CLADDING, GUNMETAL, POWDER_COAT } from './finishes.ts';

export const RAIL_X = 0.42;
/** The transfer case's rear output, where the propeller shaft starts. */
export const OUTPUT: Vector = [0, 0.52, 0.28];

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
      POWDER_COAT,
    );
  const hanger = (z: number, top: number) =>
    block([0.05, top - 0.54, 0.1], [RAIL_X + 0.06, (top + 0.54) / 2, z], POWDER_COAT);
  const cradle = (z: number) =>
    beam(
      [
        [RAIL_X, 0.58, z],
        [0.35, 0.3, z],
        [0, 0.3, z],
      ],
      [0.06, 0.06],
      POWDER_COAT,
      0.05,
    );
  return [
    beam(
      RAIL.map(([z, y]): Vector => [RAIL_X, y, z]),
      [0.08, 0.15],
      POWDER_COAT,
      0.14,
    ),
    ...[0.95, -0.5].map(outrigger),
    ...[-0.19, 0.19].map((offset) => cradle(front.z + offset)),
    hanger(rear.z - 0.62, 0.7),
    block([0.18, 0.07, 0.1], [0.55, 0.85, front.z], POWDER_COAT),
    block([0.06, 0.26, 0.2], [0.485, 0.73, front.z], POWDER_COAT),
  ];
}

function driveline(): Model {
  return [
    block([0.4, 0.34, 0.22], [-0.06, 0.6, CRANK.z - 0.86], GUNMETAL, 0.07),
    pin([0, OUTPUT[1], 0.4], OUTPUT, 0.05, GUNMETAL),
    pin([-0.17, 0.5, 0.55], [-0.08, HUB_Y, front.z - 0.15], 0.026, POWDER_COAT, 8),
    block([0.28, 0.17, 0.3], [0, HUB_Y, front.z - 0.03], GUNMETAL, 0.06),
  ];
}

export function frame(): Model {
  const fuelTank = block([0.27, 0.24, 1], [0.23, 0.48, -0.42], CLADDING, 0.05);
  return [
    ...bothSides(side()),
    ...CROSS_MEMBERS.map(([z, y]) => beam(across([[RAIL_X, y, z]]), [0.09, 0.07], POWDER_COAT)),
    ...driveline(),
    fuelTank,
  ];
}
