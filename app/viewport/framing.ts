import { Box3, MathUtils, Vector3 } from 'three';

interface Lens {
  fov: number;
  aspect: number;
}

/** The nearest that a camera in the given direction can stand to see all the points, and the target that centres them. */
export function frame(
  points: readonly Vector3[],
  direction: Vector3,
  lens: Lens,
): { target: Vector3; distance: number } {
  const toward = direction.clone().normalize();
  const right = new Vector3(0, 1, 0).cross(toward).normalize();
  const rise = Math.tan(MathUtils.degToRad(lens.fov / 2));
  const centre = new Box3().setFromPoints([...points]).getCenter(new Vector3());
  const offsets = points.map((point) => point.clone().sub(centre));
  const target = centre.clone();
  let distance = 0;
  for (const [axis, slope] of [
    [right, rise * lens.aspect],
    [toward.clone().cross(right), rise],
  ] as const) {
    const reach = (side: number) =>
      offsets.reduce((most, offset) => Math.max(most, (side * offset.dot(axis)) / slope + offset.dot(toward)), 0);
    const [ahead, behind] = [reach(1), reach(-1)];
    target.addScaledVector(axis, (slope * (ahead - behind)) / 2);
    distance = Math.max(distance, (ahead + behind) / 2);
  }
  return { target, distance };
}

/** The points as they sweep round their centre, for a frame that holds them from every side. */
export function sweptRound(points: readonly Vector3[]): Vector3[] {
  const centre = new Box3().setFromPoints([...points]).getCenter(new Vector3());
  const up = new Vector3(0, 1, 0);
  return points.flatMap((point) =>
    Array.from({ length: 8 }, (_, eighth) =>
      point
        .clone()
        .sub(centre)
        .applyAxisAngle(up, (eighth * Math.PI) / 4)
        .add(centre),
    ),
  );
}
