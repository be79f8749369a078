/**
 * A body as an implicit surface: negative inside, and roughly in metres. Bodies are symmetric, so only the left half
 * (x ≥ 0) is ever meshed. Write widths in x² or fade them out near x = 0, or the centre line shows as a crease.
 */
export type Field = (x: number, y: number, z: number) => number;

/** Half the width of the rounding on a feature line. */
export const CREASE_RADIUS = 0.004;

/** Joins two fields with a fillet of `size`. The curvature is continuous, so reflections do not kink. */
export function smoothMin(a: number, b: number, size: number): number {
  const overlap = Math.max(size - Math.abs(a - b), 0) / size;
  return Math.min(a, b) - (overlap * overlap * overlap * size) / 6;
}

/** Intersects two fields and rounds the edge. */
export function smoothMax(a: number, b: number, size: number): number {
  return -smoothMin(-a, -b, size);
}

/** Returns 1 at t = 0 and exactly 0 beyond ±reach, so a bulge never disturbs a distant seam. */
export function bell(t: number, reach: number): number {
  const rest = Math.max(1 - (t * t) / (reach * reach), 0);
  return rest * rest * rest;
}

/** Eases from 0 at `from` to 1 at `to`. The two may be in either order. */
export function ease(t: number, from: number, to: number): number {
  const s = Math.min(Math.max((t - from) / (to - from), 0), 1);
  return s * s * s * (s * (s * 6 - 15) + 10);
}

/** Returns max(t, 0) with a slightly rounded corner. Add `t` to the body's creases to keep that line sharp. */
export function ramp(t: number): number {
  if (t <= -CREASE_RADIUS) return 0;
  return t >= CREASE_RADIUS ? t : (t + CREASE_RADIUS) ** 2 / (4 * CREASE_RADIUS);
}

/** Rises from 0 to 1 over `reach`. It starts abruptly at t = 0, as `ramp` does, and levels out smoothly. */
export function ledge(t: number, reach: number): number {
  const rest = Math.max(1 - ramp(t) / reach, 0);
  return 1 - rest * rest * rest;
}

export function mix(a: number, b: number, share: number): number {
  return a + (b - a) * share;
}

/** This replaces Math.hypot, which is several times slower. A field is evaluated millions of times. */
export function length(a: number, b: number, c = 0): number {
  return Math.sqrt(a * a + b * b + c * c);
}
