/** Finds the point of the surface that each texel of a chart shows. */
import { Triangle, Vector3, type BufferGeometry } from 'three';
import type { Vector } from '../../../../src/catalog/schema.ts';
import type { Chart, Corners } from './charts.ts';

/** One object is used again for each texel. */
export interface Spot {
  point: Vector;
  normal: Vector;
  corners: Corners;
  /** How much each corner counts. */
  weights: Vector3;
}

/** A texel counts if its centre is this near a triangle, in texels. So even the thinnest triangle has some. */
const REACH = 0.71;

/**
 * Calls `visit` for the texels of a chart, which has `density` of them to a millimetre from the corner of its box. A texel
 * on an edge is visited for each triangle there. It stops, and gives `false`, when `visit` does.
 */
export function everyTexel(
  geometry: BufferGeometry,
  { triangles, axes: [across, down, through], box }: Chart,
  density: number,
  visit: (column: number, row: number, spot: Spot) => boolean,
): boolean {
  const [position, { normal }] = [geometry.getAttribute('position'), geometry.attributes];
  const [solid, normals, face, blended] = [new Triangle(), new Triangle(), new Vector3(), new Vector3()];
  const spot: Spot = { point: [0, 0, 0], normal: [0, 0, 0], corners: [0, 0, 0], weights: new Vector3() };
  const flat = (corner: Vector3): Vector => [
    (corner.getComponent(across) - box.min.x) * density,
    (corner.getComponent(down) - box.min.y) * density,
    corner.getComponent(through),
  ];
  return triangles.every((corners) => {
    solid.setFromAttributeAndIndices(position, ...corners).getNormal(face);
    if (normal) normals.setFromAttributeAndIndices(normal, ...corners);
    else normals.set(face, face, face);
    const [[ax, ay, az], [bx, by, bz], [cx, cy, cz]] = [flat(solid.a), flat(solid.b), flat(solid.c)];
    const area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay);
    if (area === 0) return true;
    const leastOf = (x: number, y: number) => (-REACH * Math.hypot(x, y)) / Math.abs(area);
    const [leastA, leastB, leastC] = [leastOf(bx - cx, by - cy), leastOf(ax - cx, ay - cy), leastOf(ax - bx, ay - by)];
    const [left, right] = [Math.floor(Math.min(ax, bx, cx)), Math.max(ax, bx, cx)];
    const [top, bottom] = [Math.floor(Math.min(ay, by, cy)), Math.max(ay, by, cy)];
    spot.corners = corners;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const x = column + 0.5;
        const y = row + 0.5;
        const a = ((bx - x) * (cy - y) - (cx - x) * (by - y)) / area;
        const b = ((cx - x) * (ay - y) - (ax - x) * (cy - y)) / area;
        const c = 1 - a - b;
        if (a < leastA || b < leastB || c < leastC) continue;
        spot.point[across] = box.min.x + x / density;
        spot.point[down] = box.min.y + y / density;
        spot.point[through] = a * az + b * bz + c * cz;
        const weights = spot.weights.set(Math.max(a, 0), Math.max(b, 0), Math.max(c, 0));
        weights.divideScalar(weights.x + weights.y + weights.z);
        blended.copy(normals.a).multiplyScalar(weights.x).addScaledVector(normals.b, weights.y);
        blended.addScaledVector(normals.c, weights.z).normalize().toArray(spot.normal);
        if (!visit(column, row, spot)) return false;
      }
    }
    return true;
  });
}

/**
 * `sources` has, for each texel of a rectangle, its own index if it is drawn and −1 if not. This gives each of the latter
 * the index of the nearest one that is drawn, so that filtering finds no other colour at a chart's edge.
 */
export function spread(sources: Int32Array, width: number): void {
  const queue = new Int32Array(sources.length);
  let length = 0;
  for (let at = 0; at < sources.length; at++) if (sources[at] === at) queue[length++] = at;
  const pass = (from: number, to: number) => {
    if (sources[to] !== -1) return;
    sources[to] = sources[from] ?? 0;
    queue[length++] = to;
  };
  for (let next = 0; next < length; next++) {
    const at = queue[next] ?? 0;
    if (at % width > 0) pass(at, at - 1);
    if (at % width < width - 1) pass(at, at + 1);
    if (at >= width) pass(at, at - width);
    if (at + width < sources.length) pass(at, at + width);
  }
}
