/** Converts between matrices and the numbers of a mount or a transform. */
import { Euler, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import type { Mount, Slot, Transform, Vector } from '../../../../src/catalog/schema.ts';
import { baseMatrix } from '../../../viewer/scene/model-space.ts';
import { matrixOf, MIRROR } from '../../../viewer/scene/placement.ts';
import type { Body } from './pieces.ts';

export type Pose = Pick<Transform, 'position' | 'rotation' | 'scale'>;

export function rounded([x = 0, y = 0, z = 0]: Iterable<number>, decimals: number): Vector {
  const round = (value: number) => Number(value.toFixed(decimals)) + 0;
  return [round(x), round(y), round(z)];
}

/**
 * Every rotation has two sets of Euler angles. This picks the one that shows a half turn about Y as such, not as two
 * about X and Z.
 */
function anglesOf(turn: Quaternion): Vector {
  const { x, y, z } = new Euler().setFromQuaternion(turn);
  const degrees = (angles: number[]) =>
    rounded(
      angles.map((angle) => 180 - MathUtils.euclideanModulo(180 - Number(MathUtils.radToDeg(angle).toFixed(2)), 360)),
      2,
    );
  const [first, second] = [degrees([x, y, z]), degrees([x + Math.PI, Math.PI - y, z + Math.PI])];
  return Math.hypot(first[0], first[2]) <= Math.hypot(second[0], second[2]) ? first : second;
}

/** Decomposes a matrix, and omits the fields that have their default values. */
export function poseOf(matrix: Matrix4): Pose {
  const [place, turn, size] = [new Vector3(), new Quaternion(), new Vector3()];
  matrix.decompose(place, turn, size);
  const [position, rotation] = [rounded(place, 4), anglesOf(turn)];
  const scale = size.toArray().map((value) => Number(value.toPrecision(5))) as Vector;
  return {
    ...(position.some(Boolean) && { position }),
    ...(rotation.some(Boolean) && { rotation }),
    ...(scale.some((value) => value !== 1) && { scale }),
  };
}

export function poseMatrix({ position = [0, 0, 0], rotation = [0, 0, 0], scale = [1, 1, 1] }: Pose = {}): Matrix4 {
  return matrixOf({ position, rotation, scale, mirror: false, node: undefined, error: undefined });
}

/** Whether a mount has only numbers. One with an expression is moved by editing that. */
export function isFixed(mount: Mount = {}): mount is Mount & Pose {
  return [mount.position, mount.rotation, mount.scale].flat().every((value) => typeof value !== 'string');
}

function nodeMatrix({ node }: Mount, holder: Body | undefined): Matrix4 {
  return node !== undefined && holder ? holder.mountOn(node) : new Matrix4();
}

/** From a slot's space to its holder's. A mount with expressions counts as its node. */
export function slotMatrix({ mount = {} }: Slot, holder: Body | undefined): Matrix4 {
  const own = poseMatrix(isFixed(mount) ? mount : {});
  return nodeMatrix(mount, holder).multiply(mount.mirror ? own.premultiply(MIRROR) : own);
}

/** Gives the mount that puts a slot at `matrix` in its holder's space. It keeps the node of the earlier mount. */
export function mountAt(matrix: Matrix4, { node }: Mount = {}, holder?: Body): Mount {
  const own = nodeMatrix({ node }, holder).invert().multiply(matrix);
  const mirror = own.determinant() < 0;
  return {
    ...(node !== undefined && { node }),
    ...poseOf(mirror ? own.premultiply(MIRROR) : own),
    ...(mirror && { mirror }),
  };
}

/** Converts a matrix to a transform with the given units, axes and pivot. */
export function transformFor(matrix: Matrix4, { pivot, units, up, forward }: Transform = {}): Transform {
  const given = { ...(pivot && { pivot }), ...(units && { units }), ...(up && { up }), ...(forward && { forward }) };
  return { ...given, ...poseOf(matrix.clone().multiply(baseMatrix(given).invert())) };
}
