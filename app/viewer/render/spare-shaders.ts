import { Group, Mesh, SkinnedMesh, type Camera, type Material, type Scene, type WebGLRenderer } from 'three';
import { ownMaterial } from '../scene/materials.ts';
import type { Surface } from '../scene/part-model.ts';

/**
 * Compiles the shaders that a later click may need and the first frame did not: a ghost's, and a figure's if the
 * catalog has any. A figure's material is assumed to be like the plainest of `surfaces`. Nothing is drawn.
 */
export function compileSpareShaders(
  gl: WebGLRenderer,
  { scene, camera, ghost }: { scene: Scene; camera: Camera; ghost: Material },
  surfaces: readonly Surface[],
  hasFigures: boolean,
): void {
  const plain = surfaces.find(({ shared }) => shared.type === 'MeshStandardMaterial' && !shared.transparent);
  const { mesh, shared } = plain ?? surfaces[0] ?? {};
  if (!mesh || !shared) return;
  const figures = hasFigures ? [ghost, ownMaterial(mesh, shared)] : [];
  const meshes = [new Mesh(mesh.geometry, ghost), ...figures.map((each) => new SkinnedMesh(mesh.geometry, each))];
  gl.compile(new Group().add(...meshes), camera, scene);
}
