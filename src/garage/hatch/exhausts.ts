import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { move, tube } from '../../modelling/shapes.ts';
import { facing } from '../body/hardware.ts';
import { AHEAD, BACK, OUT } from '../kit/directions.ts';
import { probe } from '../body/probe.ts';
import { REAR } from '../body/region.ts';
import { burntTip, exhaustCan, pipeClamp, tailpipe } from '../body/tailpipe.ts';
import { frontPipe } from '../powertrain/front-pipes.ts';
import { BODY } from './blueprint.ts';
import { CRANK } from './chassis.ts';

const TIP = { y: 0.325, length: 0.12, proud: 0.05 };
/** The pipe runs half sunk in the floor, beside the propeller shaft. */
const RUN = { x: 0.13, y: 0.152, radius: 0.03 };
const SILENCER = { y: 0.25, z: -1.7, halfLength: 0.38, radius: 0.065 };

// prettier-ignore
const OVER_SUBFRAME: Vector[] = [[110, 250, 1020], [130, 152, 900], [130, 152, 780]];

const PIPE: Vector[] = [
  [RUN.x, RUN.y, 0.7],
  [RUN.x, RUN.y, 0.4],
  [RUN.x, RUN.y, -0.6],
  [RUN.x + 0.02, RUN.y, -1.2],
  [0.17, 0.165, -1.56],
  [0.18, SILENCER.y, SILENCER.z],
];

/** A whole exhaust system in one metal, with a tip at each x in `exits`. */
function exhaust(colour: string, tip: Model, exits: number[]): Model {
  const metal: Surface = { material: 'metal', colour };
  const { x, y, radius } = RUN;
  const tips = exits.flatMap((exit) => {
    const mouth = probe(BODY.field, REAR, exit, TIP.y).position.z - TIP.proud;
    const tail: Vector[] = [
      [exit * 0.6, SILENCER.y, SILENCER.z],
      [exit, 0.28, SILENCER.z - 0.1],
      [exit, TIP.y, mouth + 0.1],
    ];
    return [piece(tube(tail, radius, { segments: 5 }), metal), ...facing(tip, [exit, TIP.y, mouth], BACK)];
  });
  return [
    ...frontPipe(CRANK, OVER_SUBFRAME, metal),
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
  return exhaust('#989b9f', tailpipe(0.05, TIP.length, { material: 'metal', colour: '#f0f1f3' }), [-0.555, 0.555]);
}

export function centreExhaust(): Model {
  return exhaust('#a89b85', burntTip(0.052, TIP.length), [-0.06, 0.06]);
}

export function rallyExhaust(): Model {
  return exhaust('#8a7d70', tailpipe(0.062, TIP.length, { material: 'metal', colour: '#c9ab7c' }), [0.555]);
}
