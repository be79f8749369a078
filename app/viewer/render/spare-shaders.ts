import { Group, Mesh, SkinnedMesh, type Camera, type Scene, type WebGLRenderer } from 'three';
import { GHOST } from '../scene/ghost.ts';
import { ownMaterial } from '../scene/materials.ts';
import type { Surface } from '../scene/part-model.ts';

/**
 * Compiles the shaders that a later click may need and the first frame did not: a ghost's, and a figure's if the
 * catalog has any. A figure is taken to be made as the plainest of `surfaces` is. Nothing is drawn.
 */
export function compileSpareShaders(
  gl: WebGLRenderer,
  { scene, camera }: { scene: Scene; camera: Camera },
  surfaces: readonly Surface[],
  hasFigures: boolean,
): void {
  const plain = surfaces.find(({ shared }) => shared.type === 'MeshStandardMaterial' && !shared.transparent);
  const { mesh, shared } = plain ?? surfaces[0] ?? {};
  if (!mesh || !shared) return;
  const figures = hasFigures ? [GHOST, ownMaterial(mesh, shared)] : [];
  const meshes = [new Mesh(mesh.geometry, GHOST), ...figures.map((each) => new SkinnedMesh(mesh.geometry, each))];
  gl.compile(new Group().add(...meshes), camera, scene);
}
