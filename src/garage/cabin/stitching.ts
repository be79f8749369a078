import { Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { fine, piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { meshOf, times } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { span } from '../kit/sheet.ts';

const STITCH = { pitch: 0.0075, length: 0.0056, width: 0.0013, lift: 0.0007 };
const SAMPLES = 280;
const NUDGE = 1e-3;

/** A surface as `sheet` takes it: seen from its front, the columns run to the right and the rows run upward. */
export type Cover = (row: number, column: number) => Vector;

function normalAt(cover: Cover, [row, column]: Point): Vector3 {
  const slope = (up: number, right: number) =>
    new Vector3(...cover(row + up, column + right)).sub(new Vector3(...cover(row - up, column - right)));
  return slope(0, NUDGE).cross(slope(NUDGE, 0)).normalize();
}

/** Evenly spaced stitches on a surface, from one (row, column) to another. Only a close-up has them. */
export function stitching(cover: Cover, from: Point, to: Point, thread: Surface): Model {
  const placeAt = (share: number): Point => [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
  const points = span(0, 1, SAMPLES).map((share) => new Vector3(...cover(...placeAt(share))));
  let length = 0;
  const distances = points.map((point, index) => (length += point.distanceTo(points[index - 1] ?? point)));
  const placeAlong = (distance: number): Point => {
    const after = distances.findIndex((other) => other > distance);
    const [near = 0, far = length] = distances.slice(after - 1);
    return placeAt((after - 1 + (distance - near) / (far - near)) / SAMPLES);
  };
  const corners = times(Math.floor(length / STITCH.pitch), (index) => {
    const [first, last] = [placeAlong(index * STITCH.pitch), placeAlong(index * STITCH.pitch + STITCH.length)];
    const [start, end, normal] = [
      new Vector3(...cover(...first)),
      new Vector3(...cover(...last)),
      normalAt(cover, first),
    ];
    const side = normal
      .clone()
      .cross(end.clone().sub(start))
      .setLength(STITCH.width / 2);
    const corner = (point: Vector3, sign: number) =>
      point.clone().addScaledVector(normal, STITCH.lift).addScaledVector(side, sign).toArray();
    return [corner(start, -1), corner(end, -1), corner(end, 1), corner(start, -1), corner(end, 1), corner(start, 1)];
  });
  return fine(piece(meshOf(corners.flat()), thread));
}
