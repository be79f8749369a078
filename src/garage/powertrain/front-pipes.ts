/** The start of a vehicle's exhaust, which is bolted to the engine's outlets. Routes are in mm, and models in metres. */
import type { Vector } from '../../catalog/schema.ts';
import { fine, type Model, type Surface } from '../../modelling/model.ts';
import { fromMillimetres } from '../../modelling/shapes.ts';
import { bentPipe } from '../kit/pipes.ts';
import { type Frame, outOf, placed } from '../kit/ports.ts';
import { EXHAUST_OUTLET } from './connections.ts';
import { ENGINES } from './dimensions.ts';

const VEES = Object.entries(ENGINES).flatMap(([name, size]) => ('lean' in size ? `'parts.${name}'` : []));

/** Whether the vehicle's engine has an outlet on each side, for a `shownIf`. */
export const HAS_TWO_BANKS = `contains({${VEES.join(', ')}}, at('/engine').identity)`;

/** A pipe of an exhaust system, which only a close-up has. */
export function exhaustPipe(route: Vector[], metal: Surface): Model {
  return fine(fromMillimetres([bentPipe(route, EXHAUST_OUTLET.radius, metal)]));
}

/** The pipe from the left outlet of the engine in `frame`, which goes on along `route`. */
export function frontPipe(frame: Frame, route: Vector[], metal: Surface): Model {
  const outlet = placed(EXHAUST_OUTLET, frame);
  return exhaustPipe([outlet.at, outOf(outlet), ...route], metal);
}
