import { BufferAttribute, BufferGeometry, Color, Vector3 } from 'three';
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { grainNumber } from './grains.ts';
import type { MaterialName } from './materials.ts';
import type { Model, Piece } from './model.ts';

function coloured({ geometry, colour = '#ffffff' }: Piece): BufferGeometry {
  const flat = geometry.index ? geometry.toNonIndexed() : geometry.clone();
  if (!flat.hasAttribute('normal')) flat.computeVertexNormals();
  const normals = flat.getAttribute('normal');
  const colours = new BufferAttribute(new Float32Array(normals.count * 3), 3);
  const base = new Color(colour);
  const tint = new Color();
  const normal = new Vector3();
  for (let vertex = 0; vertex < normals.count; vertex++) {
    if (flat.hasAttribute('color')) tint.fromBufferAttribute(flat.getAttribute('color'), vertex);
    colours.setXYZ(vertex, base.r * tint.r, base.g * tint.g, base.b * tint.b);
    normal.fromBufferAttribute(normals, vertex);
    // A triangle with no area has no normal, but glTF requires one of unit length.
    if (normal.lengthSq() > 0) normal.normalize();
    else normal.set(0, 1, 0);
    normals.setXYZ(vertex, normal.x, normal.y, normal.z);
  }
  const plain = new BufferGeometry()
    .setAttribute('position', flat.getAttribute('position'))
    .setAttribute('normal', normals)
    .setAttribute('color', colours);
  return flat.hasAttribute('joint') ? plain.setAttribute('joint', flat.getAttribute('joint')) : plain;
}

function grained(piece: Piece): BufferGeometry {
  const geometry = coloured(piece);
  const grains = new Float32Array(geometry.getAttribute('position').count).fill(grainNumber(piece.grain));
  return geometry.setAttribute('grain', new BufferAttribute(grains, 1));
}

function withoutSlivers(geometry: BufferGeometry): BufferGeometry {
  const corners = geometry.index?.array ?? new Uint32Array();
  const kept: number[] = [];
  for (let at = 0; at < corners.length; at += 3) {
    const triangle = corners.subarray(at, at + 3);
    if (new Set(triangle).size === 3) kept.push(...triangle);
  }
  return geometry.setIndex(kept);
}

/** Merges a model into one welded, indexed geometry for each material that it uses. */
export function mergeByMaterial(model: Model): Map<MaterialName, BufferGeometry> {
  const drawn = model.filter(({ geometry }) => (geometry.index ?? geometry.getAttribute('position')).count > 0);
  const materials = new Set(drawn.map(({ material }) => material));
  return new Map(
    [...materials].map((material) => {
      const pieces = drawn.filter((piece) => piece.material === material);
      const geometries = pieces.map(pieces.some(({ grain }) => grain) ? grained : coloured);
      return [material, withoutSlivers(mergeVertices(mergeGeometries(geometries), 1e-4))];
    }),
  );
}
