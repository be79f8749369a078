import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, extrusion, fill, lift, meshOf, move, roundedBox } from '../../modelling/shapes.ts';
import { roundedRectangle, times, type Point } from '../../modelling/shapes.ts';
import type { Vector } from '../../catalog/schema.ts';
import { atEach, rivet } from './hardware.ts';
import { AHEAD } from '../kit/directions.ts';
import { ledCup } from './round-lamp.ts';
import { LENS } from './surfaces.ts';

const MARGIN = 0.012;
const DEPTH = 0.066;
const FINS = 5;

export interface LightBar {
  columns: number;
  rows: number;
  pitch: number;
  light: Surface;
  housing: Surface;
}

/** A finned housing with a grid of LEDs behind one lens. It is centred on the origin and faces +Z. */
export function lightBar({ columns, rows, pitch, light, housing }: LightBar): Model {
  const [width, height] = [columns * pitch, rows * pitch];
  const outer: Point = [width + 2 * MARGIN, height + 2 * MARGIN];
  const face = DEPTH / 2;
  const floor = face - 0.002 - 0.26 * pitch;
  const cells = times(columns * rows, (index): Vector => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return [(column + 0.5) * pitch - width / 2, (row + 0.5) * pitch - height / 2, face - 0.002];
  });

  const window = roundedRectangle(width + 0.004, height + 0.004, 0.006, 2);
  const frame = extrusion(roundedRectangle(...outer, 0.012), [floor - 0.002, face + 0.002], {
    bevel: 0.002,
    holes: [window],
  });
  const body = roundedBox([outer[0] - 0.004, outer[1] - 0.004, floor + 0.014], 0.005, [0, 0, (floor - 0.014) / 2], 1);
  const fins = times(FINS, (fin) =>
    roundedBox([width, 0.004, 0.024], 0.001, [0, (height + 0.01) * (fin / (FINS - 1) - 0.5), 0.012 - face], 1),
  );
  const endCap = roundedBox([0.012, outer[1], DEPTH - 0.01], 0.005, [outer[0] / 2 - 0.005, 0, -0.005], 1);
  const corners = [-1, 1].map((side): Vector => [outer[0] / 2 - 0.007, side * (outer[1] / 2 - 0.007), face + 0.002]);
  const screws = atEach(rivet(0.003, { ...housing, colour: '#9da1a7' }), corners, AHEAD);
  return [
    ...coarse(piece(roundedBox([...outer, DEPTH - 0.006], 0.01, [0, 0, -0.003], 1), housing)),
    ...fine([
      ...[frame, body, ...fins].map((geometry) => piece(geometry, housing)),
      ...bothSides([piece(endCap, housing), ...screws]),
      piece(meshOf(fill(window.map((point) => lift(point, face, 'z')))), LENS),
    ]),
    ...cells.flatMap((at) => move(ledCup(0.48 * pitch, light), at)),
  ];
}
