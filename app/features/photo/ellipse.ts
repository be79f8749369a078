/** The ellipse that marks a rim, in the photo's pixels. */

export interface Point {
  x: number;
  y: number;
}

/** Its points are `centre + up · cos t + right · sin t`. The two vectors need not be at right angles. */
export interface Ellipse {
  centre: Point;
  up: Point;
  right: Point;
}

export const HANDLES = {
  top: ['up', 1],
  right: ['right', 1],
  bottom: ['up', -1],
  left: ['right', -1],
} as const;

export type Handle = keyof typeof HANDLES | 'centre';

/** No handle comes nearer than this to the line through the other pair, in pixels. */
const LEAST_HALF_WIDTH = 4;

export function plus(point: Point, step: Point, times = 1): Point {
  return { x: point.x + step.x * times, y: point.y + step.y * times };
}

export function pointAt({ centre, up, right }: Ellipse, angle: number): Point {
  return plus(plus(centre, up, Math.cos(angle)), right, Math.sin(angle));
}

export function handleAt(ellipse: Ellipse, handle: Handle): Point {
  if (handle === 'centre') return ellipse.centre;
  const [axis, sign] = HANDLES[handle];
  return plus(ellipse.centre, ellipse[axis], sign);
}

/** The length of the longer of its two vectors. */
export function reachOf({ up, right }: Ellipse): number {
  return Math.max(Math.hypot(up.x, up.y), Math.hypot(right.x, right.y));
}

/** Moves a handle to a point, while the opposite one stays. A move that would flatten the ellipse is ignored. */
export function withHandle(ellipse: Ellipse, handle: Handle, to: Point): Ellipse {
  if (handle === 'centre') return { ...ellipse, centre: to };
  const [axis, sign] = HANDLES[handle];
  const step = plus(to, handleAt(ellipse, handle), -1);
  const moved = { ...ellipse, centre: plus(ellipse.centre, step, 0.5), [axis]: plus(ellipse[axis], step, sign / 2) };
  const area = moved.up.x * moved.right.y - moved.up.y * moved.right.x;
  return area / reachOf(moved) >= LEAST_HALF_WIDTH ? moved : ellipse;
}
