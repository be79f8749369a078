/** Projections from space onto the photo, as matrices whose X and Y are pixels once divided by W. */
import { Matrix3, Matrix4, Vector3 } from 'three';
import type { MarkedRim } from './car-pose.ts';
import type { Lens } from './circle-pose.ts';
import type { Ellipse, Point } from './ellipse.ts';

/** The near and far planes, as shares of the distance to the rim. */
const DEPTH = { near: 0.2, far: 5 };

function pinhole({ width, height, focal }: Lens, distance: number): Matrix4 {
  const [near, far] = [distance * DEPTH.near, distance * DEPTH.far];
  // prettier-ignore
  return new Matrix4(
    focal, 0, -width / 2, 0,
    0, -focal, -height / 2, 0,
    0, 0, (far + near) / (near - far), (2 * far * near) / (near - far),
    0, 0, -1, 0,
  );
}

/** The matrix from (y, z, 1) on the plane at `x` to the photo. */
export function planeAt({ elements: m }: Matrix4, x: number): Matrix3 {
  return new Matrix3(m[4], m[8], m[0] * x + m[12], m[5], m[9], m[1] * x + m[13], m[7], m[11], m[3] * x + m[15]);
}

/** The matrix that stretches the unit circle onto an ellipse without turning it, from the ellipse's second moments. */
function stretchOnto(centre: Point, xx: number, xy: number, yy: number): Matrix4 {
  const root = Math.sqrt(xx * yy - xy ** 2);
  const scale = Math.sqrt(xx + yy + 2 * root);
  const [a, b, c] = [(xx + root) / scale, xy / scale, (yy + root) / scale];
  return new Matrix4(a, b, 0, centre.x, b, c, 0, centre.y, 0, 0, 1, 0, 0, 0, 0, 1);
}

function stretchOfEllipse({ centre, up, right }: Ellipse): Matrix4 {
  return stretchOnto(centre, up.x ** 2 + right.x ** 2, up.x * up.y + right.x * right.y, up.y ** 2 + right.y ** 2);
}

/** The ellipse that the circle of a radius on the plane X = 0 is seen as. */
export function ellipseOfCircle(projection: Matrix4, radius: number): Ellipse {
  const plane = planeAt(projection, 0).multiply(new Matrix3().makeScale(radius, radius));
  const dual = plane
    .clone()
    .multiply(new Matrix3(-1, 0, 0, 0, -1, 0, 0, 0, 1))
    .multiply(plane.clone().transpose());
  const { elements: q } = dual.multiplyScalar(1 / dual.elements[8]);
  const centre = { x: q[6], y: q[7] };
  const { elements: m } = stretchOnto(centre, q[6] ** 2 - q[0], q[6] * q[7] - q[3], q[7] ** 2 - q[4]);
  return { centre, up: { x: -m[4], y: -m[5] }, right: { x: m[0], y: m[1] } };
}

/**
 * The projection from the camera's space for one rim. The pose is a compromise between the marks, so the picture is
 * stretched a little until the rim covers its own mark exactly.
 */
export function projectionFor({ ellipse, radius }: MarkedRim, pose: Matrix4, lens: Lens): Matrix4 {
  const plain = pinhole(lens, -new Vector3().setFromMatrixPosition(pose).z);
  const seen = ellipseOfCircle(plain.clone().multiply(pose), radius);
  return stretchOfEllipse(ellipse).multiply(stretchOfEllipse(seen).invert()).multiply(plain);
}
