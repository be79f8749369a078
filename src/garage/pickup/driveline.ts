/** The transfer case and the drive to the front axle, in mm. */
import type { Vector } from '../../catalog/schema.ts';
import { fine, type Model, piece } from '../../modelling/model.ts';
import { bothSides, extrusion, inset, lathe, move, rounded, times } from '../../modelling/shapes.ts';
import { bolt, box, offset, pairs, rod, turned } from '../kit/castings.ts';
import { BLACK, CAST, DARK_CAST } from '../kit/finishes.ts';
import { OUTPUT_REACH } from '../powertrain/dimensions.ts';
import { FLANGE_X } from '../suspension/arms.ts';
import { jointedShaft } from '../suspension/live-axle.ts';
import { CRANK, PICKUP_CHASSIS } from './chassis.ts';

const INPUT = offset(CRANK.origin, [0, 0, -OUTPUT_REACH]);
const CASE_LENGTH = 170;
const FRONT_OUTPUT: Vector = [-170, 500, INPUT[2]];
/** The transfer case's rear output, where the propeller shaft starts. */
export const OUTPUT: Vector = [0, 520, 280];

function transferCase(): Model {
  const [front, rear] = [INPUT[2] - 14, INPUT[2] - CASE_LENGTH];
  const middle = (front + rear) / 2;
  const corners = pairs(-260, 420, 100, 420, 110, 800, -90, 810, -260, 580);
  const outline = rounded(corners, 110, 5);
  const joint = inset(outline, -14);
  const bolts = inset(outline, -7).flatMap(([x, y], at) => (at % 2 ? [] : bolt([x, y, middle - 9], [0, 0, -1], 4.5)));
  const ribs = times(5, (at) => box([150, 8, 22], [0, 630 + 30 * at, rear], 3, CAST));
  return [
    piece(extrusion(outline, [rear, front], { bevel: 16 }), CAST),
    rod(offset(INPUT, [0, 0, -20]), INPUT, 60, CAST),
    rod(offset(FRONT_OUTPUT, [0, 0, -20]), FRONT_OUTPUT, 50, CAST),
    turned(pairs(0, 0, 40, 0, 44, 50, 76, rear - OUTPUT[2] + 6), OUTPUT, CAST),
    ...fine([piece(extrusion(joint, [middle - 9, middle + 9]), DARK_CAST), ...bolts, ...ribs]),
    ...fine(rod([-150, 560, rear - 60], [-150, 560, rear + 4], 34, BLACK)),
  ];
}

/** It stays on the frame, at the height of the standard hubs. */
function frontDifferential(): Model {
  const centre: Vector = [0, PICKUP_CHASSIS.tyreDiameterMm / 2, PICKUP_CHASSIS.front.z * 1000];
  const half = lathe(pairs(84, 0, 82, 50, 60, 84, 44, 96, 42, FLANGE_X - 10, 48, FLANGE_X - 10, 48, FLANGE_X), {
    segments: 18,
  });
  const pinion = offset(centre, [-44, 0, -150]);
  return [
    ...move(bothSides([piece(half, DARK_CAST)]), centre),
    turned(pairs(0, 0, 38, 0, 42, 40, 60, 110), pinion, DARK_CAST),
    ...jointedShaft(FRONT_OUTPUT, pinion, 24),
  ];
}

export function driveline(): Model {
  return [...transferCase(), ...frontDifferential()];
}
