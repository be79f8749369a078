/** The plates, pipes and beams that bumpers, racks, frames and trailers are made of. */
import { Quaternion, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { piece, type Piece, type Surface } from '../../modelling/model.ts';
import { circle, cylinder, extrusion, loft, roundedBox, roundedRectangle, times } from '../../modelling/shapes.ts';
import type { Axis, Point } from '../../modelling/shapes.ts';

export function block(size: Vector, centre: Vector, surface: Surface, radius = 0.006): Piece {
  return piece(roundedBox(size, radius, centre, radius > 0.015 ? 2 : 1), surface);
}

export function pin(from: Vector, to: Vector, radius: number, surface: Surface, sides = 10): Piece {
  return piece(cylinder(from, to, radius, { sides, bevel: radius > 0.025 ? 0.005 : 0 }), surface);
}

/** A flat plate cut to an outline, between two coordinates along `axis`. */
export function plate(outline: Point[], span: Point, axis: Axis, surface: Surface, holes: Point[][] = []): Piece {
  return piece(extrusion(outline, span, { axis, holes }), surface);
}

/** The centre line of a bent tube: straight runs, joined by curves that start `reach` before each corner. */
function bentLine(corners: Vector[], reach: number): Vector3[] {
  const points = corners.map((corner) => new Vector3(...corner));
  return points.flatMap((apex, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after || reach === 0) return [apex];
    const toward = (other: Vector3) => apex.clone().lerp(other, Math.min(reach / apex.distanceTo(other), 0.48));
    const [from, to] = [toward(before), toward(after)];
    const steps = Math.ceil(apex.clone().sub(from).angleTo(to.clone().sub(apex)) / 0.35) || 1;
    return times(steps + 1, (step) =>
      from
        .clone()
        .lerp(apex, step / steps)
        .lerp(apex.clone().lerp(to, step / steps), step / steps),
    );
  });
}

/** Adds two points to a long, straight line. Occlusion is baked at the vertices, and both ends may be hidden. */
function withInnerPoints(line: Vector3[]): Vector3[] {
  const [start, end] = line;
  if (!start || !end || line.length > 2 || start.distanceTo(end) < 0.25) return line;
  return [start, start.clone().lerp(end, 0.2), start.clone().lerp(end, 0.8), end];
}

/** Sweeps a cross-section along a path without twisting it. Its second axis starts as close to +Y as possible. */
function swept(path: Vector3[], section: Point[], surface: Surface): Piece {
  const line = withInnerPoints(path);
  const runs = line.slice(1).map((end, index) => new Vector3().subVectors(end, line[index] ?? end).normalize());
  let ahead = runs[0] ?? new Vector3(0, 0, 1);
  const up = (Math.abs(ahead.y) > 0.95 ? new Vector3(0, 0, 1) : new Vector3(0, 1, 0)).projectOnPlane(ahead).normalize();
  const rings = line.map((point, index) => {
    const next = runs.slice(Math.max(index - 1, 0), index + 1).reduce((sum, run) => sum.add(run), new Vector3());
    up.applyQuaternion(new Quaternion().setFromUnitVectors(ahead, next.normalize()));
    ahead = next;
    const sideways = up.clone().cross(ahead);
    return section.map(([u, v]) => point.clone().addScaledVector(sideways, u).addScaledVector(up, v).toArray());
  });
  return piece(loft(rings, { crease: 62 }), surface);
}

export function pipe(corners: Vector[], radius: number, surface: Surface, reach = 4 * radius): Piece {
  return swept(bentLine(corners, reach), circle(radius, radius > 0.02 ? 12 : radius > 0.008 ? 8 : 6), surface);
}

/** A box section of [width, height]. */
export function beam(corners: Vector[], [width, height]: Point, surface: Surface, reach = 0.1): Piece {
  const section = roundedRectangle(width, height, Math.min(width, height) * 0.18, 1);
  return swept(bentLine(corners, reach), section, surface);
}

/** Appends the mirror image of a path on the left, to make one path across the whole vehicle. */
export function across(left: Vector[]): Vector[] {
  return [...left, ...left.toReversed().map(([x, y, z]): Vector => [-x, y, z])];
}
