import { Box3, MathUtils, Vector3 } from 'three';

interface Lens {
  fov: number;
  aspect: number;
}

/** Finds the least distance from which a camera in `direction` sees all the points, and the target that centres them. */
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
  const axes = [
    { axis: right, slope: rise * lens.aspect },
    { axis: toward.clone().cross(right), slope: rise },
  ];
  const most = (measure: (offset: Vector3) => number) =>
    offsets.reduce((best, offset) => Math.max(best, measure(offset)), 0);
  const reaches = (axis: Vector3, slope: number) =>
    [1, -1].map((side) => most((offset) => (side * offset.dot(axis)) / slope + offset.dot(toward))) as [number, number];
  const needed = axes.map(({ axis, slope }) => reaches(axis, slope).reduce((sum, reach) => sum + reach / 2, 0));
  const distance = Math.max(...needed);

  const target = centre.clone();
  for (const [at, { axis, slope }] of axes.entries()) {
    // On the axis that has room to spare, the points fill only this much of the view.
    const filled = (slope * (needed[at] ?? 0)) / distance || slope;
    const [ahead, behind] = reaches(axis, filled);
    target.addScaledVector(axis, (filled * (ahead - behind)) / 2);
  }
  return { target, distance };
}

/** Rotates copies of the points about their centre, so that framing them keeps the vehicle in view on the turntable. */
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
