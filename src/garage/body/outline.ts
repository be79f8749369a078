import { Vector2 } from 'three';
import { times, type Point } from '../../modelling/shapes.ts';
import { length } from './field.ts';

/**
 * A corner of a control polygon. With a `reach`, the corner is rounded over that distance. Without one, the curve only
 * bends toward the point, starting from the middle of each edge or from a neighbouring rounded corner.
 */
export type Corner = [u: number, v: number, reach?: number];

/** Signed distance to a closed 2D shape, negative inside. */
export type Outline = (u: number, v: number) => number;

/** Farther than this from its bounding box, an outline returns only a lower bound, which is much faster. */
const NEAR = 0.3;

/** A closed outline. One that straddles the centre line should run well past it, to u = -0.3 or so. */
export function outline(...corners: Corner[]): Outline {
  return polygonOutline(polygon(...corners));
}

/** The points of the closed curve that a control polygon describes. */
export function polygon(...corners: Corner[]): Point[] {
  return roundCorners(corners, true).map((point) => point.toArray());
}

export function polygonOutline(corners: Point[]): Outline {
  const points = corners.map((corner) => new Vector2(...corner));
  const edges = points.map((from, index) => {
    const to = points[(index + 1) % points.length] ?? from;
    return {
      u: from.x,
      v: from.y,
      du: to.x - from.x,
      dv: to.y - from.y,
      endV: to.y,
      squared: from.distanceToSquared(to),
    };
  });
  const low = points.reduce((least, point) => least.min(point), new Vector2(Infinity, Infinity));
  const high = points.reduce((most, point) => most.max(point), new Vector2(-Infinity, -Infinity));

  return (u, v) => {
    const toBox = length(Math.max(low.x - u, u - high.x, 0), Math.max(low.y - v, v - high.y, 0));
    if (toBox > NEAR) return toBox;
    let nearest = Infinity;
    let inside = false;
    for (const edge of edges) {
      const du = u - edge.u;
      const dv = v - edge.v;
      const along = Math.min(Math.max((du * edge.du + dv * edge.dv) / edge.squared, 0), 1);
      const offU = du - edge.du * along;
      const offV = dv - edge.dv * along;
      nearest = Math.min(nearest, offU * offU + offV * offV);
      if (edge.v > v !== edge.endV > v && du < (edge.du * dv) / edge.dv) inside = !inside;
    }
    return inside ? -Math.sqrt(nearest) : Math.sqrt(nearest);
  };
}

export function boxOutline(centre: [u: number, v: number], size: [u: number, v: number], radius: number): Outline {
  return (u, v) => {
    const overU = Math.abs(u - centre[0]) - size[0] / 2 + radius;
    const overV = Math.abs(v - centre[1]) - size[1] / 2 + radius;
    return length(Math.max(overU, 0), Math.max(overV, 0)) + Math.min(Math.max(overU, overV), 0) - radius;
  };
}

export function circleOutline(centre: [u: number, v: number], radius: number): Outline {
  return (u, v) => length(u - centre[0], v - centre[1]) - radius;
}

/** Returns the curve that a control polygon describes. An open curve starts and ends on its first and last corners. */
export function roundCorners(corners: Corner[], closed: boolean): Vector2[] {
  const points = corners.flatMap((corner, index) => {
    const apex = new Vector2(corner[0], corner[1]);
    const before = corners.at(index - 1);
    const after = corners[(index + 1) % corners.length];
    const isEnd = !closed && (index === 0 || index === corners.length - 1);
    if (isEnd || !before || !after) return [apex];
    return bend(tangentPoint(corner, before), apex, tangentPoint(corner, after));
  });
  return points.filter((point, index) => point.distanceTo(points.at(index - 1) ?? point) > 1e-6);
}

function tangentPoint([u, v, reach]: Corner, [nextU, nextV, nextReach]: Corner): Vector2 {
  const edge = length(nextU - u, nextV - v);
  const free = nextReach === undefined ? edge / 2 : Math.max(edge - nextReach, edge / 2);
  const distance = reach === undefined ? free : Math.min(reach, edge / 2);
  return new Vector2(u, v).lerp(new Vector2(nextU, nextV), distance / edge);
}

function bend(from: Vector2, apex: Vector2, to: Vector2): Vector2[] {
  const bulge = from.clone().lerp(to, 0.5).distanceTo(apex);
  const steps = Math.max(2, Math.ceil(Math.sqrt(bulge / 0.0003)));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const t = step / steps;
    return from.clone().lerp(apex, t).lerp(apex.clone().lerp(to, t), t);
  });
}

/** Points round a shape between an ellipse (`squareness` 2) and a rectangle. It is centred, and runs anticlockwise. */
export function squircle([width, height]: Point, squareness: number, sides: number): Point[] {
  return times(sides, (side) => {
    const angle = (2 * Math.PI * side) / sides;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const reach = (Math.abs(cos) ** squareness + Math.abs(sin) ** squareness) ** (-1 / squareness) / 2;
    return [width * reach * cos, height * reach * sin];
  });
}
