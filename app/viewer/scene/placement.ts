import { Euler, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import type { Placement } from '../../../src/assembly/mounts.ts';
import type { Slot } from '../../../src/catalog/schema.ts';

export const MIRROR: Readonly<Matrix4> = new Matrix4().makeScale(-1, 1, 1);

export function matrixOf({ position, rotation, scale, mirror }: Placement): Matrix4 {
  const [x = 0, y = 0, z = 0] = rotation.map((degrees) => MathUtils.degToRad(degrees));
  const turn = new Quaternion().setFromEuler(new Euler(x, y, z));
  const matrix = new Matrix4().compose(new Vector3(...position), turn, new Vector3(...scale));
  return mirror ? matrix.premultiply(MIRROR) : matrix;
}

/** Gives a hinge's rotation, from shut at 0 to fully open at 1. */
export function swingOf({ pivot, axis, degrees }: NonNullable<Slot['hinge']>, share = 1): Matrix4 {
  const turn = new Matrix4().makeRotationAxis(new Vector3(...axis).normalize(), MathUtils.degToRad(degrees * share));
  const toPivot = new Matrix4().setPosition(...pivot);
  return toPivot.clone().multiply(turn).multiply(toPivot.invert());
}
