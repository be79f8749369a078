import { Vector2 } from 'three';
import { fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import type { Point } from '../../modelling/shapes.ts';
import { lineOf } from '../../modelling/stroke-font.ts';
import type { Field } from './field.ts';
import { probe } from './probe.ts';
import type { View } from './region.ts';
import { stripSection, sweep } from './sweep.ts';

export interface Lettering {
  text: string;
  centre: Point;
  /** The width of the whole text, and the height of its capitals. */
  size: Point;
  surface: Surface;
}

const RELIEF: Point = [-0.001, 0.002];
/** The width of a stroke, as a share of the height. */
const WEIGHT = 0.2;

/** Raised letters that follow the body, and read from left to right in the view. Only a close-up has them. */
export function lettering(field: Field, view: View, { text, centre, size, surface }: Lettering): Model {
  const { strokes, width } = lineOf(text);
  const rightward = Math.sign(view.u.clone().cross(view.v).dot(view.toward));
  const place = ([across, up]: Point) =>
    new Vector2(centre[0] + rightward * size[0] * (across / width - 0.5), centre[1] + size[1] * (up - 0.5));
  const weight = WEIGHT * size[1];
  const bar = (from: Vector2, to: Vector2) => {
    const overlap = to
      .clone()
      .sub(from)
      .setLength(0.3 * weight);
    const ends = [from.clone().sub(overlap), to.clone().add(overlap)].map(({ x, y }) => probe(field, view, x, y));
    return piece(sweep(ends, stripSection(weight, RELIEF), { crease: 30, solid: true }), surface);
  };
  return fine(
    strokes.flatMap((stroke) => stroke.slice(1).map((to, index) => bar(place(stroke[index] ?? to), place(to)))),
  );
}
