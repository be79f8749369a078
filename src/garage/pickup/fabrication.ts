/** The plates, pipes and beams that bumpers, racks, frames and trailers are made of. Each is rounder in a close-up. */
import { Quaternion, Vector3, type BufferGeometry } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { piece, type Piece, type Surface } from '../../modelling/model.ts';
import { anticlockwise, circle, cylinder, extrusion, inset, lift, loft, rounded } from '../../modelling/shapes.ts';
import { roundedBox, roundedRectangle, times, type Axis, type Point } from '../../modelling/shapes.ts';

export function block(size: Vector, centre: Vector, surface: Surface, radius = 0.006): Piece {
  const steps = radius > 0.015 ? 2 : 1;
  const box = piece(roundedBox(size, radius, centre, steps), surface);
  return radius > 0.006 ? { ...box, fineGeometry: roundedBox(size, radius, centre, 2 * steps) } : box;
}

/** A pin with six sides or fewer is a nut or a stud, and keeps its flats in a close-up. */
export function pin(from: Vector, to: Vector, radius: number, surface: Surface, sides = 10): Piece {
  const plain = piece(cylinder(from, to, radius, { sides, bevel: radius > 0.025 ? 0.005 : 0 }), surface);
  if (sides <= 6) return plain;
  const bevel = Math.min(0.15 * radius, 0.005, new Vector3(...from).distanceTo(new Vector3(...to)) / 3);
  return { ...plain, fineGeometry: cylinder(from, to, radius, { sides: Math.max(sides, roundSides(radius)), bevel }) };
}

/** How many sides make a tube of this radius look round from one metre. */
function roundSides(radius: number): number {
  return 2 * Math.round(55 * Math.sqrt(radius));
}

/** A flat plate cut to an outline, between two coordinates along `axis`. */
export function plate(outline: Point[], span: Point, axis: Axis, surface: Surface, holes: Point[][] = []): Piece {
  return piece(extrusion(outline, span, { axis, holes }), surface);
}

/** A thick plate with rounded corners and edges. */
export function slab(corners: Point[], [radius, bevel]: Point, span: Point, axis: Axis, surface: Surface): Piece {
  const [low, high] = [Math.min(...span), Math.max(...span)];
  const outline = anticlockwise(rounded(corners, radius, 8));
  const ring = (step: number, end: number, sign: number) => {
    const angle = (Math.PI * step) / 6;
    const along = end + sign * bevel * (1 - Math.sin(angle));
    return inset(outline, bevel * (1 - Math.cos(angle))).map((point) => lift(point, along, axis));
  };
  const rings = [...times(4, (step) => ring(3 - step, low, 1)), ...times(4, (step) => ring(step, high, -1))];
  return { ...piece(extrusion(rounded(corners, radius), span, { axis, bevel }), surface), fineGeometry: loft(rings) };
}

/** The angle, in radians, through which a tube turns from one ring of vertices to the next. */
const TURN = { far: 0.35, near: 0.17 };

/** The centre line of a bent tube: straight runs, joined by curves that start `reach` before each corner. */
function bentLine(corners: Vector[], reach: number, turn: number): Vector3[] {
  const points = corners.map((corner) => new Vector3(...corner));
  return points.flatMap((apex, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after || reach === 0) return [apex];
    const toward = (other: Vector3) => apex.clone().lerp(other, Math.min(reach / apex.distanceTo(other), 0.48));
    const [from, to] = [toward(before), toward(after)];
    const steps = Math.ceil(apex.clone().sub(from).angleTo(to.clone().sub(apex)) / turn) || 1;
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

/** Adds a point near each end of every long run, so that the shade of a joint stays at the joint. */
function withPointsNearJoints(line: Vector3[]): Vector3[] {
  return line.flatMap((end, index) => {
    const start = line[index - 1] ?? end;
    const share = 0.07 / start.distanceTo(end);
    return share < 0.3 ? [start.clone().lerp(end, share), end.clone().lerp(start, share), end] : [end];
  });
}

/** Sweeps a cross-section along a line without twisting it. Its second axis starts as close to +Y as possible. */
function swept(line: Vector3[], section: Point[]): BufferGeometry {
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
  return loft(rings, { crease: 62 });
}

function bent(corners: Vector[], reach: number, [far, near]: [Point[], Point[]], surface: Surface): Piece {
  return {
    ...piece(swept(withInnerPoints(bentLine(corners, reach, TURN.far)), far), surface),
    fineGeometry: swept(withPointsNearJoints(bentLine(corners, reach, TURN.near)), near),
  };
}

export function pipe(corners: Vector[], radius: number, surface: Surface, reach = 4 * radius): Piece {
  const sides = radius > 0.02 ? 12 : radius > 0.008 ? 8 : 6;
  return bent(corners, reach, [circle(radius, sides), circle(radius, roundSides(radius))], surface);
}

/** A box section of [width, height]. `roundness` is the radius of its corners, as a share of its smaller side. */
export function beam(
  corners: Vector[],
  [width, height]: Point,
  surface: Surface,
  reach = 0.1,
  roundness = 0.18,
): Piece {
  const radius = Math.min(width, height) * roundness;
  const section = (steps: number) => roundedRectangle(width, height, radius, steps);
  return bent(corners, reach, [section(1), section(Math.min(Math.ceil(radius / 0.006), 4))], surface);
}

/** Appends the mirror image of a path on the left, to make one path across the whole vehicle. */
export function across(left: Vector[]): Vector[] {
  return [...left, ...left.toReversed().map(([x, y, z]): Vector => [-x, y, z])];
}
