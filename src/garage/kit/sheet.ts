import { MathUtils } from 'three';
import type { BufferGeometry } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { meshOf, stitch, times } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';

/** Returns `steps + 1` evenly spaced values, including both ends. */
export function span(from: number, to: number, steps: number): number[] {
  return times(steps + 1, (step) => MathUtils.lerp(from, to, step / steps));
}

/** Evaluates a Catmull-Rom curve that passes through each value at its index. */
export function interpolate(values: number[], at: number): number {
  const index = MathUtils.clamp(Math.floor(at), 0, values.length - 2);
  const share = at - index;
  const [from = 0, to = 0] = values.slice(index);
  const leaving = (to - (values[index - 1] ?? 2 * from - to)) / 2;
  const arriving = ((values[index + 2] ?? 2 * to - from) - from) / 2;
  const bend = (1 - share) * (leaving - to + from) - share * (arriving - to + from);
  return MathUtils.lerp(from, to, share) + share * (1 - share) * bend;
}

export function interpolatePoints(points: Point[], at: number): Point {
  const along = (axis: 0 | 1) => points.map((point) => point[axis]);
  return [interpolate(along(0), at), interpolate(along(1), at)];
}

/** An open grid surface. Seen from its front, the columns run to the right and the rows run upward. */
export function sheet(rows: number[], columns: number[], at: (row: number, column: number) => Vector): BufferGeometry {
  const grid = rows.map((row) => columns.map((column) => at(row, column)));
  return meshOf(stitch(grid, false), 80);
}
