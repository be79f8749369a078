import type { Vector } from '../../catalog/schema.ts';
import { probe } from '../body/probe.ts';
import { REAR } from '../body/region.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, lathe, move, roundedBox, scale, tube } from '../../modelling/shapes.ts';
import { BODY } from './blueprint.ts';
import { TAILPIPE } from './rear-bumpers.ts';

const STEEL: Surface = { material: 'metal', colour: '#9a9c9f' };
const TITANIUM: Surface = { material: 'metal', colour: '#a79a84' };
const POLISHED: Surface = { material: 'chrome', colour: '#e2e4e7' };
const SOOT: Surface = { material: 'metal', colour: '#0b0b0b' };
const HEAT_BLUE: Surface = { material: 'chrome', colour: '#5a6fd0' };
const HEAT_GOLD: Surface = { material: 'chrome', colour: '#c9a877' };

/** The pipes lie half sunk in the floor, which leaves 0.1 m of ground clearance. */
const PIPE = { x: 0.07, y: 0.135, radius: 0.03 };
const SILENCER_Z = -1.85;

/** A rolled tip whose mouth is at the origin and faces backward. */
function tip(radius: number, barrel: Surface, rim: Surface): Model {
  const turned = (surface: Surface, ...profile: [number, number][]) =>
    piece(lathe(profile, { axis: 'z', segments: 28, crease: 70 }), surface);
  return [
    turned(barrel, [radius, 0.025], [radius, 0.13]),
    turned(rim, [radius - 0.007, 0.02], [radius - 0.006, 0.002], [radius - 0.003, 0], [radius, 0.003], [radius, 0.025]),
    turned(SOOT, [0, 0.045], [radius - 0.008, 0.045], [radius - 0.007, 0.02]),
  ];
}

function fitted(model: Model, x: number, y = TAILPIPE.y): Model {
  return move(model, [x, y, probe(BODY.field, REAR, x, y).position.z - 0.018]);
}

function system(metal: Surface, exitX: number): Model {
  const { x, y, radius } = PIPE;
  const run: Vector[] = [
    [0.3, 0.17, 0.82],
    [0.26, y, 0.68],
    [0.12, y, 0.35],
    [x, y, 0],
    [x, y, -0.6],
    [x, y, -1.1],
    [0.12, y + 0.005, -1.5],
    [0.2, 0.18, SILENCER_Z + 0.08],
  ];
  const tail: Vector[] = [
    [0.36, 0.21, SILENCER_Z],
    [exitX, 0.27, SILENCER_Z - 0.1],
    [exitX, TAILPIPE.y, -2.03],
  ];
  return [
    ...bothSides([
      piece(tube(run, radius, { segments: 20 }), metal),
      piece(tube(tail, radius), metal),
      piece(cylinder([0.245, y, 0.65], [0.14, y, 0.4], 0.042, { bevel: 0.014 }), metal),
      piece(cylinder([x, y, -0.35], [x, y, -0.8], 0.042, { bevel: 0.014 }), metal),
    ]),
    piece(roundedBox([0.76, 0.11, 0.2], 0.04, [0, 0.22, SILENCER_Z]), metal),
  ];
}

export function twinExhaust(): Model {
  return [
    ...system(STEEL, TAILPIPE.x),
    ...bothSides(fitted(scale(tip(0.046, POLISHED, POLISHED), [1.9, 1, 1]), TAILPIPE.x)),
  ];
}

export function quadExhaust(): Model {
  const pair = [-0.056, 0.056].flatMap((offset) => fitted(tip(0.049, POLISHED, POLISHED), TAILPIPE.x + offset));
  return [...system(STEEL, TAILPIPE.x), ...bothSides(pair)];
}

export function centreExhaust(): Model {
  return [...system(TITANIUM, 0.06), ...bothSides(fitted(tip(0.054, HEAT_GOLD, HEAT_BLUE), 0.06, 0.345))];
}
