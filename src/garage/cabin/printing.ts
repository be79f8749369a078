// Flat marks for dials, screens and switches. They lie in the XY plane, face +Z and read along +X.
import { MathUtils, Vector2 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { fine, piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { anticlockwise, fill, lift, meshOf, move, rotate, stitch } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { lineOf } from '../../modelling/stroke-font.ts';
import { span } from '../kit/sheet.ts';
import { INK } from '../kit/trim.ts';

/** The gap between printed layers. It is large enough to survive the bake's quantisation. */
export const LAYER = 0.0005;

export function patch(outline: Point[], layer: number, surface: Surface): Model {
  return [piece(meshOf(fill(anticlockwise(outline).map((point) => lift(point, layer * LAYER, 'z')))), surface)];
}

export function line(points: Point[], width: number, layer: number, surface: Surface): Model {
  const corners = points.slice(1).flatMap((point, index) => {
    const [from, to] = [new Vector2(...(points[index] ?? point)), new Vector2(...point)];
    const { x, y } = to
      .clone()
      .sub(from)
      .setLength(width / 2);
    const edge = (side: number) => [
      lift([from.x - x - side * y, from.y - y + side * x], layer * LAYER, 'z'),
      lift([to.x + x - side * y, to.y + y + side * x], layer * LAYER, 'z'),
    ];
    return stitch([edge(-1), edge(1)], false);
  });
  return [piece(meshOf(corners), surface)];
}

/** The point at a distance from the origin, and at an angle clockwise from the top. */
export function polar(radius: number, degrees: number): Point {
  const angle = MathUtils.degToRad(degrees);
  return [radius * Math.sin(angle), radius * Math.cos(angle)];
}

/** A band between two radii and two angles, which both ascend. */
export function arc(radii: Point, [from, to]: Point, layer: number, surface: Surface): Model {
  const angles = span(from, to, Math.ceil((to - from) / 9));
  const rows = radii.map((radius) => angles.map((degrees) => lift(polar(radius, degrees), layer * LAYER, 'z')));
  return [piece(meshOf(stitch(rows, false)), surface)];
}

/** A line of text that is centred on a point. Only a close-up has it. */
export function label(text: string, [x, y]: Point, height: number, surface = INK.white, layer = 3): Model {
  const { strokes, width } = lineOf(text);
  const placed = ([u, v]: Point): Point => [x + height * (u - width / 2), y + height * (v - 0.5)];
  return fine(strokes.flatMap((stroke) => line(stroke.map(placed), height / 7, layer, surface)));
}

/** Turns a face toward the driver, leans its top away and puts it at a point. At 90° it faces upward. */
export function facing(model: Model, at: Vector, leanDegrees = 0): Model {
  return move(rotate(model, [leanDegrees, 180, 0]), at);
}
