/** Finds where a circle lies from the ellipse that a camera sees. The camera looks along −Z, with +Y up. */
import { Vector3 } from 'three';
import type { Ellipse } from './ellipse.ts';

/** A pinhole camera whose axis goes through the middle of the photo. All three are in pixels. */
export interface Lens {
  width: number;
  height: number;
  focal: number;
}

export interface CirclePose {
  centre: Vector3;
  /** The unit normal, on the camera's side. */
  normal: Vector3;
}

const POWER_STEPS = 40;

/**
 * Gives the two circles of a radius that look like the ellipse. The cone of rays through a circle has the dual conic
 * r²(I − nnᵀ) − ccᵀ, so its normal n and centre c follow from the eigenvectors of the ellipse's dual conic.
 */
export function circlePoses(ellipse: Ellipse, radius: number, { width, height, focal }: Lens): CirclePose[] {
  const up = new Vector3(ellipse.up.x, -ellipse.up.y, 0).divideScalar(focal);
  const right = new Vector3(ellipse.right.x, -ellipse.right.y, 0).divideScalar(focal);
  const middle = new Vector3(ellipse.centre.x - width / 2, height / 2 - ellipse.centre.y, -focal).divideScalar(focal);
  const conic = (vector: Vector3) =>
    new Vector3()
      .addScaledVector(up, up.dot(vector))
      .addScaledVector(right, right.dot(vector))
      .addScaledVector(middle, -middle.dot(vector));

  // The cone's axis has the only negative eigenvalue. The shift makes it the largest, so that iterating finds it.
  const shift = up.lengthSq() + right.lengthSq();
  let axis = middle.clone().normalize();
  for (let step = 0; step < POWER_STEPS; step++) axis = axis.clone().multiplyScalar(shift).sub(conic(axis)).normalize();

  const first = new Vector3(0, 1, 0).cross(axis).normalize();
  const second = axis.clone().cross(first);
  const [a, b, c] = [first.dot(conic(first)), first.dot(conic(second)), second.dot(conic(second))];
  const [mean, spread, turn] = [(a + c) / 2, Math.hypot((a - c) / 2, b), Math.atan2(2 * b, a - c) / 2];
  const narrow = second.multiplyScalar(Math.cos(turn)).addScaledVector(first, -Math.sin(turn));

  const [flat, deep] = [(2 * spread) / (mean + spread), 1 - axis.dot(conic(axis)) / (mean + spread)];
  const sin = Math.sqrt((1 - flat) / (deep - flat));
  const cos = Math.sqrt(Math.max(1 - sin ** 2, 0));
  const mixed = (across: number, along: number) =>
    new Vector3().addScaledVector(narrow, across * Math.sqrt(flat)).addScaledVector(axis, along * Math.sqrt(deep));
  return [1, -1].map((side) => ({
    normal: mixed(side * cos, -sin),
    centre: mixed(side * sin, cos).multiplyScalar(radius),
  }));
}
