/** A model as plain arrays, which a worker can hand over, and as the three.js objects that draw them. */
import { BufferAttribute, BufferGeometry, Group, Mesh, MeshPhysicalMaterial, MeshStandardMaterial } from 'three';
import type { MaterialLook } from './materials.ts';

/** All of a model's triangles that have one opaque material. */
export interface MeshData {
  name: string;
  look: MaterialLook;
  positions: Float32Array;
  normals: Float32Array;
  colours: Float32Array;
  /** How much of the sky each vertex sees, from 0 to 1. */
  occlusion: Float32Array;
  corners: Uint32Array;
}

/** It has the type and settings that a baked model's material loads with, so the two share a shader. */
function materialOf({ name, look }: MeshData): MeshStandardMaterial {
  const { colour = '#ffffff', metalness, roughness, clearcoat, clearcoatRoughness = 0.03 } = look;
  const plain = { name, color: colour, metalness, roughness, vertexColors: true };
  return clearcoat
    ? new MeshPhysicalMaterial({ ...plain, clearcoat, clearcoatRoughness })
    : new MeshStandardMaterial(plain);
}

export function groupOf(meshes: readonly MeshData[]): Group {
  const meshOf = (data: MeshData) => {
    const geometry = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(data.positions, 3))
      .setAttribute('normal', new BufferAttribute(data.normals, 3))
      .setAttribute('color', new BufferAttribute(data.colours, 3))
      .setAttribute('_occlusion', new BufferAttribute(data.occlusion, 1))
      .setIndex(new BufferAttribute(data.corners, 1));
    return Object.assign(new Mesh(geometry, materialOf(data)), { name: data.name });
  };
  return new Group().add(...meshes.map(meshOf));
}
