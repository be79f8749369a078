/** Pipes, hoses and what joins them, in mm. */
import { Quaternion, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { fine, type Model, type Piece, piece, type Surface } from '../../modelling/model.ts';
import { around, circle, loft, times, tube } from '../../modelling/shapes.ts';
import { bolt, LONGEST_RUN, offset, pairs, pointing, sidesFor, slab, turned, turnedAlong } from './castings.ts';
import { MACHINED } from './finishes.ts';
import type { Port } from './ports.ts';

const BEND_STEP = Math.PI / 10;

/** A pipe that flows smoothly through its points. */
export function pipe(points: Vector[], radius: number, surface: Surface): Piece {
  const sides = Math.max(5, sidesFor(radius) - 2);
  return piece(tube(points, radius, { sides, segments: 48, bend: radius > 12 ? 11 : 16 }), surface);
}

/** Rounds each corner of a route with a curve that starts `reach` before it. */
function bent(route: Vector[], reach: number): Vector3[] {
  const corners = route.map((point) => new Vector3(...point));
  return corners.flatMap((corner, at) => {
    const [before, after] = [corners[at - 1], corners[at + 1]];
    if (!before || !after) return corner;
    const toward = (other: Vector3) => {
      const share = other === corners[0] || other === corners.at(-1) ? 0.9 : 0.49;
      return other
        .clone()
        .sub(corner)
        .clampLength(0, Math.min(reach, share * other.distanceTo(corner)))
        .add(corner);
    };
    const [from, to] = [toward(before), toward(after)];
    const steps = Math.ceil(corner.clone().sub(before).angleTo(after.clone().sub(corner)) / BEND_STEP);
    const along = (share: number) => from.clone().lerp(corner, share).lerp(corner.clone().lerp(to, share), share);
    return steps ? times(steps + 1, (step) => along(step / steps)) : [];
  });
}

function subdivided(points: Vector3[], longest: number): Vector3[] {
  return points.flatMap((to, at) => {
    const from = points[at - 1];
    const steps = from ? Math.ceil(from.distanceTo(to) / longest) : 1;
    return times(steps, (step) => (from ?? to).clone().lerp(to, (step + 1) / steps));
  });
}

function sweptAlong(path: Vector3[], radius: number, endRadius: number, surface: Surface): Piece {
  const points = subdivided(path, LONGEST_RUN);
  const section = circle(1, Math.max(5, sidesFor(radius)));
  const [turn, heading] = [new Quaternion(), new Vector3(0, 0, 1)];
  const rings = points.map((point, at) => {
    const [before = point, after = point] = [points[at - 1], points[at + 1]];
    const tangent = point.clone().sub(before).normalize().add(after.clone().sub(point).normalize()).normalize();
    turn.premultiply(new Quaternion().setFromUnitVectors(heading, tangent));
    heading.copy(tangent);
    const size = radius + ((endRadius - radius) * at) / (points.length - 1);
    return section.map(([u, v]) => new Vector3(u * size, v * size, 0).applyQuaternion(turn).add(point).toArray());
  });
  return piece(loft(rings, { caps: false, crease: 80 }), surface);
}

/**
 * A pipe of straight runs and round bends, as a tube bender makes it. With `endRadius` it tapers. Its ends are open, and
 * point exactly along the first and the last run.
 */
export function bentPipe(route: Vector[], radius: number, surface: Surface, endRadius = radius): Piece {
  return sweptAlong(bent(route, Math.max(24, 2.3 * radius)), radius, endRadius, surface);
}

/** Like a bent pipe, but with the widest bends that its route has room for. */
export function softPipe(route: Vector[], radius: number, surface: Surface): Piece {
  return sweptAlong(bent(route, Infinity), radius, radius, surface);
}

/** A round flange with three bolts, which two pipes meet in. */
export function flange({ at, direction, radius }: Port, surface: Surface): Model {
  const plate = turned(pairs(radius - 4, -8, radius + 15, -8, radius + 15, 8, radius - 4, 8), [0, 0, 0], surface);
  const bolts = [-1, 1].flatMap((side) => bolt([0, radius + 8, 8 * side], [0, 0, side], 4.5));
  return pointing([plate, ...around(bolts, 3, 'z')], at, direction);
}

/** A cast neck for a hose, which stands out of a machine by `length`. */
export function neck({ at, direction, radius }: Port, length: number, surface: Surface): Model {
  const [foot, wide] = [-length, radius + 14];
  const profile = pairs(wide, foot - 10, wide, foot + 8, radius + 6, foot + 14, radius + 3, -2, radius - 3, 0, 0, 0);
  const bolts = around(bolt([0, radius + 9, foot + 9], [0, 0, 1], 3.5), 3, 'z');
  return pointing([turned(profile, [0, 0, 0], surface), ...bolts], at, direction);
}

/** A hose clamp round a pipe of this radius. */
export function clamp(centre: Vector, direction: Vector, radius: number): Model {
  const band = turned(pairs(radius, -5, radius + 1.2, -4, radius + 1.2, 4, radius, 5), [0, 0, 0], MACHINED);
  return fine(pointing([band, slab([16, 6, 9], [0, radius + 2, 0], MACHINED)], centre, direction));
}

/** A short hose with a clamp at each end, which joins two pipes of this radius. `direction` has a length of one. */
export function coupler(centre: Vector, direction: Vector, radius: number, surface: Surface, length = 44): Model {
  const [outer, half] = [radius + 3.5, length / 2];
  const profile = pairs(radius - 2, -half, outer, -half, outer, half, radius - 2, half);
  const clamps = [-1, 1].flatMap((end) => clamp(offset(centre, direction, end * (half - 8)), direction, outer));
  return [...turnedAlong(profile, centre, direction, surface), ...clamps];
}

/** A corrugated sleeve between two points, such as a gaiter or the flexible part of a duct. */
export function bellows(from: Vector, to: Vector, [first, last]: number[], folds: number, surface: Surface): Model {
  const span = new Vector3(...to).sub(new Vector3(...from));
  const profile = times(2 * folds + 1, (step) => {
    const [share, start = 0, end = start] = [step / (2 * folds), first, last];
    return [(start + (end - start) * share) * (step % 2 ? 1 : 0.86), span.length() * share];
  });
  return turnedAlong(pairs(0, 0, ...profile.flat(), 0, span.length()), from, span.toArray(), surface);
}

/** A hose that is clamped at both ends. */
export function hose(route: Vector[], radius: number, surface: Surface): Model {
  const clampAt = ([end = [0, 0, 0], next = end]: Vector[]) => {
    const direction = new Vector3(...next)
      .sub(new Vector3(...end))
      .normalize()
      .toArray();
    return clamp(offset(end, direction, 12), direction, radius);
  };
  return [softPipe(route, radius, surface), ...clampAt(route), ...clampAt(route.toReversed())];
}
