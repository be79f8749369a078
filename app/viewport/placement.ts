import { Euler, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import type { Placement } from '../../src/assembly/mounts.ts';

const MIRROR = new Matrix4().makeScale(-1, 1, 1);

export function matrixOf({ position, rotation, scale, mirror }: Placement): Matrix4 {
  const [x = 0, y = 0, z = 0] = rotation.map((degrees) => MathUtils.degToRad(degrees));
  const turn = new Quaternion().setFromEuler(new Euler(x, y, z));
  const matrix = new Matrix4().compose(new Vector3(...position), turn, new Vector3(...scale));
  return mirror ? matrix.premultiply(MIRROR) : matrix;
}
