/** An engine's exhaust pipes, in mm. A bank has headers, or else the pipes to and from a turbo. */
import type { Vector } from '../../catalog/schema.ts';
import { fine, type Model } from '../../modelling/model.ts';
import { circle } from '../../modelling/shapes.ts';
import { bolt, offset, pairs, rod, turnedAlong } from '../kit/castings.ts';
import { UP } from '../kit/directions.ts';
import { EXHAUST, IRON } from '../kit/finishes.ts';
import { bentPipe, flange, softPipe } from '../kit/pipes.ts';
import { outOf, type Port } from '../kit/ports.ts';
import { EXHAUST_OUTLET, inductionAt } from './connections.ts';

/** The height of the cone that gathers the primaries. */
const COLLECTOR = 70;

const { singleTurbo, twinTurbos } = inductionAt('turbo');
const anyTurbo = `(${singleTurbo} or ${twinTurbos})`;

/** A single turbo hangs on the left bank. */
export const LEFT_BANK_NODES = { LeftHeaders: `not ${anyTurbo}`, LeftTurboPipes: anyTurbo };
export const RIGHT_BANK_NODES = { RightHeaders: `not ${twinTurbos}`, RightTurboPipes: twinTurbos };

/** The plate round each port, with its two studs. */
export function portFlanges(ports: Port[]): Model {
  return ports.flatMap((port) => [
    rod(outOf(port, -4), outOf(port, 8), port.radius + 9, IRON),
    ...[-1, 1].flatMap((side) => bolt(offset(port.at, [0, 0, side * (port.radius + 14)]), port.direction)),
  ]);
}

function oxygenSensor(foot: Vector): Model {
  return fine([...bolt(foot, [1, 0, 0], 9), rod(foot, offset(foot, [34, 0, 0]), 5, EXHAUST)]);
}

/** The flange that the vehicle's exhaust is bolted to. */
function outlet(): Model {
  const { radius } = EXHAUST_OUTLET;
  return [...flange(EXHAUST_OUTLET, EXHAUST), ...oxygenSensor(offset(outOf(EXHAUST_OUTLET, -28), [radius, 0, 0]))];
}

/** One pipe from each port down to a collector over the outlet. */
export function headers(ports: Port[]): Model {
  const { radius, at } = EXHAUST_OUTLET;
  const mouth = offset(at, UP, COLLECTOR);
  const seats = circle(radius - 6, ports.length).toSorted(([, first], [, second]) => first - second);
  const primaries = ports.map((port, cylinder) => {
    const [x = 0, z = 0] = seats[cylinder] ?? [];
    const [seat, elbow] = [offset(mouth, [x, -10, z]), outOf(port)];
    const drop = (elbow[1] - mouth[1]) * 0.3;
    const below: Vector = [elbow[0] + 14, elbow[1] - drop, elbow[2]];
    return softPipe([outOf(port, -8), elbow, below, offset(seat, UP, 44), seat], port.radius, EXHAUST);
  });
  const cone = pairs(radius, 0, radius, 22, radius + 15, COLLECTOR - 14, radius + 15, COLLECTOR, 0, COLLECTOR);
  return [...primaries, ...turnedAlong(cone, at, UP, EXHAUST), ...outlet()];
}

/** A cast log that gathers the ports, and then rises into the turbine. It lies along Z through `[x, y]`. */
export function turboManifold(ports: Port[], [x, y]: [number, number], turbine: Port): Model {
  const along = [...ports.map(({ at }) => at[2]), turbine.at[2]];
  const [rear, front] = [Math.min(...along), Math.max(...along)];
  const foot: Vector = [turbine.at[0], y, turbine.at[2]];
  const branches = ports.map((port) => bentPipe([outOf(port, -8), outOf(port), [x, y, port.at[2]]], port.radius, IRON));
  return [
    ...branches,
    rod([x, y, rear - turbine.radius], [x, y, front + turbine.radius], turbine.radius + 2, IRON),
    bentPipe([[x, y, foot[2]], foot, turbine.at], turbine.radius, IRON),
    ...flange(turbine, IRON),
  ];
}

/** The pipe from the turbine down to the outlet. */
export function downpipe(turbine: Port, ...via: Vector[]): Model {
  const route = [turbine.at, ...via, outOf(EXHAUST_OUTLET, -COLLECTOR), EXHAUST_OUTLET.at];
  return [bentPipe(route, turbine.radius, EXHAUST), ...outlet()];
}
