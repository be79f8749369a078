/** The air filter's box and the ducts of an engine bay, in mm. */
import type { Vector } from '../../catalog/schema.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, move, repeat } from '../../modelling/shapes.ts';
import { bolt, box, rod } from '../kit/castings.ts';
import { UP } from '../kit/directions.ts';
import { BLACK, MACHINED, RUBBER } from '../kit/finishes.ts';
import { bellows, coupler, softPipe } from '../kit/pipes.ts';
import { outOf, type Port, routeBetween } from '../kit/ports.ts';
import { MOULDED } from './fittings.ts';

const DUCT: Surface = { ...MOULDED, colour: '#2b2d31', grain: 'stippled' };
export const AIRBOX = { width: 160, height: 130, length: 190 };
const DUCT_RADIUS = 38;
const SPIGOT = 70;

/** A box with a ribbed lid that clips on. Its middle is the origin, and it hangs from a wall on its +X side. */
export function airbox(): Model {
  const { width, height, length } = AIRBOX;
  const [top, seam] = [height / 2, height / 2 - 22];
  const rib = box([width - 56, 7, 8], [0, top, 32 - length / 2], 3, DUCT);
  const clips = [-1, 1].map((end) => box([5, 30, 16], [width / 2 + 5, seam, end * length * 0.3], 2, MACHINED));
  const lug = [box([60, 6, 34], [width / 2 + 2, 11 - top, 0], 2, BLACK), ...bolt([width / 2 + 9, 14 - top, 0], UP)];
  return [
    box([width, height, length], [0, 0, 0], 22, DUCT),
    box([width + 10, 9, length + 10], [0, seam, 0], 4, BLACK),
    ...repeat([rib], 6, [0, 0, (length - 64) / 5]),
    ...bothSides(clips),
    ...move(lug, [0, 0, -length / 4]),
    ...move(lug, [0, 0, length / 4]),
  ];
}

/** Where a duct leaves the airbox at `centre`, through the side that faces `direction`. */
export function airboxPort([x, y, z]: Vector, direction: Vector): Port {
  const at: Vector = [x + (direction[0] * AIRBOX.width) / 2, y - 12, z + (direction[2] * AIRBOX.length) / 2];
  return { at, direction, radius: DUCT_RADIUS, lead: SPIGOT };
}

/** A duct that is clamped to a port of the engine. It ends in a flexible sleeve, since the engine moves. */
export function duct(engine: Port, body: Port): Model {
  return [
    ...coupler(outOf(engine, 4), engine.direction, DUCT_RADIUS + 3, RUBBER),
    softPipe(routeBetween(engine, body), DUCT_RADIUS - 2, DUCT),
    ...bellows(outOf(body, 4), outOf(body, 34), [DUCT_RADIUS + 7], 3, RUBBER),
    rod(outOf(body, -6), outOf(body, 6), DUCT_RADIUS + 9, BLACK),
  ];
}
