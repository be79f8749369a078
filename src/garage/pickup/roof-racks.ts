import type { Vector } from '../../catalog/schema.ts';
import { fine, piece, type Model } from '../../modelling/model.ts';
import { bothSides, fill, meshOf, repeat, roundedRectangle, times, type Point } from '../../modelling/shapes.ts';
import { facing, rivet } from '../body/hardware.ts';
import { OUT } from '../kit/directions.ts';
import { probe } from '../body/probe.ts';
import { TOP } from '../body/region.ts';
import { canopyField } from './bed-gear.ts';
import { BED_FRONT_Z, CAB } from './blueprint.ts';
import { across, beam, block, pin, pipe, plate } from './fabrication.ts';
import { CLADDING, HOLLOW, POWDER_COAT } from './finishes.ts';
import { boltRow, PLATED, rivetRow, weld } from './fixings.ts';

export const DECK = { y: 1.95, frontZ: 0.42, halfWidth: 0.64 };

/** The height of the roof, or behind the cab of the canopy, under a foot. */
const footY = (z: number) =>
  probe(z > BED_FRONT_Z ? CAB.field : canopyField, TOP, DECK.halfWidth - 0.012, z).position.y;

function platform(backZ: number, feet: number[]): Model {
  const { y, frontZ, halfWidth } = DECK;
  const slats = Math.round((frontZ - backZ) / 0.16);
  const slat = block([2 * halfWidth, 0.02, 0.07], [0, y - 0.01, frontZ - 0.03], POWDER_COAT, 0.004);
  const channel = piece(
    meshOf(
      fill(
        roundedRectangle(2 * halfWidth - 0.08, 0.012, 0.006, 1).map(([x, z]): Vector => [
          x,
          y + 0.0005,
          frontZ - 0.03 - z,
        ]),
      ),
    ),
    HOLLOW,
  );
  const slatFittings = [
    ...fine(channel),
    ...bothSides(facing(rivet(0.007, PLATED), [halfWidth + 0.008, y - 0.012, frontZ - 0.05], OUT)),
  ];
  const slots = times(slats - 1, (slot) =>
    roundedRectangle(0.09, 0.016, 0.008, 2).map(([z, up]): Point => [z + frontZ - 0.14 - 0.16 * slot, up + y - 0.024]),
  );
  const cheek: Point[] = [
    [frontZ + 0.12, y - 0.11],
    [frontZ + 0.01, y + 0.005],
    [backZ, y + 0.005],
    [backZ - 0.03, y - 0.065],
    [frontZ - 0.1, y - 0.065],
  ];
  const foot = (z: number) => [
    beam(
      [
        [halfWidth - 0.01, y - 0.04, z],
        [halfWidth - 0.015, footY(z), z],
      ],
      [0.035, 0.1],
      POWDER_COAT,
    ),
    ...boltRow([halfWidth + 0.008, y - 0.05, z - 0.028], [halfWidth + 0.008, y - 0.05, z + 0.028], 2, OUT, 0.006),
    ...fine(block([0.075, 0.05, 0.13], [halfWidth - 0.012, footY(z), z], CLADDING, 0.02)),
  ];
  const deflector: Point[] = [
    [frontZ + 0.12, y - 0.11],
    [frontZ + 0.01, y],
    [frontZ, y - 0.004],
    [frontZ + 0.11, y - 0.114],
  ];
  return [
    ...repeat([slat, ...slatFittings], slats + 1, [0, 0, (backZ - frontZ + 0.07) / slats]),
    ...bothSides([plate(cheek, [halfWidth, halfWidth + 0.008], 'x', POWDER_COAT, slots), ...feet.flatMap(foot)]),
    plate(deflector, [-halfWidth, halfWidth], 'x', POWDER_COAT),
    ...rivetRow([-0.56, y - 0.055, frontZ + 0.065], [0.56, y - 0.055, frontZ + 0.065], 6, [0, 1, 1], 0.007),
  ];
}

export function cabRack(): Model {
  return platform(-0.6, [0.25, -0.45]);
}

export function expeditionRack(): Model {
  return platform(-2.46, [0.25, -0.45, -1, -1.65, -2.25]);
}

export function basketRack(): Model {
  const { y, frontZ, halfWidth: x } = DECK;
  const rail = pipe(
    across([
      [x, y, frontZ - 0.04],
      [x, y + 0.13, frontZ - 0.2],
      [x, y + 0.13, -0.6],
    ]),
    0.015,
    POWDER_COAT,
    0.09,
  );
  const post = (z: number) => [
    pin([x, y, z], [x, y + 0.13, z], 0.012, POWDER_COAT, 8),
    ...weld([x, y + 0.005, z], [x, y + 1, z], 0.011),
  ];
  return [...cabRack(), rail, ...bothSides([0.05, -0.22, -0.5].flatMap(post))];
}
