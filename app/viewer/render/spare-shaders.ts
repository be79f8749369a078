import { Group, Mesh, SkinnedMesh, type Camera, type Material, type Scene, type WebGLRenderer } from 'three';
import type { Part } from '../../../src/catalog/schema.ts';
import { ownMaterial } from '../scene/materials.ts';
import type { Surface } from '../scene/part-model.ts';

/** A mesh like this one, with the shader that a grain needs. */
function withGrain({ geometry }: Mesh, shared: Material): Mesh {
  const mesh = new Mesh(geometry.clone().setAttribute('_grain', geometry.getAttribute('position')));
  mesh.material = ownMaterial(mesh, shared);
  return mesh;
}

/**
 * Compiles the shaders that a later click may need and the first frame did not: a ghost's, and a figure's and a
 * grain's if `parts` may have any. Their materials are assumed to be like the plainest of `surfaces`. Nothing is drawn.
 */
export function compileSpareShaders(
  gl: WebGLRenderer,
  { scene, camera, ghost }: { scene: Scene; camera: Camera; ghost: Material },
  surfaces: readonly Surface[],
  parts: readonly Part[],
): void {
  const plain = surfaces.find(({ shared }) => shared.type === 'MeshStandardMaterial' && !shared.transparent);
  const { mesh, shared } = plain ?? surfaces[0] ?? {};
  if (!mesh || !shared) return;
  const figures = parts.some(({ humanoid }) => humanoid) ? [ghost, ownMaterial(mesh, shared)] : [];
  const meshes = [new Mesh(mesh.geometry, ghost), ...figures.map((each) => new SkinnedMesh(mesh.geometry, each))];
  const grains = parts.some(({ fineModel }) => fineModel) ? [withGrain(mesh, shared)] : [];
  gl.compile(new Group().add(...meshes, ...grains), camera, scene);
}
