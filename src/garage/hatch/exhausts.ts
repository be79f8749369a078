import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { move, tube } from '../../modelling/shapes.ts';
import { AHEAD, BACK, facing, OUT } from '../body/hardware.ts';
import { probe } from '../body/probe.ts';
import { REAR } from '../body/region.ts';
import { exhaustCan, pipeClamp, tailpipe } from '../body/tailpipe.ts';
import { BODY } from './blueprint.ts';

const TIP = { y: 0.325, length: 0.12, proud: 0.05 };
/** The pipe runs half sunk in the floor, beside the propeller shaft. */
const RUN = { x: 0.13, y: 0.152, radius: 0.03 };
const SILENCER = { y: 0.25, z: -1.7, halfLength: 0.38, radius: 0.065 };

const PIPE: Vector[] = [
  [0.02, 0.32, 1.2],
  [0.06, 0.22, 1.1],
  [RUN.x, RUN.y, 0.92],
  [RUN.x, RUN.y, 0.4],
  [RUN.x, RUN.y, -0.6],
  [RUN.x + 0.02, RUN.y, -1.2],
  [0.17, 0.18, -1.5],
  [0.18, SILENCER.y, SILENCER.z],
];

/** A whole exhaust system in one metal, with a tip at each x in `exits`. */
function exhaust(colour: string, tipColour: string, tipRadius: number, exits: number[]): Model {
  const metal: Surface = { material: 'metal', colour };
  const { x, y, radius } = RUN;
  const tips = exits.flatMap((exit) => {
    const mouth = probe(BODY.field, REAR, exit, TIP.y).position.z - TIP.proud;
    const tail: Vector[] = [
      [exit * 0.6, SILENCER.y, SILENCER.z],
      [exit, 0.28, SILENCER.z - 0.1],
      [exit, TIP.y, mouth + 0.1],
    ];
    const tip = tailpipe(tipRadius, TIP.length, { material: 'metal', colour: tipColour });
    return [piece(tube(tail, radius, { segments: 5 }), metal), ...facing(tip, [exit, TIP.y, mouth], BACK)];
  });
  return [
    ...coarse(piece(tube(PIPE, radius, { sides: 6, segments: 14 }), metal)),
    ...fine(piece(tube(PIPE, radius, { sides: 12, segments: 32 }), metal)),
    ...move(exhaustCan(0.045, 0.15, metal), [x, y, 0.65]),
    ...move(fine(exhaustCan(0.045, 0.2, metal)), [x, y, -0.1]),
    ...facing(exhaustCan(SILENCER.radius, SILENCER.halfLength, metal), [0, SILENCER.y, SILENCER.z], OUT),
    ...[0.42, -0.56].flatMap((z) => pipeClamp([x, y, z], AHEAD, radius)),
    ...tips,
  ];
}

export function twinExhaust(): Model {
  return exhaust('#989b9f', '#f0f1f3', 0.05, [-0.555, 0.555]);
}

export function centreExhaust(): Model {
  return exhaust('#a89b85', '#7f8fd6', 0.052, [-0.06, 0.06]);
}

export function rallyExhaust(): Model {
  return exhaust('#8a7d70', '#c9ab7c', 0.062, [0.555]);
}
