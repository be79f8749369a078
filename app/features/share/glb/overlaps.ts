/** Splits a chart that lies over itself, as a spiral does, since two places of it would share their texels. */
import type { BufferGeometry } from 'three';
import { chartOf, type Chart, type Corners } from './charts.ts';
import { everyTexel } from './raster.ts';

/** The grid on which overlaps are looked for. One slanted surface never spans `APART_MM` of depth within a square of it. */
const GRID_MM = 5;
const APART_MM = 3 * GRID_MM;

function overlapsItself(geometry: BufferGeometry, chart: Chart): boolean {
  const [depths, columns] = [new Map<number, number>(), Math.ceil((chart.box.max.x - chart.box.min.x) / GRID_MM) + 1];
  return !everyTexel(geometry, chart, 1 / GRID_MM, (column, row, { point }) => {
    const [at, depth] = [row * columns + column, point[chart.axes[2]]];
    const other = depths.get(at) ?? depth;
    depths.set(at, other);
    return Math.abs(depth - other) < APART_MM;
  });
}

/** The geometry is in millimetres. */
export function withoutOverlaps(geometry: BufferGeometry, chart: Chart): Chart[] {
  if (chart.triangles.length < 2 || !overlapsItself(geometry, chart)) return [chart];
  const [position, through] = [geometry.getAttribute('position'), chart.axes[2]];
  const depthOf = (corners: Corners) =>
    corners.reduce((sum, vertex) => sum + position.getComponent(vertex, through), 0);
  const sorted = chart.triangles.toSorted((first, second) => depthOf(first) - depthOf(second));
  const halves = [sorted.splice(sorted.length >> 1), sorted];
  return halves.flatMap((half) => withoutOverlaps(geometry, chartOf(geometry, half, through)));
}
