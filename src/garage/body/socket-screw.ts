import { fine, type Model } from '../../modelling/model.ts';
import type { Point } from '../../modelling/shapes.ts';
import { turned, ZINC } from './hardware.ts';

// These profiles are in units of the washer's radius.
// prettier-ignore
const PROFILES = {
  head: [[1, -0.2], [0.92, 0.2], [0.66, 0.2], [0.5, 0.42], [0.2, 0.46]],
  socket: [[0.33, 0.47], [0, 0.47]],
} satisfies Record<string, Point[]>;

/** A button head with a hexagonal socket, on a washer. It faces +Z, and only a close-up has it. */
export function socketScrew(radius: number, surface = ZINC): Model {
  const sized = (profile: Point[]) => profile.map(([out, along]): Point => [out * radius, along * radius]);
  return fine([
    turned(sized(PROFILES.head), 10, surface, 40),
    turned(sized(PROFILES.socket), 6, { ...surface, colour: '#0a0a0a' }),
  ]);
}
