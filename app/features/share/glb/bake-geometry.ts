/** Turns what is drawn into plain geometry: floats, posed, and in the part's own space. Any glTF reader takes that. */
import {
  BufferAttribute,
  BufferGeometry,
  Matrix3,
  SkinnedMesh,
  Vector3,
  Vector4,
  type InterleavedBufferAttribute,
  type Matrix4,
  type Mesh,
} from 'three';
import type { Stroke } from '../../../viewer/models/gltf.ts';

export const UV_SETS = ['uv', 'uv1', 'uv2', 'uv3'];

function attributeOf(count: number, size: number, valueAt: (vertex: number) => number[]): BufferAttribute {
  const values = new Float32Array(count * size);
  for (let vertex = 0; vertex < count; vertex++) values.set(valueAt(vertex), vertex * size);
  return new BufferAttribute(values, size);
}

/** glTF wants every normal and tangent to have a length of one, even on a triangle without area. */
function unitOf(mesh: Mesh, of: BufferAttribute | InterleavedBufferAttribute, vertex: number, turn: Matrix3): number[] {
  const direction = new Vector4(of.getX(vertex), of.getY(vertex), of.getZ(vertex), 0);
  const { x, y, z } = mesh instanceof SkinnedMesh ? mesh.applyBoneTransform(vertex, direction) : direction;
  const turned = new Vector3(x, y, z).applyMatrix3(turn);
  return turned.lengthSq() > 0 ? turned.normalize().toArray() : [0, 1, 0];
}

/** Occlusion that is baked into the vertices becomes their colour, which other viewers know. */
function colourOf({ geometry }: Mesh | Stroke, usesColours: boolean): BufferAttribute | undefined {
  const { color, _occlusion: occlusion } = geometry.attributes;
  const tint = usesColours ? color : undefined;
  const count = (tint ?? occlusion)?.count;
  if (count === undefined) return undefined;
  const channels = [0, 1, 2, 3].slice(0, tint?.itemSize ?? 3);
  return attributeOf(count, channels.length, (vertex) =>
    channels.map((channel) => {
      const value = (tint?.getComponent(vertex, channel) ?? 1) * (channel < 3 ? (occlusion?.getX(vertex) ?? 1) : 1);
      return Math.min(Math.max(value, 0), 1);
    }),
  );
}

export function bake(mesh: Mesh, matrix: Matrix4, usesColours: boolean): BufferGeometry {
  const { attributes, index } = mesh.geometry;
  const { normal, tangent } = attributes;
  const { count } = mesh.geometry.getAttribute('position');
  const hand = matrix.determinant() < 0 ? -1 : 1;
  const [along, across] = [new Matrix3().setFromMatrix4(matrix), new Matrix3().getNormalMatrix(matrix)];
  const baked = new BufferGeometry();
  const set = (name: string, size: number, valueAt: (vertex: number) => number[]) =>
    baked.setAttribute(name, attributeOf(count, size, valueAt));

  const point = new Vector3();
  set('position', 3, (at) => mesh.getVertexPosition(at, point).applyMatrix4(matrix).toArray());
  if (normal) set('normal', 3, (at) => unitOf(mesh, normal, at, across));
  if (normal && tangent)
    set('tangent', 4, (at) => [...unitOf(mesh, tangent, at, along), tangent.getW(at) < 0 ? -hand : hand]);
  for (const name of UV_SETS) {
    const uv = attributes[name];
    if (uv) set(name, 2, (at) => [uv.getX(at), uv.getY(at)]);
  }
  const colour = colourOf(mesh, usesColours);
  if (colour) baked.setAttribute('color', colour);

  const corners = Array.from({ length: index?.count ?? count }, (_, at) => index?.getX(at) ?? at);
  return baked.setIndex(hand < 0 ? corners.toReversed() : corners);
}

/** Copies a line or some points, without its children. */
export function bakeStroke(stroke: Stroke, matrix: Matrix4): Stroke {
  const [position, point] = [stroke.geometry.getAttribute('position'), new Vector3()];
  const placed = attributeOf(position.count, 3, (at) =>
    point.fromBufferAttribute(position, at).applyMatrix4(matrix).toArray(),
  );
  const geometry = new BufferGeometry().setAttribute('position', placed).setIndex(stroke.geometry.index);
  const colour = colourOf(stroke, true);
  if (colour) geometry.setAttribute('color', colour);
  const Kind = stroke.constructor as new (geometry: BufferGeometry) => Stroke;
  return new Kind(geometry);
}
