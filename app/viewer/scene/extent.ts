import { Box3, Matrix3, Vector3, type Matrix4, type Mesh } from 'three';

/** A mesh with more vertices than this is sampled. */
const MOST_VERTICES = 20_000;

/** Yields one vector again and again, at each of a mesh's vertices under `matrix`. */
export function* verticesOf(mesh: Mesh, matrix: Matrix4): Iterable<Vector3> {
  const { count } = mesh.geometry.getAttribute('position');
  const vertex = new Vector3();
  for (let at = 0; at < count; at += Math.ceil(count / MOST_VERTICES))
    yield mesh.getVertexPosition(at, vertex).applyMatrix4(matrix);
}

/**
 * Gives a mesh's bounding box under `matrix`. A rotated box can be far too large, so then it is computed from the
 * vertices.
 */
export function tightBox(mesh: Mesh, box: Box3, matrix: Matrix4): Box3 {
  const linear = new Matrix3().setFromMatrix4(matrix).elements.map(Math.abs);
  const isTurned = linear.filter((value) => value > Math.max(...linear) * 1e-3).length > 3;
  if (!isTurned) return box.clone().applyMatrix4(matrix);
  const tight = new Box3();
  for (const vertex of verticesOf(mesh, matrix)) tight.expandByPoint(vertex);
  return tight;
}

/** Finds the height of the lowest vertex of some meshes. Using only their boxes would leave a rotated wheel floating. */
export function lowestOf(placed: { mesh: Mesh; box: Box3; matrix: Matrix4 }[]): number {
  const bounded = placed.map((each) => ({ ...each, floor: each.box.clone().applyMatrix4(each.matrix).min.y }));
  let lowest = Infinity;
  for (const { mesh, matrix, floor } of bounded.toSorted((first, second) => first.floor - second.floor)) {
    if (floor >= lowest) break;
    for (const { y } of verticesOf(mesh, matrix)) lowest = Math.min(lowest, y);
  }
  return Number.isFinite(lowest) ? lowest : 0;
}
