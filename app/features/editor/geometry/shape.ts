/** Measures triangles. Nothing here trusts a node's origin or axes, which modellers leave anywhere. */
import { Box3, Matrix3, Quaternion, Triangle, Vector3, type Matrix4 } from 'three';

/** Each triangle is nine numbers: the coordinates of its three corners. */
export type Triangles = Float32Array;

/** The smallest cylinder about an axis that contains a shape. */
export interface Disc {
  centre: Vector3;
  axis: Vector3;
  radius: number;
  width: number;
  /** The narrowest span across the axis over the widest: 1 for a circle, 0.71 for a square. */
  roundness: number;
}

export const ACROSS = new Vector3(1, 0, 0);
const SPANS = 12;

export function eachPoint(shapes: readonly Triangles[], visit: (point: Vector3) => void): void {
  const point = new Vector3();
  for (const shape of shapes) for (let at = 0; at < shape.length; at += 3) visit(point.fromArray(shape, at));
}

export function eachTriangle(shapes: readonly Triangles[], visit: (triangle: Triangle) => void): void {
  const triangle = new Triangle();
  for (const shape of shapes) {
    for (let at = 0; at < shape.length; at += 9) {
      triangle.a.fromArray(shape, at);
      triangle.b.fromArray(shape, at + 3);
      triangle.c.fromArray(shape, at + 6);
      visit(triangle);
    }
  }
}

export function moved(shape: Triangles, matrix: Matrix4): Triangles {
  const [result, point] = [new Float32Array(shape.length), new Vector3()];
  for (let at = 0; at < shape.length; at += 3) point.fromArray(shape, at).applyMatrix4(matrix).toArray(result, at);
  return result;
}

export function boxOf(shapes: readonly Triangles[], matrix?: Matrix4): Box3 {
  const box = new Box3();
  eachPoint(shapes, (point) => box.expandByPoint(matrix ? point.applyMatrix4(matrix) : point));
  return box;
}

export function sizeOf(box: Box3): Vector3 {
  return box.getSize(new Vector3());
}

export function middleOf(box: Box3): Vector3 {
  return box.getCenter(new Vector3());
}

/** The covariance of a surface. It is weighted by area, so a finely meshed valve does not tilt a wheel. */
function spreadOf(shapes: readonly Triangles[]): Matrix3 {
  const [origin, mean, sum] = [middleOf(boxOf(shapes)), new Vector3(), new Vector3()];
  let [total, xx, yy, zz, xy, xz, yz] = [0, 0, 0, 0, 0, 0, 0];
  const add = ({ x, y, z }: Vector3, weight: number) => {
    xx += weight * x * x;
    yy += weight * y * y;
    zz += weight * z * z;
    xy += weight * x * y;
    xz += weight * x * z;
    yz += weight * y * z;
  };
  eachTriangle(shapes, (triangle) => {
    const area = triangle.getArea();
    sum.set(0, 0, 0);
    for (const corner of [triangle.a, triangle.b, triangle.c]) {
      add(corner.sub(origin), area / 12);
      sum.add(corner);
    }
    add(sum, area / 12);
    mean.addScaledVector(sum, area / 3);
    total += area;
  });
  add(mean, -1 / total);
  return new Matrix3(xx, xy, xz, xy, yy, yz, xz, yz, zz).multiplyScalar(1 / (xx + yy + zz));
}

/** Finds the dominant eigenvector of a symmetric matrix by squaring it repeatedly. */
function strongestOf(matrix: Matrix3): Vector3 {
  const power = matrix.clone();
  for (let pass = 0; pass < 16; pass++) power.multiply(power).multiplyScalar(1 / Math.hypot(...power.elements));
  const columns = [0, 1, 2].map((at) => new Vector3().setFromMatrix3Column(power, at));
  return columns.reduce((best, column) => (column.length() > best.length() ? column : best)).normalize();
}

/** The directions in which a surface spreads least and most. One of them is the axis of anything turned on a lathe. */
function principalAxes(shapes: readonly Triangles[]): Vector3[] {
  const spread = spreadOf(shapes);
  const opposite = new Matrix3().fromArray(spread.elements.map((value, at) => Number(at % 4 === 0) - value));
  return [opposite, spread].map(strongestOf).filter((axis) => axis.length() > 0.5);
}

function spanAlong(shapes: readonly Triangles[], direction: Vector3): { middle: number; length: number } {
  let [least, most] = [Infinity, -Infinity];
  eachPoint(shapes, (point) => {
    const along = point.dot(direction);
    least = Math.min(least, along);
    most = Math.max(most, along);
  });
  return { middle: (least + most) / 2, length: most - least };
}

export function discAbout(shapes: readonly Triangles[], axis: Vector3): Disc {
  const up = new Vector3(0, 1, 0).applyQuaternion(new Quaternion().setFromUnitVectors(ACROSS, axis));
  const along = spanAlong(shapes, axis);
  const centre = axis.clone().multiplyScalar(along.middle);
  const lengths = Array.from({ length: SPANS }, (_, at) => {
    const direction = up.clone().applyAxisAngle(axis, (Math.PI * at) / SPANS);
    const { middle, length } = spanAlong(shapes, direction);
    centre.addScaledVector(direction, (2 * middle) / SPANS);
    return length;
  });
  const disc = {
    centre,
    axis,
    radius: 0,
    width: along.length,
    roundness: Math.min(...lengths) / Math.max(...lengths) || 0,
  };
  eachPoint(shapes, (point) => void (disc.radius = Math.max(disc.radius, withinDisc(disc, point)[1])));
  return disc;
}

/**
 * Fits a disc about the axis that makes the shape roundest. X is preferred when it is close, so a straight wheel stays
 * straight.
 */
export function discOf(shapes: readonly Triangles[]): Disc {
  return principalAxes(shapes)
    .map((axis) => discAbout(shapes, axis.x < -1e-6 ? axis.negate() : axis))
    .reduce(
      (best, disc) => {
        const isBetter = disc.roundness > best.roundness + 0.01 || disc.width < best.width * 0.95;
        return isBetter && disc.roundness > best.roundness - 0.01 ? disc : best;
      },
      discAbout(shapes, ACROSS),
    );
}

/** How far a point is along a disc's axis, and how far from it. */
export function withinDisc({ centre, axis }: Disc, point: Vector3): [along: number, out: number] {
  const along = point.dot(axis) - centre.dot(axis);
  return [along, Math.sqrt(Math.max(point.distanceToSquared(centre) - along * along, 0))];
}
