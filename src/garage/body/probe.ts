import { Vector3 } from 'three';
import type { Field } from './field.ts';
import { roundCorners, type Corner } from './outline.ts';
import type { Vertex } from './patch.ts';
import { valueAt, type View } from './region.ts';

const STEP = 1e-4;
/** No vehicle extends this far from its origin. */
const FAR = 3.5;

export function gradientAt(field: Field, { x, y, z }: Vector3): Vector3 {
  const side = Math.abs(x);
  return new Vector3(
    field(Math.abs(x + STEP), y, z) - field(Math.abs(x - STEP), y, z),
    field(side, y + STEP, z) - field(side, y - STEP, z),
    field(side, y, z + STEP) - field(side, y, z - STEP),
  ).divideScalar(2 * STEP);
}

/** Moves a nearby point onto the surface, and gives it the field's normal there. */
export function snapToSurface(field: Field, near: Vector3): Vertex {
  const position = near.clone();
  for (let round = 0; ; round++) {
    const gradient = gradientAt(field, position);
    const steepness = gradient.length() || 1;
    const distance = Math.min(Math.max(valueAt(field, position) / steepness, -0.01), 0.01);
    const normal = gradient.divideScalar(steepness);
    position.addScaledVector(normal, -distance);
    if (Math.abs(distance) < 1e-4 || round === 4) return { position, normal };
  }
}

/** Projects a 2D point of a view onto the body, for example to place a handle, a lamp or a wing's foot. */
export function probe(field: Field, view: View, u: number, v: number): Vertex {
  const point = view.toward.clone().multiplyScalar(FAR).addScaledVector(view.u, u).addScaledVector(view.v, v);
  for (let travelled = 0; travelled < 2 * FAR;) {
    const gap = valueAt(field, point);
    if (gap < 1e-5) return { position: point, normal: gradientAt(field, point).normalize() };
    const stride = Math.min(gap * 0.5, 0.1);
    point.addScaledVector(view.toward, -stride);
    travelled += stride;
  }
  throw new Error(`The point (${u}, ${v}) misses the body. Move it inside the body's silhouette.`);
}

/** Projects an open 2D curve of a view onto the body, with its points at most `spacing` apart. */
export function drape(field: Field, view: View, corners: Corner[], spacing = 0.04): Vertex[] {
  const curve = roundCorners(corners, false);
  return curve.flatMap((to, index) => {
    const from = curve[index - 1] ?? to;
    const steps = Math.max(1, Math.ceil(from.distanceTo(to) / spacing));
    return Array.from({ length: steps }, (_, step) => {
      const { x, y } = from.clone().lerp(to, (step + 1) / steps);
      return probe(field, view, x, y);
    });
  });
}
