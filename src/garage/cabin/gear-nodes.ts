// The nodes of a dashboard and of a steering wheel that follow the gearbox.
import { inNode } from '../../modelling/model.ts';
import type { Model } from '../../modelling/model.ts';
import type { Point } from '../../modelling/shapes.ts';
import { label } from './printing.ts';

/** A dashboard draws one of these nodes, which holds its pedals, its lever and the gear that it shows at rest. */
export const SHIFTS = [
  { node: 'Manual', shifting: 'manual', hasClutch: true, gear: 'N' },
  { node: 'Sequential', shifting: 'sequential', hasClutch: true, gear: 'N' },
  { node: 'DualClutch', shifting: 'dual-clutch', hasClutch: false, gear: 'P' },
  { node: 'Automatic', shifting: 'automatic', hasClutch: false, gear: 'P' },
  { node: 'Electric', shifting: 'electric', hasClutch: false, gear: 'P' },
] as const;

export const DASHBOARD_NODES: Record<string, string> = {
  ...Object.fromEntries(SHIFTS.map(({ node, shifting }) => [node, `shifting == '${shifting}'`])),
  Engine: "shifting ~= 'electric'",
};

export const PADDLE_NODES = { Paddles: "shifting ~= 'manual' and shifting ~= 'electric'" };

export function gearReadout(at: Point, height: number): Model {
  return SHIFTS.flatMap(({ node, gear }) => inNode(node, label(gear, at, height)));
}

/** One instrument for a vehicle with an engine, and another for an electric one. */
export function byPower(engine: Model, electric: Model): Model {
  return [...inNode('Engine', engine), ...inNode('Electric', electric)];
}
