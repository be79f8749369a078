// A three-point belt is built into its seat, whose +X side is the outer one. Only a close-up has it.
import type { Vector } from '../../catalog/schema.ts';
import { fine, inNode, piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { cylinder, move, rotate, roundedBox } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { ANY_SUIT } from '../driver/figure.ts';
import { backrestZ, RECLINE_DEGREES } from './seats.ts';
import { TRIM } from '../kit/trim.ts';
import { strap } from './webbing.ts';

const WIDTH = 0.047;
/** A stowed belt hangs beside the widest bolster. */
const STOWED_X = 0.274;
const BUCKLE: Vector = [-0.215, 0.245, -0.005];
const ANCHOR: Vector = [0.262, 0.1, -0.085];
// Both are satin, so that a belt is one draw call.
const WEBBING: Surface = { material: 'satin', colour: '#34363b', grain: 'cloth' };
const STEEL: Surface = { material: 'satin', colour: '#b9bcc2' };

/** The `shownIf` of a seat. A harness takes the place of its belt. */
export function beltNodes(takesHarness: boolean): Record<string, string> {
  const [isWorn, isFitted] = ["slot.driven and at('/driver').name", takesHarness ? "not at('harness').name and " : ''];
  return { WornBelt: isFitted + isWorn, StowedBelt: `${isFitted}not (${isWorn})` };
}

function tongue(): Model {
  return [
    piece(roundedBox([WIDTH + 0.012, 0.026, 0.008], 0.003, [0, 0, 0.003], 1), TRIM.plastic),
    piece(roundedBox([0.022, 0.034, 0.003], 0.001, [0, -0.026, 0.005], 1), STEEL),
  ];
}

/** The guide on the seat's shoulder, the buckle on its stalk, and the anchor's bolt. */
function fixings(guide: Vector): Model {
  const buckle = [
    piece(roundedBox([0.024, 0.066, 0.044], 0.009, [0, -0.03, 0]), TRIM.plastic),
    piece(roundedBox([0.012, 0.008, 0.03], 0.003, [0.003, 0.002, 0], 1), TRIM.red),
    piece(roundedBox([0.006, 0.12, 0.024], 0.002, [0, -0.11, 0], 1), TRIM.plastic),
  ];
  const loop = [piece(roundedBox([0.05, 0.04, WIDTH + 0.028], 0.014, [-0.012, -0.008, 0], 3), TRIM.plastic)];
  const [x, y, z] = ANCHOR;
  return [
    ...move(rotate(buckle, [24, 0, -12]), BUCKLE),
    ...move(rotate(loop, [-RECLINE_DEGREES, 0, 25]), guide),
    piece(cylinder([x - 0.03, y, z], [x + 0.008, y, z], 0.026, { sides: 20, bevel: 0.004 }), TRIM.plastic),
  ];
}

function worn(guide: Vector): Model {
  const shoulder: Vector[] = [
    BUCKLE,
    [-0.14, 0.33, 0.05],
    [-0.02, 0.47, 0.04],
    [0.09, 0.62, -0.02],
    [0.135, 0.7, -0.13],
    [0.16, 0.69, -0.22],
    guide,
  ];
  const lap: Vector[] = [
    BUCKLE,
    [-0.13, 0.3, 0.07],
    [0, 0.305, 0.115],
    [0.13, 0.3, 0.07],
    [0.225, 0.23, -0.01],
    [0.262, 0.175, -0.05],
    ANCHOR,
  ];
  const sash = strap({ points: shoulder, across: [1, -0.4, 0.25], over: ANY_SUIT });
  return [
    ...sash.webbing(WIDTH, WEBBING),
    ...sash.carry(tongue(), 0.03),
    ...strap({ points: lap, across: [0, -0.6, 0.8], over: ANY_SUIT }).webbing(WIDTH, WEBBING),
  ];
}

function stowed(guide: Vector): Model {
  const beside = (y: number, ahead: number): Vector => [STOWED_X, y, backrestZ(y) + ahead];
  const belt = strap({
    points: [ANCHOR, beside(0.28, 0.025), beside(guide[1] - 0.1, 0.005), guide],
    across: [0, 0, -1],
  });
  return [...belt.webbing(WIDTH, WEBBING), ...belt.carry(tongue(), 0.6)];
}

/** A belt that leaves the backrest's shoulder at (x, y). */
export function seatBelt([x, y]: Point): Model {
  const guide: Vector = [x, y, backrestZ(y) - 0.005];
  return fine([
    ...inNode('WornBelt', [...fixings(guide), ...worn(guide)]),
    ...inNode('StowedBelt', [...fixings(guide), ...stowed(guide)]),
  ]);
}
