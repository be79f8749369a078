/** The hoses and ducts between a body and its engine, in mm. Each is a node, which is drawn with the engine that it fits. */
import type { Vector } from '../../catalog/schema.ts';
import { fine, inNode, type Model } from '../../modelling/model.ts';
import { fromMillimetres, mirror, move, rotate } from '../../modelling/shapes.ts';
import { CAST, RUBBER } from '../kit/finishes.ts';
import { hose, neck } from '../kit/pipes.ts';
import { type Frame, opposite, outOf, placed, type Port, routeBetween } from '../kit/ports.ts';
import { inductionAt, inductionPort, MOTOR_WATER, waterPorts, type WaterPorts } from '../powertrain/connections.ts';
import { type Dimensions, ENGINES } from '../powertrain/dimensions.ts';
import { airbox, airboxPort, duct } from './airbox.ts';
import { type Radiator, radiatorPorts } from './radiator.ts';

/** These intakes have an inlet at their far end. */
const CLOSED_INTAKES = "{'parts.Airbox', 'parts.CarbonIntake'}";

export interface Bay {
  /** The path of the engine's slot, its frame, and the engines that fit it. */
  engine: { path: string; frame: Frame; choices?: (keyof typeof ENGINES)[] };
  motor?: { path: string; frame: Frame };
  radiator: Radiator;
  /** The middle of the airbox on the left wall. With `isPaired`, a V engine has another on the right. */
  airbox: { centre: Vector; isPaired?: boolean; isOnFirewall?: boolean };
  /** The opening in the left wall where a single turbo draws cold air. */
  coldAir?: Port;
}

interface Run {
  node: string;
  shownIf: string;
  model: () => Model;
}

function hoses({ hot, cold }: WaterPorts, frame: Frame, radiator: Radiator): Model {
  const [upper, lower] = [placed(hot, frame), placed(cold, frame)];
  const tanks = radiatorPorts(radiator, upper, lower);
  const between = (machine: Port, tank: Port) => [
    ...hose(routeBetween(machine, tank), machine.radius, RUBBER),
    ...neck(tank, 20, CAST),
  ];
  return [...between(upper, tanks.upper), ...between(lower, tanks.lower)];
}

/** A duct enters the airbox from the side that is nearer to the throttle. */
function airSupply(engine: Dimensions, { engine: { frame }, airbox: { centre, isPaired, isOnFirewall } }: Bay): Model {
  const throttle = placed(inductionPort(engine, 'throttle'), frame);
  const side: Vector = isOnFirewall ? [1, 0, 0] : 'lean' in engine ? [-1, 0, 0] : [0, 0, -1];
  const box = move(rotate(airbox(), [0, isOnFirewall ? 90 : 0, 0]), centre);
  const left = [...box, ...duct(throttle, airboxPort(centre, side))];
  return isPaired && 'lean' in engine ? [...left, ...mirror(left)] : left;
}

/** On a V engine, a single turbo's intake points to the right. */
function coldAirDuct(engine: Dimensions, frame: Frame, wall: Port): Model {
  const intake = placed(inductionPort(engine, 'intake'), frame);
  return duct(intake, outOf(intake)[0] < 0 ? opposite(wall) : wall);
}

function runsIn(bay: Bay): Run[] {
  const { engine, motor, radiator, coldAir } = bay;
  const { path, frame, choices } = engine;
  const { none, singleTurbo } = inductionAt(`${path}/turbo`);
  const isDucted = `${singleTurbo} and contains(${CLOSED_INTAKES}, at('${path}/turbo/intake').identity)`;
  const fitting = Object.entries(ENGINES).filter(([name]) => choices?.some((choice) => choice === name) ?? true);
  const runs = fitting.flatMap(([name, size]): Run[] => {
    const isFitted = `at('${path}').identity == 'parts.${name}'`;
    const cold = (wall: Port) => () => coldAirDuct(size, frame, wall);
    return [
      { node: `${name}Hoses`, shownIf: isFitted, model: () => hoses(waterPorts(size), frame, radiator) },
      { node: `${name}Air`, shownIf: `${isFitted} and ${none}`, model: () => airSupply(size, bay) },
      ...(coldAir ? [{ node: `${name}ColdAir`, shownIf: `${isFitted} and ${isDucted}`, model: cold(coldAir) }] : []),
    ];
  });
  if (!motor) return runs;
  const model = () => hoses(MOTOR_WATER, motor.frame, radiator);
  return [...runs, { node: 'MotorHoses', shownIf: `at('${motor.path}').name`, model }];
}

/** The `shownIf` of the body that has this bay. */
export function plumbingNodes(bay: Bay): Record<string, string> {
  return Object.fromEntries(runsIn(bay).map(({ node, shownIf }) => [node, shownIf]));
}

/** The nodes' pieces, in metres. Only a close-up has them. */
export function plumbing(bay: Bay): Model {
  return fine(fromMillimetres(runsIn(bay).flatMap(({ node, model }) => inNode(node, model()))));
}
