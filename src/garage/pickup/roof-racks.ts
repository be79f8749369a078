import type { Model } from '../../modelling/model.ts';
import { bothSides, repeat, roundedRectangle, times, type Point } from '../../modelling/shapes.ts';
import { across, beam, block, pin, pipe, plate } from './fabrication.ts';
import { POWDER_COAT } from './finishes.ts';

export const DECK = { y: 1.95, frontZ: 0.42, halfWidth: 0.64 };

function platform(backZ: number, feet: number[]): Model {
  const { y, frontZ, halfWidth } = DECK;
  const slats = Math.round((frontZ - backZ) / 0.16);
  const slat = block([2 * halfWidth, 0.02, 0.07], [0, y - 0.01, frontZ - 0.03], POWDER_COAT, 0.004);
  const slots = times(slats - 1, (slot) =>
    roundedRectangle(0.09, 0.016, 0.008, 1).map(([z, up]): Point => [z + frontZ - 0.14 - 0.16 * slot, up + y - 0.024]),
  );
  const cheek: Point[] = [
    [frontZ + 0.12, y - 0.11],
    [frontZ + 0.01, y + 0.005],
    [backZ, y + 0.005],
    [backZ - 0.03, y - 0.065],
    [frontZ - 0.1, y - 0.065],
  ];
  const foot = (z: number) =>
    beam(
      [
        [halfWidth - 0.01, y - 0.04, z],
        [halfWidth - 0.015, 1.8, z],
      ],
      [0.035, 0.1],
      POWDER_COAT,
    );
  const deflector: Point[] = [
    [frontZ + 0.12, y - 0.11],
    [frontZ + 0.01, y],
    [frontZ, y - 0.004],
    [frontZ + 0.11, y - 0.114],
  ];
  return [
    ...repeat([slat], slats + 1, [0, 0, (backZ - frontZ + 0.07) / slats]),
    ...bothSides([plate(cheek, [halfWidth, halfWidth + 0.008], 'x', POWDER_COAT, slots), ...feet.map(foot)]),
    plate(deflector, [-halfWidth, halfWidth], 'x', POWDER_COAT),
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
  const post = (z: number) => pin([x, y, z], [x, y + 0.13, z], 0.012, POWDER_COAT, 8);
  return [...cabRack(), rail, ...bothSides([0.05, -0.22, -0.5].map(post))];
}
