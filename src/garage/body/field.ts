/**
 * A body as an implicit surface: negative inside, and roughly in metres. Bodies are symmetric, so only the left half
 * (x ≥ 0) is ever meshed. Write widths in x² or fade them out near x = 0, or the centre line shows as a crease.
 */
export type Field = (x: number, y: number, z: number) => number;

/** Half the width of the rounding on a feature line. */
export const CREASE_RADIUS = 0.004;

/** A union whose fillet reaches `size` along each surface. Curvature is continuous, so reflections do not kink. */
export function smoothMin(a: number, b: number, size: number): number {
  const overlap = Math.max(size - Math.abs(a - b), 0) / size;
  return Math.min(a, b) - (overlap * overlap * overlap * size) / 6;
}

/** An intersection with a rounded edge. */
export function smoothMax(a: number, b: number, size: number): number {
  return -smoothMin(-a, -b, size);
}

/** 1 at t = 0, and exactly 0 beyond ±reach, so a bulge never disturbs a distant seam. */
export function bell(t: number, reach: number): number {
  const rest = Math.max(1 - (t * t) / (reach * reach), 0);
  return rest * rest * rest;
}

/** 0 at `from` and 1 at `to`, which may be in either order. */
export function ease(t: number, from: number, to: number): number {
  const s = Math.min(Math.max((t - from) / (to - from), 0), 1);
  return s * s * s * (s * (s * 6 - 15) + 10);
}

/** max(t, 0) with a tight corner. It makes a feature line; list `t` among the body's creases to keep that crisp. */
export function ramp(t: number): number {
  if (t <= -CREASE_RADIUS) return 0;
  return t >= CREASE_RADIUS ? t : (t + CREASE_RADIUS) ** 2 / (4 * CREASE_RADIUS);
}

/** Rises from 0 to 1 over `reach`: abruptly at t = 0, as `ramp` does, and levelling out softly. */
export function ledge(t: number, reach: number): number {
  const rest = Math.max(1 - ramp(t) / reach, 0);
  return 1 - rest * rest * rest;
}

export function mix(a: number, b: number, share: number): number {
  return a + (b - a) * share;
}

/** Math.hypot is several times slower, and a field runs millions of times. */
export function length(a: number, b: number, c = 0): number {
  return Math.sqrt(a * a + b * b + c * c);
}
