/** What the fittings of every engine bay share. They are modelled in mm. */
import type { Vector } from '../../catalog/schema.ts';
import { fine, type Model, type Surface } from '../../modelling/model.ts';
import { around, fromMillimetres, move, times } from '../../modelling/shapes.ts';
import { pairs, slab, turnedAlong } from '../kit/castings.ts';
import { UP } from '../kit/directions.ts';
import { withCoarseCopies } from '../kit/coarse-copy.ts';
import { BLACK } from '../kit/finishes.ts';

/** The hood hides a bay from afar, so its coarse model may be rough. */
const COARSE_ERROR_MM = 9;
const LINE_PITCH = 9;

export const MOULDED: Surface = { material: 'satin', colour: '#242629' };

/** Turns fittings in mm into both levels of detail, in metres. */
export function bayFittings(model: Model): Model {
  return fromMillimetres(withCoarseCopies(model, COARSE_ERROR_MM));
}

/** A screw cap with grips round its edge. */
export function cap(foot: Vector, radius: number, surface: Surface): Model {
  const body = pairs(radius, 0, radius, 13, radius - 3, 16, radius * 0.6, 16, radius * 0.55, 14.5, 0, 14.5);
  const grips = fine(around([slab([3, 11, 3.5], [radius, 6.5, 0], surface)], 12, 'y'));
  return [...turnedAlong(body, foot, UP, surface), ...move(grips, foot)];
}

/** A sticker that lies flat, with lines of print too small to read. */
export function sticker([width, length]: [number, number], centre: Vector, paper: Surface, ink = BLACK): Model {
  const lines = Math.floor(length / LINE_PITCH) - 1;
  const line = (at: number) => {
    const printed = (width - 14) * (1 - 0.17 * (at % 3));
    return slab(
      [printed, 0.6, at ? 2.4 : 4.5],
      [(printed - width) / 2 + 7, 0.7, (at + 1) * LINE_PITCH - length / 2],
      ink,
    );
  };
  return fine(move([slab([width, 1, length], [0, 0, 0], paper), ...times(lines, line)], centre));
}
