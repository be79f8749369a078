/** Reads the transforms of a .dae file as row-major matrices. */
import type { TNode } from 'txml/txml';
import { all, attribute, fewValuesOf, textOf } from './xml.ts';

export const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** Turns each of COLLADA's other frames into the one with Z up. With X up, -Y is to the right and Z is toward the viewer. */
const TO_Z_UP = new Map([
  ['Y_UP', [1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1]],
  ['X_UP', [0, -1, 0, 0, 0, 0, -1, 0, 1, 0, 0, 0, 0, 0, 0, 1]],
]);

export function times(first: readonly number[], second: readonly number[]): number[] {
  const term = (at: number, k: number) => (first[at - (at % 4) + k] ?? 0) * (second[k * 4 + (at % 4)] ?? 0);
  return IDENTITY.map((_, at) => term(at, 0) + term(at, 1) + term(at, 2) + term(at, 3));
}

function scaling(x: number, y: number, z: number): number[] {
  return [x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1];
}

export function matrixOf(element: TNode): number[] {
  if (!/^((bind_shape_)?matrix|translate|scale|rotate)$/.test(element.tagName)) return IDENTITY;
  const values = fewValuesOf(element);
  const [x = 0, y = 0, z = 0, degrees = 0] = values;
  if (element.tagName.endsWith('matrix')) return values.length === 16 ? values : IDENTITY;
  if (element.tagName === 'scale') return scaling(x, y, z);
  if (element.tagName === 'translate') return [1, 0, 0, x, 0, 1, 0, y, 0, 0, 1, z, 0, 0, 0, 1];
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const outer = [x, y, z, 0].flatMap((row) => [x, y, z, 0].map((column) => row * column * (1 - cos)));
  const spin = [cos, -z * sin, y * sin, 0, z * sin, cos, -x * sin, 0, -y * sin, x * sin, cos, 0, 0, 0, 0, 1];
  return spin.map((value, at) => value + (outer[at] ?? 0));
}

/** Returns the matrix from a file's own units and axes to metres with Z up. */
export function frameOf(root: TNode): number[] {
  const metres = Number(attribute(all(root, 'asset', 'unit')[0], 'meter').replace(',', '.')) || 1;
  return times(TO_Z_UP.get(textOf(all(root, 'asset', 'up_axis')[0])) ?? IDENTITY, scaling(metres, metres, metres));
}
