import type { Vector } from '../../catalog/schema.ts';
import { fine, inNode, type Model, type Surface } from '../../modelling/model.ts';
import { mirror, move, rotate, scale } from '../../modelling/shapes.ts';
import { AHEAD } from '../kit/directions.ts';
import { exhaustCan, pipeClamp, tailpipe } from '../body/tailpipe.ts';
import { frontPipe, HAS_TWO_BANKS } from '../powertrain/front-pipes.ts';
import { CRANK } from './chassis.ts';
import { block, pin, pipe } from './fabrication.ts';
import { BED_FLOOR_Y } from './voids.ts';

const STAINLESS: Surface = { material: 'metal', colour: '#8f8d88' };
const POLISHED: Surface = { material: 'metal', colour: '#dcdee2' };
const RADIUS = 0.032;
const SILENCER = { x: -0.24, y: 0.47, z: -0.27, radius: 0.08, halfLength: 0.35, stretch: 1.4 };
const SILENCER_END: Vector = [SILENCER.x, SILENCER.y, -0.6];
const TIP_LENGTH = 0.16;

export const EXHAUST_NODES = { RightBank: HAS_TWO_BANKS };

/** These two routes are in mm. The left bank's pipe crosses to the right, and the other route is mirrored to meet it. */
// prettier-ignore
const UNDER_GEARBOX: Vector[] = [[225, 513, 1330], [190, 513, 1160], [-303, 513, 1160], [-303, 513, 1020]];
// prettier-ignore
const BESIDE_GEARBOX: Vector[] = [[303, 513, 1290], [303, 513, 1060]];

// prettier-ignore
const OVER_AXLE: Vector[] = [SILENCER_END, [-0.24, 0.47, -1], [-0.26, 0.64, -1.3], [-0.26, 0.64, -1.75]];

/** A rod that rises from a pipe to a rubber block. */
function hanger([x, y, z]: Vector, topY: number): Model {
  return fine([
    pin([x, y, z], [x, topY, z], 0.005, STAINLESS, 6),
    block([0.022, 0.06, 0.04], [x, topY - 0.03, z], { ...STAINLESS, colour: '#141414' }, 0.01),
  ]);
}

/** The pipe from the engine, through the catalyst, to the back of the silencer. */
function downpipe(): Model {
  const { x, y, z, radius, halfLength, stretch } = SILENCER;
  // prettier-ignore
  const run: Vector[] = [[-0.303, 0.513, 1.04], [-0.31, 0.5, 0.3], [x, y, 0.18], [x, y, 0.05]];
  return [
    ...frontPipe(CRANK, UNDER_GEARBOX, STAINLESS),
    ...inNode('RightBank', mirror(frontPipe(CRANK, BESIDE_GEARBOX, STAINLESS))),
    pipe(run, RADIUS, STAINLESS),
    ...move(fine(exhaustCan(0.056, 0.16, STAINLESS)), [-0.304, 0.512, 0.88]),
    ...move(scale(exhaustCan(radius, halfLength, STAINLESS), [stretch, 1, 1]), [x, y, z]),
    ...pipeClamp([-0.309, 0.503, 0.45], AHEAD, RADIUS),
    ...pipeClamp([x, y, -0.66], AHEAD, RADIUS),
  ];
}

/** A tip that starts at a point, and points backward until it is turned by `degrees` toward the right. */
function tip(radius: number, start: Vector, degrees = 0): Model {
  return move(
    rotate(move(tailpipe(radius, TIP_LENGTH - 0.03, POLISHED), [0, 0, TIP_LENGTH - 0.015]), [0, 180 + degrees, 0]),
    start,
  );
}

export function singleExhaust(): Model {
  const end: Vector = [-0.66, 0.51, -2.32];
  return [
    ...downpipe(),
    pipe([...OVER_AXLE, [-0.36, 0.49, -2.1], end], RADIUS, STAINLESS),
    ...hanger([-0.53, 0.51, -2.21], BED_FLOOR_Y),
    ...tip(0.044, end, 50),
  ];
}

export function dualExhaust(): Model {
  const branch = (x: number) => [
    pipe(
      [
        [-0.26, 0.64, -1.7],
        [-0.26, 0.52, -2.05],
        [x, 0.52, -2.3],
        [x, 0.52, -2.53],
      ],
      RADIUS,
      STAINLESS,
    ),
    ...hanger([x, 0.52, -2.44], BED_FLOOR_Y),
    ...tip(0.056, [x, 0.52, -2.53]),
  ];
  return [...downpipe(), pipe(OVER_AXLE, RADIUS, STAINLESS), ...branch(0.6), ...branch(-0.6)];
}

export function sideExhaust(): Model {
  const outlet = (z: number) => [
    pipe(
      [SILENCER_END, [-0.26, 0.36, z + 0.1], [-0.6, 0.36, z + 0.02], [-0.72, 0.405, z + 0.014], [-0.8, 0.405, z]],
      0.028,
      STAINLESS,
    ),
    ...tip(0.045, [-0.8, 0.405, z], 80),
  ];
  return [...downpipe(), ...outlet(-0.78), ...outlet(-0.88)];
}
