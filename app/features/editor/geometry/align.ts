/** Aligns a model that is dropped on a slot. Each result is the matrix from the model's space to the slot's. */
import { Matrix4, Quaternion, Vector3, type Box3, type Triangle } from 'three';
import { METRES_IN } from '../../../../src/catalog/model-schema.ts';
import {
  ACROSS,
  boxOf,
  discOf,
  eachTriangle,
  middleOf,
  sizeOf,
  withinDisc,
  type Disc,
  type Triangles,
} from './shape.ts';

function shift({ x, y, z }: Vector3): Matrix4 {
  return new Matrix4().makeTranslation(x, y, z);
}

export function scaling(factor: number): Matrix4 {
  return new Matrix4().makeScale(factor, factor, factor);
}

/**
 * Guesses a model's unit. It is metres, unless that is off by more than a factor of `slack`. Then it is the metric unit
 * that brings `length` nearest to `expected`.
 */
export function likelyUnit(length: number, expected: number, slack: number): 'm' | 'cm' | 'mm' {
  const miss = (unit: keyof typeof METRES_IN) => Math.abs(Math.log((length * METRES_IN[unit]) / expected));
  if (!(miss('m') > Math.log(slack))) return 'm';
  return (['m', 'cm', 'mm'] as const).reduce((best, unit) => (miss(unit) < miss(best) ? unit : best));
}

/** The mean position of a wheel's triangles along its axis, in widths of the wheel. `out` is in radii. */
function meanAlong(
  shapes: readonly Triangles[],
  disc: Disc,
  weightOf: (triangle: Triangle, out: number) => number,
): number {
  const middle = new Vector3();
  let [moment, total] = [0, 0];
  eachTriangle(shapes, (triangle) => {
    const [along, out] = withinDisc(disc, triangle.getMidpoint(middle));
    const weight = weightOf(triangle, out / disc.radius);
    moment += along * weight;
    total += weight;
  });
  return moment / total / disc.width || 0;
}

/**
 * Spokes meet the rim near its outer lip, however deep the hub lies, so the surface that one sees along the axis lies
 * toward the face. Where that is even, the face is the side to which the nuts and the cap give more triangles.
 */
function facesAgainstAxis(shapes: readonly Triangles[], disc: Disc): boolean {
  const normal = new Vector3();
  const spokes = meanAlong(shapes, disc, (triangle, out) =>
    out < 0.88 ? out * triangle.getArea() * Math.abs(triangle.getNormal(normal).dot(disc.axis)) : 0,
  );
  return Math.abs(spokes) > 0.01 ? spokes < 0 : meanAlong(shapes, disc, (_, out) => Number(out <= 0.6)) < -0.05;
}

/** Centres a wheel, turns its outer face to +X, and gives it a diameter. With `face`, that face is at this X. */
export function alignWheel(shapes: readonly Triangles[], diameter: number, face?: number): Matrix4 {
  const disc = discOf(shapes);
  const outward = disc.axis.clone().multiplyScalar(facesAgainstAxis(shapes, disc) ? -1 : 1);
  const factor = disc.radius > 0 ? diameter / (2 * disc.radius) : 1;
  return shift(new Vector3(face === undefined ? 0 : face - (disc.width * factor) / 2))
    .multiply(scaling(factor))
    .multiply(new Matrix4().makeRotationFromQuaternion(new Quaternion().setFromUnitVectors(outward, ACROSS)))
    .multiply(shift(disc.centre.clone().negate()));
}

/** Scales and moves a placed model until it has the centre and the longest side of a box. */
export function matchBox(shapes: readonly Triangles[], placed: Matrix4, target: Box3): Matrix4 {
  const box = boxOf(shapes, placed);
  const factor = Math.max(...sizeOf(target)) / Math.max(...sizeOf(box));
  return shift(middleOf(target))
    .multiply(scaling(Number.isFinite(factor) && factor > 0 ? factor : 1))
    .multiply(shift(middleOf(box).negate()))
    .multiply(placed);
}

export interface Surroundings {
  /** What the slot holds by default, in its space. */
  original: Box3 | undefined;
  /** From the holder's file to the slot's space: the place of a part that was modelled on the holder. */
  inPlace: Matrix4;
  /** The holder's longest side, in metres. */
  holderSize: number;
}

/** Leaves a part where it was modelled, if that is at the slot. Otherwise stands it where the original stands. */
export function alignPart(shapes: readonly Triangles[], { original, inPlace, holderSize }: Surroundings): Matrix4 {
  const modelled = boxOf(shapes, inPlace);
  const expected = original ? Math.max(...sizeOf(original)) : holderSize / 4;
  const length = Math.max(...sizeOf(modelled));
  const slot = original ? middleOf(original) : new Vector3();
  const isNear = middleOf(modelled).distanceTo(slot) < Math.min(length, expected) * 0.35;
  if (isNear && length < expected * 3 && length > expected / 3) return inPlace;

  const scaled = scaling(METRES_IN[likelyUnit(Math.max(...sizeOf(boxOf(shapes))), expected, 6)]);
  const box = boxOf(shapes, scaled);
  return shift(slot.setY(original?.min.y ?? 0).sub(middleOf(box).setY(box.min.y))).multiply(scaled);
}

/**
 * Finds the X of the surface's centroid. A single door mirror hardly shifts that, though it would shift the box's
 * centre.
 */
function centreLineOf(shapes: readonly Triangles[], placed: Matrix4): number {
  const [sum, middle] = [new Vector3(), new Vector3()];
  let total = 0;
  eachTriangle(shapes, (triangle) => {
    const area = triangle.getArea();
    sum.addScaledVector(triangle.getMidpoint(middle), area);
    total += area;
  });
  return total > 0 ? sum.divideScalar(total).applyMatrix4(placed).x : 0;
}

/** Moves a placed vehicle onto the ground, and to the middle of it. One that was modelled on the centre line stays on it. */
export function grounded(shapes: readonly Triangles[], placed: Matrix4): Matrix4 {
  const box = boxOf(shapes, placed);
  if (box.isEmpty()) return placed;
  const [middle, balance, width] = [middleOf(box), centreLineOf(shapes, placed), sizeOf(box).x];
  const x = [0, middle.x].find((line) => Math.abs(line - balance) < width * 0.02) ?? balance;
  return shift(new Vector3(-x, -box.min.y, -middle.z)).multiply(placed);
}
