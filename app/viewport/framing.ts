import { MathUtils, Vector3, type Box3 } from 'three';

export function cornersOf({ min, max }: Box3): Vector3[] {
  return [min.x, max.x].flatMap((x) => [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))));
}

/** How far from `target` a camera in the given direction must stand to see all the points. */
export function distanceToSee(
  points: Iterable<Vector3>,
  target: Vector3,
  direction: Vector3,
  lens: { fov: number; aspect: number },
): number {
  const toward = direction.clone().normalize();
  const right = new Vector3(0, 1, 0).cross(toward).normalize();
  const up = toward.clone().cross(right);
  const rise = Math.tan(MathUtils.degToRad(lens.fov / 2));
  const offset = new Vector3();
  let distance = 0;
  for (const point of points) {
    offset.subVectors(point, target);
    const needed = Math.max(Math.abs(offset.dot(right)) / lens.aspect, Math.abs(offset.dot(up))) / rise;
    distance = Math.max(distance, needed + offset.dot(toward));
  }
  return distance;
}
