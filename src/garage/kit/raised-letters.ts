import { MathUtils } from 'three';
import { fine, type Model, type Surface } from '../../modelling/model.ts';
import { move, type Point, rotate } from '../../modelling/shapes.ts';
import { lineOf } from '../../modelling/stroke-font.ts';
import { slab } from './castings.ts';

const RELIEF_MM = 1.6;
/** The width of a stroke, as a share of the height. */
const WEIGHT = 0.18;

/** Cast letters in mm, for a close-up. They are centred on the origin, face up, and read from +Z. */
export function raisedLetters(text: string, height: number, surface: Surface): Model {
  const { strokes, width } = lineOf(text);
  const weight = WEIGHT * height;
  const bar = ([fromX, fromY]: Point, [toX, toY]: Point) => {
    const [across, up] = [toX - fromX, toY - fromY];
    const stroke = slab([height * Math.hypot(across, up) + 0.7 * weight, 2 * RELIEF_MM, weight], [0, 0, 0], surface);
    const turned = rotate([stroke], [0, MathUtils.radToDeg(Math.atan2(up, across)), 0]);
    return move(turned, [(height * (fromX + toX - width)) / 2, 0, (height * (1 - fromY - toY)) / 2]);
  };
  return fine(strokes.flatMap((stroke) => stroke.slice(1).flatMap((to, at) => bar(stroke[at] ?? to, to))));
}
