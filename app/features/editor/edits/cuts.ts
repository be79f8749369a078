/** Chooses which islands of a mesh to separate. */
import { findWheels } from '../geometry/find-wheels.ts';
import { islandsOf } from '../geometry/islands.ts';
import { titleOf, type Body, type Piece } from '../geometry/pieces.ts';
import type { Cut } from './separate.ts';
import { boxOf, moved, sizeOf } from '../geometry/shape.ts';
import { EditError } from './edit.ts';
import { namesOf, wheelLabel } from './wheel-slots.ts';

/** Only this many of a mesh's largest islands are separated. The rest stay together. */
const MOST_CUTS = 100;

export function wheelCuts({ drawn, matrix }: Body): Cut[] {
  const solids = [...drawn].flatMap(islandsOf).map((island) => ({
    island,
    names: [...namesOf(island.piece), island.material],
    shapes: [moved(island.shape, matrix)],
  }));
  const cuts = findWheels(solids).flatMap((wheel) => {
    const islands = [...wheel.solids, ...wheel.brakes].map(({ island }) => island);
    return [...new Set(islands.map(({ piece }) => piece))].map((piece) => ({
      name: `${wheelLabel(wheel)}, of ${titleOf(piece)}`,
      piece,
      islands: islands.filter((island) => island.piece === piece),
    }));
  });
  if (cuts.length === 0)
    throw new EditError('No loose wheel was found inside the meshes either. Check the direction, and hide any floor.');
  return cuts;
}

export function looseCuts(pieces: readonly Piece[]): Cut[] {
  const cuts = pieces.flatMap((piece) => {
    const sizes = islandsOf(piece).map((island) => ({ island, size: sizeOf(boxOf([island.shape])).length() }));
    const largest = sizes.length > 1 ? sizes.toSorted((a, b) => b.size - a.size).slice(0, MOST_CUTS) : [];
    return largest.map(({ island }, at) => ({ name: `${titleOf(piece)} ${at + 1}`, piece, islands: [island] }));
  });
  if (cuts.length === 0) throw new EditError('That is all one surface. Cut it in a modelling program.');
  return cuts;
}
