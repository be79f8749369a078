import type { Vector } from '../../catalog/schema.ts';
import { type Piece, piece, type Surface } from '../../modelling/model.ts';
import { cylinder, lathe, lift, loft, type Point, roundedBox, roundedRectangle, tube } from '../../modelling/shapes.ts';
import { MACHINED } from './finishes.ts';

/** A section across Z with rounded corners, centred on X = 0. */
export type Section = [z: number, width: number, bottom: number, top: number, radius: number];

export function casting(sections: Section[], surface: Surface): Piece {
  const rings = sections.map(([z, width, bottom, top, radius]) =>
    roundedRectangle(width, top - bottom, radius).map(([x, y]) => lift([x, y + (bottom + top) / 2], z, 'z')),
  );
  return piece(loft(rings, { crease: 50 }), surface);
}

export function box(size: Vector, centre: Vector, radius: number, surface: Surface): Piece {
  return piece(roundedBox(size, radius, centre, radius > 13 ? 2 : 1), surface);
}

export function pipe(points: Vector[], radius: number, surface: Surface, bend = 14): Piece {
  const sides = radius > 22 ? 12 : radius > 9 ? 8 : 5;
  return piece(tube(points, radius, { sides, segments: 48, bend }), surface);
}

/** A cooling fin or a machined stripe that stands up along Z, with no underside. */
export function fin([width, height, length]: Vector, [x, y, z]: Vector, surface: Surface): Piece {
  const outline: Point[] = [
    [width, -height],
    [width * 0.7, height],
    [-width * 0.7, height],
    [-width, -height],
  ];
  const ends = [-length, length].map((end) => outline.map(([u, v]): Vector => [x + u / 2, y + v / 2, z + end / 2]));
  return piece(loft(ends, { crease: 100 }), surface);
}

export function rod(from: Vector, to: Vector, radius: number, surface: Surface): Piece {
  const shape = radius > 15 ? { sides: radius > 30 ? 18 : 10, bevel: radius > 30 ? 3 : 0 } : { sides: 8 };
  return piece(cylinder(from, to, radius, shape), surface);
}

/** A profile of [radius, z] turned about a line along Z through `centre`. */
export function turned(profile: Point[], centre: Vector, surface: Surface, segments = 18): Piece {
  return piece(lathe(profile, { axis: 'z', segments }).translate(...centre), surface);
}

/** A bolt head that stands up from `foot`. */
export function bolt(foot: Vector): Piece {
  const head = lathe(
    [
      [6.5, 0],
      [5.5, 7],
      [0, 7],
    ],
    { axis: 'y', segments: 6, crease: 70 },
  );
  return piece(head.translate(...foot), MACHINED);
}
