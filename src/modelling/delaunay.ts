import type { Point } from './shapes.ts';

/** The corners run anticlockwise. Neighbouring triangles share the same point objects. */
export type Triangle = [Point, Point, Point];

const MOST_PASSES = 200;

function area(a: Point, b: Point, c: Point): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

function angleAt(corner: Point, a: Point, b: Point): number {
  const dot = (a[0] - corner[0]) * (b[0] - corner[0]) + (a[1] - corner[1]) * (b[1] - corner[1]);
  return Math.atan2(Math.abs(area(corner, a, b)), dot);
}

function insert(triangles: Triangle[], point: Point): void {
  const holder = triangles.find(([a, b, c]) => Math.min(area(a, b, point), area(b, c, point), area(c, a, point)) > 0);
  if (!holder) return;
  const [a, b, c] = holder;
  holder[2] = point;
  triangles.push([b, c, point], [c, a, point]);
}

function flipEdges(triangles: Triangle[]): boolean {
  const edges = new Map<Point, Map<Point, { index: number; apex: Point }>>();
  const flipped = new Set<number>();
  triangles.forEach(([a, b, c], index) => {
    for (const [from, to, apex] of [
      [a, b, c],
      [b, c, a],
      [c, a, b],
    ] satisfies Triangle[]) {
      edges.set(from, (edges.get(from) ?? new Map()).set(to, { index, apex }));
      const other = edges.get(to)?.get(from);
      if (!other || flipped.has(index) || flipped.has(other.index)) continue;
      if (angleAt(apex, from, to) + angleAt(other.apex, from, to) < Math.PI + 1e-6) continue;
      triangles[index] = [apex, from, other.apex];
      triangles[other.index] = [other.apex, to, apex];
      flipped.add(index).add(other.index);
    }
  });
  return flipped.size > 0;
}

/** Adds the points that lie inside a region to its triangulation, and removes long slivers so that it can be bent. */
export function delaunay(region: Triangle[], points: Point[]): Triangle[] {
  const triangles = region.map((triangle): Triangle => [...triangle]);
  for (const point of points) insert(triangles, point);
  for (let pass = 0; pass < MOST_PASSES; pass++) if (!flipEdges(triangles)) break;
  return triangles;
}
