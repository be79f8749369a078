import { type BufferGeometry, ShapeUtils, Vector2, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { delaunay, type Triangle } from '../../modelling/delaunay.ts';
import { type Model, piece, type Surface } from '../../modelling/model.ts';
import { circle, inset, meshOf, type Point, stitch, times } from '../../modelling/shapes.ts';
import { CALIPER_FROM_MM, type Layout } from './layout.ts';
import { openings } from './openings.ts';
import type { Design } from './wheel-designs.ts';

/** How closely a wheel's mesh follows its curves. */
export interface Density {
  /** The number of facets round the rim. */
  segments: number;
  /** How far an opening's edge may stray from its curve. */
  toleranceMm: number;
  isFine: boolean;
}

export const LUG_POCKET_DEPTH_MM = 16;
/** The longest edge that still follows the dish of the face. */
const EDGE_MM = { shallow: 26, deep: 14 };

/** The distance between the rings of vertices inside the face. Flat spokes need few. */
const SPACING_MM = { wide: { front: 22, back: 90 }, close: { front: 11, back: 11 } };
/** Shares of the way down the slope round an opening. */
const SLOPE_ROWS = [0.8];
/** A vertex inside the face keeps this far from those of its edges. */
const CLEAR_MM = 8;

/** The centres of the bolts, and the radius of the pocket round each. */
export interface Lugs {
  centres: Point[];
  pocketRadius: number;
}

/** `extraRings` are the radii of further rings of vertices. */
function triangulated(
  holes: Point[][],
  radius: number,
  spacing: number,
  segments: number,
  extraRings: number[] = [],
): Triangle[] {
  const rim = circle(radius, segments);
  const points = [rim, ...holes].flat();
  const at = (index = 0): Point => points[index] ?? [0, 0];
  const vectors = (loop: Point[]) => loop.map((point) => new Vector2(...point));
  const ring = (ringRadius: number, sides: number) => circle(ringRadius, sides, [0.01, 0.02]);
  // The outermost ring keeps the shade of the lip from reaching across the face in streaks.
  const outermost = radius - CLEAR_MM - 1;
  const inner = times(Math.floor(outermost / spacing), (step) =>
    ring((step + 0.5) * spacing, Math.min(30, 10 * (step + 1))),
  );
  const clear = [...inner.flat(), ...[outermost, ...extraRings].flatMap((each) => ring(each, segments))].filter(
    ([u, v]) => points.every(([x, y]) => (x - u) ** 2 + (y - v) ** 2 > CLEAR_MM ** 2),
  );
  return delaunay(
    ShapeUtils.triangulateShape(vectors(rim), holes.map(vectors)).map(([a, b, c]) => [at(a), at(b), at(c)]),
    clear,
  );
}

/** The radius at which the back of the face comes nearest to a caliper. A disc needs vertices there. */
function nearestToCaliper({ back, faceRadius }: Layout): number {
  const radii = times(Math.floor(faceRadius - CALIPER_FROM_MM), (step) => CALIPER_FROM_MM + step);
  return radii.reduce((best, radius) => (back(radius) < back(best) ? radius : best));
}

/** Computes normals from the cross-section, because the triangles' own normals would make reflections ripple. */
function withSectionNormals(geometry: BufferGeometry, height: (radius: number) => number, side: 1 | -1) {
  const position = geometry.getAttribute('position');
  for (let index = 0; index < position.count; index++) {
    const [y, z] = [position.getY(index), position.getZ(index)];
    const radius = Math.hypot(y, z);
    const lean = (height(radius - 1) - height(radius + 1)) / (2 * radius);
    const normal = new Vector3(1, y * lean, z * lean).setLength(side);
    geometry.getAttribute('normal').setXYZ(index, normal.x, normal.y, normal.z);
  }
  return geometry;
}

/** The spokes and hub, in mm. They are one dished plate with chamfered openings and lug pockets. */
export function face(design: Design, layout: Layout, { centres, pocketRadius }: Lugs, density: Density): Model {
  const { segments, toleranceMm, isFine } = density;
  const { faceRadius, thickness } = layout;
  const [chamferWidth, chamferDepth] = design.chamferMm;
  const sunk = (loop: Point[], depth: number) =>
    loop.map(([u, v]): Vector => [layout.front(Math.hypot(u, v)) - depth, v, u]);
  // A face that curves steeply where the caliper passes needs smaller triangles, to keep its clearance.
  const isDeep = Math.abs(layout.bowl) > 5 || layout.hubRadius > CALIPER_FROM_MM - 10;
  const gaps = openings(design, layout, isDeep || isFine ? EDGE_MM.deep : EDGE_MM.shallow, toleranceMm);
  const mouths = gaps.map((gap) => inset(gap, -chamferWidth));
  const pockets = centres.map((lug) => circle(pocketRadius, isFine ? 24 : 14, lug));

  const spacing = design.spokes && !isDeep ? SPACING_MM.wide : SPACING_MM.close;
  const front = triangulated([...mouths, ...pockets], faceRadius, spacing.front, segments);
  const back = triangulated(gaps, faceRadius, spacing.back, segments, design.spokes ? [] : [nearestToCaliper(layout)]);
  const walls = (rows: Vector[][][]) => meshOf(rows.flatMap((rings) => stitch(rings)).toReversed(), 60);
  // In a close-up the slope has a row near its foot, so that it is flat and its edge catches the light.
  const slopeOf = (gap: Point[]) =>
    (isFine ? SLOPE_ROWS : []).map((share) => sunk(inset(gap, -chamferWidth * (1 - share)), chamferDepth * share));
  const sides = gaps.map((gap, at) => [
    sunk(mouths[at] ?? gap, 0),
    ...slopeOf(gap),
    sunk(gap, chamferDepth),
    sunk(gap, thickness),
  ]);
  const lugWalls = pockets.map((loop) => [
    sunk(loop, 0),
    sunk(inset(loop, 1.5), 2),
    sunk(inset(loop, 6), LUG_POCKET_DEPTH_MM),
  ]);
  const pocket: Surface = { material: 'wheel', colour: design.pocket };
  return [
    piece(withSectionNormals(meshOf(sunk(front.flat(), 0).toReversed(), 180), layout.front, 1), { material: 'wheel' }),
    piece(withSectionNormals(meshOf(sunk(back.flat(), thickness), 180), layout.back, -1), pocket),
    piece(walls(sides), pocket),
    piece(walls(lugWalls), { material: 'wheel', colour: '#3a3c40' }),
  ];
}
