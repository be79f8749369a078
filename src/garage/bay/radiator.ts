/** A radiator with its fans, in mm. */
import type { Vector } from '../../catalog/schema.ts';
import { fine, type Model, piece } from '../../modelling/model.ts';
import {
  around,
  bothSides,
  circle,
  extrusion,
  move,
  repeat,
  rotate,
  roundedRectangle,
  times,
} from '../../modelling/shapes.ts';
import { bolt, box, offset, pairs, rod, slab, turned } from '../kit/castings.ts';
import { BLACK, CAST, DARK_STEEL, MACHINED, RUBBER, YELLOW } from '../kit/finishes.ts';
import { outOf, type Port } from '../kit/ports.ts';
import { cap, MOULDED, sticker } from './fittings.ts';

const THICKNESS = 50;
const TUBE_PITCH = 22;
const HEADER_HEIGHT = 44;
/** The lower hose meets a corner of the core, but stays between a frame's rails. */
const CORNER_INSET = 46;
const WIDEST_HOSE_X = 344;

export interface Radiator {
  /** The middle of the top of the core's rear face. */
  top: Vector;
  width: number;
  height: number;
  fans: 1 | 2;
}

/** A fan on the engine's side of the core, with its motor held by four stays. */
function fan(radius: number): Model {
  const blade = move(rotate([slab([radius * 0.36, radius - 44, 3], [0, 0, 0], MOULDED)], [0, 28, 0]), [
    0,
    radius / 2 + 16,
    -26,
  ]);
  const ring = pairs(radius, -10, radius, -48, radius + 7, -48, radius + 9, -10);
  return [
    turned(ring, [0, 0, 0], BLACK),
    rod([0, 0, -66], [0, 0, -12], 42, DARK_STEEL),
    ...fine([
      ...around(blade, 7, 'z'),
      ...around([slab([9, radius - 36, 7], [0, radius / 2 + 22, -50], BLACK)], 4, 'z'),
    ]),
  ];
}

/** The necks for the hoses from two ports of an engine. Each is on the same side of the radiator as its port. */
export function radiatorPorts({ top, width, height }: Radiator, upper: Port, lower: Port) {
  const port = (engine: Port, x: number, y: number): Port => ({
    at: offset(top, [Math.sign(engine.at[0]) * x, y, -30]),
    direction: [0, 0, -1],
    radius: engine.radius,
    lead: 70,
  });
  return {
    upper: port(upper, Math.abs(outOf(upper)[0]), HEADER_HEIGHT / 2),
    lower: port(lower, Math.min(width / 2 - CORNER_INSET, WIDEST_HOSE_X), CORNER_INSET - height),
  };
}

export function radiator({ top: origin, width, height, fans }: Radiator): Model {
  const radius = Math.min(height, width / fans) / 2 - 40;
  const centres = times(fans, (at) => (at - (fans - 1) / 2) * (2 * radius + 50));
  const holes = centres.map((x) => circle(radius + 2, 24, [x, 0]));
  const shroud = piece(extrusion(roundedRectangle(width - 30, height - 20, 20), [-14, 0], { holes }), BLACK);
  const tube = slab([width - 20, 3, THICKNESS + 2], [0, -TUBE_PITCH, THICKNESS / 2], CAST);
  const [top, mountX] = [HEADER_HEIGHT, width * 0.3];
  const mount = [
    rod([mountX, top - 2, 25], [mountX, top + 8, 25], 15, RUBBER),
    box([40, 4, 96], [mountX, top + 9, 52], 1.5, DARK_STEEL),
    ...bolt([mountX, top + 11, 25]),
  ];
  const crimp = slab([8, 10, THICKNESS + 24], [30 - width / 2, 3, THICKNESS / 2], MACHINED);
  const crimps = Math.floor(width / 36);
  const whole = [
    slab([width, height, THICKNESS], [0, -height / 2, THICKNESS / 2], DARK_STEEL),
    box([width + 16, HEADER_HEIGHT, THICKNESS + 20], [0, top / 2, THICKNESS / 2], 14, CAST),
    ...move([shroud, ...centres.flatMap((x) => move(fan(radius), [x, 0, 0]))], [0, -height / 2, 0]),
    ...cap([width * 0.42, top - 2, 25], 22, MACHINED),
    ...sticker([84, 32], [width * 0.12, top + 0.5, 25], YELLOW),
    ...fine([
      ...bothSides(mount),
      ...repeat([tube], Math.floor(height / TUBE_PITCH) - 1, [0, -TUBE_PITCH, 0]),
      ...repeat([crimp], crimps, [(width - 60) / (crimps - 1), 0, 0]),
    ]),
  ];
  return move(whole, origin);
}
