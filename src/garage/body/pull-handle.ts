import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { loft, times, type Point } from '../../modelling/shapes.ts';
import { bell, ease, length } from './field.ts';
import { squircle } from './outline.ts';

const CUP = { reach: 0.062, stretch: 1.45, depth: 0.02 };
const STAND_OFF = 0.022;

/** How deep the hollow for the fingers is, at a distance along the door and up it from the middle of a handle. */
export function handleCup(along: number, up: number): number {
  return CUP.depth * bell(length(along / CUP.stretch, up), CUP.reach);
}

/** A bowed handle that stands over a `handleCup`. Place it with `onSurface`. */
export function pullHandle([span, height]: Point, surface: Surface): Model {
  const bow = (steps: number, sides: number) =>
    times(steps + 1, (step) => {
      const along = -Math.cos((Math.PI * step) / steps);
      const taper = (1 - 0.96 * along ** 8) ** 0.5;
      const outer = (STAND_OFF + 0.008) * taper * (1 - 0.3 * along * along);
      const inner = -0.008 + STAND_OFF * ease(Math.abs(along), 0.78, 0.45);
      const section = squircle([height * taper, outer - inner], 3.2, sides);
      return section.map(([y, z]): Vector => [(along * span) / 2, y, z + (outer + inner) / 2]);
    });
  return [
    ...coarse(piece(loft(bow(7, 6), { crease: 80 }), surface)),
    ...fine(piece(loft(bow(24, 16), { crease: 80 }), surface)),
  ];
}
