/** The shapes of machine parts, in mm. They are round enough for a close-up, and `withCoarseCopies` makes the far ones. */
import { MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { fine, type Model, type Piece, piece, type Surface } from '../../modelling/model.ts';
import { cylinder, lathe, lift, loft, type Point, roundedBox } from '../../modelling/shapes.ts';
import { roundedRectangle, times, transform } from '../../modelling/shapes.ts';
import { UP } from './directions.ts';
import { MACHINED } from './finishes.ts';

/** Occlusion is baked into vertices, so even a straight run has a ring of them this often. */
export const LONGEST_RUN = 110;

/** The number of sides that a round thing of this radius needs. */
export function sidesFor(radius: number): number {
  return 2 * Math.max(3, Math.round(1.45 * Math.sqrt(radius)));
}

/** Moves a point by a vector, or by a multiple of it. */
export function offset([x, y, z]: Vector, by: Vector, factor = 1): Vector {
  return [x + by[0] * factor, y + by[1] * factor, z + by[2] * factor];
}

/** Puts a model that is built along +Z at `origin`, pointing in `direction`. */
export function pointing(model: Model, origin: Vector, direction: Vector): Model {
  const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), new Vector3(...direction).normalize());
  return transform(model, new Matrix4().makeRotationFromQuaternion(turn).setPosition(...origin));
}

/** A section across Z with rounded corners, centred on X = 0. */
export type Section = [z: number, width: number, bottom: number, top: number, radius: number];

/** Adds sections along each long run, since one whose ends are buried in other pieces would bake black. */
function withMiddles(sections: Section[]): Section[] {
  return sections.flatMap((to, at) => {
    const from = sections[at - 1] ?? to;
    const steps = Math.max(1, Math.ceil((to[0] - from[0]) / LONGEST_RUN));
    return times(
      steps,
      (step) => to.map((end, key) => MathUtils.lerp(from[key] ?? end, end, (step + 1) / steps)) as Section,
    );
  });
}

export function casting(sections: Section[], surface: Surface): Piece {
  const steps = Math.max(...sections.map((section) => section[4])) > 30 ? 5 : 3;
  const rings = withMiddles(sections).map(([z, width, bottom, top, radius]) =>
    roundedRectangle(width, top - bottom, radius, steps).map(([x, y]) => lift([x, y + (bottom + top) / 2], z, 'z')),
  );
  return piece(loft(rings, { crease: 50 }), surface);
}

export function box(size: Vector, centre: Vector, radius: number, surface: Surface): Piece {
  return piece(roundedBox(size, radius, centre, radius > 9 ? 2 : 1), surface);
}

/** A box with sharp edges, for what is too thin or too small to show a rounding. */
export function slab([width, height, length]: Vector, [x, y, z]: Vector, surface: Surface): Piece {
  const outline = roundedRectangle(width, height, 0, 1);
  const ends = [-length, length].map((end) => outline.map(([u, v]): Vector => [x + u, y + v, z + end / 2]));
  return piece(loft(ends), surface);
}

/** A cooling fin or a machined stripe that stands up along Z. */
export function fin([width, height, length]: Vector, [x, y, z]: Vector, surface: Surface): Piece {
  const outline: Point[] = [
    [width, -height],
    [width * 0.7, height],
    [-width * 0.7, height],
    [-width, -height],
  ];
  const ends = [-length, length].map((end) => outline.map(([u, v]): Vector => [x + u / 2, y + v / 2, z + end / 2]));
  return piece(loft(ends), surface);
}

export function rod(from: Vector, to: Vector, radius: number, surface: Surface): Piece {
  const bevel = radius > 15 ? Math.min(3, radius / 12) : 0;
  return piece(cylinder(from, to, radius, { sides: Math.max(8, sidesFor(radius)), bevel }), surface);
}

/** Reads a profile that is written as one list: a radius and its position along the axis, then the next pair. */
export function pairs(...numbers: number[]): Point[] {
  return numbers.flatMap((first, at): Point[] => (at % 2 ? [] : [[first, numbers[at + 1] ?? 0]]));
}

/** A profile of [radius, z] turned about a line along Z through `centre`. */
export function turned(profile: Point[], centre: Vector, surface: Surface): Piece {
  const segments = sidesFor(Math.max(...profile.map(([radius]) => radius)));
  return piece(lathe(profile, { axis: 'z', segments, crease: 48 }).translate(...centre), surface);
}

/** A profile that is turned about a line from `origin` in `direction`. */
export function turnedAlong(profile: Point[], origin: Vector, direction: Vector, surface: Surface): Model {
  return pointing([turned(profile, [0, 0, 0], surface)], origin, direction);
}

/** The head of a flange bolt, which only a close-up has. */
export function bolt(foot: Vector, direction = UP, radius = 5.5, surface = MACHINED): Model {
  const profile = pairs(1.4, 0, 1, 0.35, 1, 1.2, 0, 1.2).map(([out, up]): Point => [out * radius, up * radius]);
  return fine(pointing([piece(lathe(profile, { axis: 'z', segments: 6 }), surface)], foot, direction));
}
