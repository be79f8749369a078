import type { CrossSection, ManifoldToplevel } from 'manifold-3d';
import { type BufferGeometry, CatmullRomCurve3, MathUtils, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { type Model, piece } from '../../modelling/model.ts';
import { anticlockwise, circle, inset, meshOf, type Point, stitch, times } from '../../modelling/shapes.ts';
import { delaunay, type Triangle } from '../../modelling/delaunay.ts';
import type { Design, Stroke } from './wheel-designs.ts';
import type { Layout } from './layout.ts';

export const RIM_SEGMENTS = 60;
export const LUG_POCKET = { radius: 13, depth: 16 };
/** The longest edge that still follows the dish of the face. */
const EDGE_MM = 26;

/** Returns the point of the face at a radius and an angle, which is in turns from the top. */
export function polar(radius: number, turns: number): Point {
  return [radius * Math.sin(2 * Math.PI * turns), radius * Math.cos(2 * Math.PI * turns)];
}

function drawn(wasm: ManifoldToplevel, strokes: Stroke[], design: Design, layout: Layout): CrossSection {
  const links = strokes.flatMap((stroke) => {
    const curve = new CatmullRomCurve3(
      stroke.map((knot) => new Vector3(...knot)),
      false,
      'catmullrom',
    );
    const knots = curve.getPoints(stroke.length > 2 ? 12 : 1);
    return times(design.repeats, (repeat) => {
      const discs = knots.map(({ x: reach, y: sweep, z: width }) =>
        circle(width / 2, 32, polar(reach * layout.faceRadius, (repeat + sweep) / design.repeats)),
      );
      return discs.slice(1).map((disc, index) => wasm.CrossSection.hull([[disc], [discs[index] ?? disc]]));
    }).flat();
  });
  return wasm.CrossSection.union(links);
}

function subdivided(loop: Point[]): Point[] {
  return loop.flatMap((from, index) => {
    const to = loop[(index + 1) % loop.length] ?? from;
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / EDGE_MM);
    return times(steps, (step): Point => [
      MathUtils.lerp(from[0], to[0], step / steps),
      MathUtils.lerp(from[1], to[1], step / steps),
    ]);
  });
}

/** The outlines of the gaps between the spokes, anticlockwise. */
function openings(wasm: ManifoldToplevel, design: Design, layout: Layout): Point[][] {
  const { circle: disc, union } = wasm.CrossSection;
  const { spokes, holes, cornerMm } = design;
  const band = design.trim === 'rivets' ? 18 : 4;
  const field = disc(layout.faceRadius - band - design.chamferMm[0], 120).subtract(disc(layout.hubRadius, 60));
  const softened = (gaps: CrossSection) => gaps.offset(-cornerMm, 'Round', 2, 32).offset(cornerMm, 'Round', 2, 32);
  const gaps = [
    ...(spokes ? [softened(field.subtract(drawn(wasm, spokes, design, layout)))] : []),
    ...(holes ? [field.intersect(drawn(wasm, holes, design, layout))] : []),
  ];
  return union(gaps)
    .simplify(0.35)
    .toPolygons()
    .map((loop) => subdivided(anticlockwise(loop)));
}

function triangulated(wasm: ManifoldToplevel, holes: Point[][], radius: number, spacing: number): Triangle[] {
  const loops = [circle(radius, RIM_SEGMENTS), ...holes.map((hole) => hole.toReversed())];
  const points = loops.flat();
  const at = (index: number): Point => points[index] ?? [0, 0];
  const inner = times(Math.floor(radius / spacing), (ring) =>
    circle((ring + 0.5) * spacing, Math.min(30, 10 * (ring + 1)), [0.01, 0.02]),
  );
  const clear = inner.flat().filter(([u, v]) => points.every((point) => Math.hypot(point[0] - u, point[1] - v) > 12));
  return delaunay(
    wasm.triangulate(loops).map(([a, b, c]) => [at(a), at(b), at(c)]),
    clear,
  );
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
export function face(wasm: ManifoldToplevel, design: Design, layout: Layout, lugs: Point[]): Model {
  const [chamferWidth, chamferDepth] = design.chamferMm;
  const sunk = (loop: Point[], depth: number) =>
    loop.map(([u, v]): Vector => [layout.front(Math.hypot(u, v)) - depth, v, u]);
  const gaps = openings(wasm, design, layout);
  const mouths = gaps.map((gap) => inset(gap, -chamferWidth));
  const pockets = lugs.map((lug) => circle(LUG_POCKET.radius, 14, lug));

  const front = triangulated(wasm, [...mouths, ...pockets], layout.faceRadius, design.spokes ? 22 : 11);
  const back = triangulated(wasm, gaps, layout.faceRadius, design.spokes ? 90 : 24);
  const walls = (rows: Vector[][][]) => meshOf(rows.flatMap((rings) => stitch(rings)).toReversed(), 60);
  const pocket = { material: 'wheel', colour: design.pocket } as const;
  return [
    piece(withSectionNormals(meshOf(sunk(front.flat(), 0).toReversed(), 180), layout.front, 1), { material: 'wheel' }),
    piece(withSectionNormals(meshOf(sunk(back.flat(), design.thicknessMm), 180), layout.back, -1), pocket),
    piece(
      walls(
        gaps.map((gap) => [sunk(inset(gap, -chamferWidth), 0), sunk(gap, chamferDepth), sunk(gap, design.thicknessMm)]),
      ),
      pocket,
    ),
    piece(
      walls(pockets.map((loop) => [sunk(loop, 0), sunk(inset(loop, 1.5), 2), sunk(inset(loop, 6), LUG_POCKET.depth)])),
      {
        material: 'wheel',
        colour: '#3a3c40',
      },
    ),
  ];
}
