/**
 * A quicker ray cast for large meshes. It tests only the runs of triangles whose boxes the ray meets. A full tree would
 * cast faster still, but building one for each new model takes longer than all the casts that a model ever gets.
 */
import { Box3, Mesh, SkinnedMesh, Vector3, type BufferGeometry, type Intersection, type Raycaster } from 'three';
import { memoised } from '../../../src/catalog/parts.ts';

const CORNERS_PER_RUN = 3 * 96;

/** Triangles that follow one another in a mesh mostly lie together, so these boxes are small. */
const runBoxesOf = memoised((geometry: BufferGeometry) => {
  const [position, corners, point] = [geometry.getAttribute('position'), geometry.index?.array ?? [], new Vector3()];
  return Array.from({ length: Math.ceil(corners.length / CORNERS_PER_RUN) }, (_, run) => {
    const box = new Box3();
    for (let at = run * CORNERS_PER_RUN; at < Math.min(corners.length, (run + 1) * CORNERS_PER_RUN); at++)
      box.expandByPoint(point.fromBufferAttribute(position, corners[at] ?? 0));
    return box;
  });
});

function raycastInRuns(this: Mesh, raycaster: Raycaster, hits: Intersection[]): void {
  const { geometry } = this;
  const ray = raycaster.ray.clone().applyMatrix4(this.matrixWorld.clone().invert());
  if (geometry.boundingBox && !ray.intersectsBox(geometry.boundingBox)) return;
  for (const [run, box] of runBoxesOf(geometry).entries()) {
    if (!ray.intersectsBox(box)) continue;
    geometry.setDrawRange(run * CORNERS_PER_RUN, CORNERS_PER_RUN);
    Mesh.prototype.raycast.call(this, raycaster, hits);
  }
  geometry.setDrawRange(0, Infinity);
}

/** Meshes that bend or have copies keep three's own method. */
export function speedUpRaycasts(mesh: Mesh): void {
  const isRigid = !(mesh instanceof SkinnedMesh) && !mesh.morphTargetInfluences && !('instanceMatrix' in mesh);
  if (isRigid && mesh.geometry.index) mesh.raycast = raycastInRuns;
}
