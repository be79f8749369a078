// A rear seat is simpler than a front one: padded panels on a block, and a belt that lies against its back.
import { atBothLevels, coarse, fine, piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, rotate, roundedBox } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { pad, rectangle } from './pad.ts';
import { span } from '../kit/sheet.ts';
import { TRIM } from '../kit/trim.ts';

const BOLSTER_WIDTH = 0.095;
const PLEAT_LENGTH = 0.13;
const BELT: Surface = { material: 'matte', colour: '#2a2c30', grain: 'cloth' };

export interface RearCover {
  insert: Surface;
  bolster: Surface;
}

/** A cushion or a backrest, centred on the XY plane. Its pleats face +Z, and its block is `depth` deep behind them. */
export function squab([width, length]: Point, depth: number, { insert, bolster }: RearCover): Model {
  const [insertWidth, count] = [width - 2 * BOLSTER_WIDTH - 0.02, Math.round(length / PLEAT_LENGTH)];
  const pitch = (length - 0.03) / count;
  const panel = (size: Point, at: Point, height: number, surface: Surface) =>
    pad(rectangle(...size, at), { height, surface, radius: 0.032, thread: TRIM.thread });
  const middles = span(pitch * (0.5 - count / 2), pitch * (count / 2 - 0.5), count - 1);
  return [
    ...atBothLevels(
      (density) => piece(roundedBox([width, length, depth], 0.022, [0, 0, -depth / 2], density), bolster),
      4,
    ),
    ...fine([
      ...middles.flatMap((y) => panel([insertWidth, pitch], [0, y], 0.016, insert)),
      ...bothSides(panel([BOLSTER_WIDTH, length - 0.03], [(insertWidth + BOLSTER_WIDTH) / 2, 0], 0.03, bolster)),
    ]),
    ...coarse(pad(rectangle(insertWidth, length - 0.03), { height: 0.016, surface: insert })),
  ];
}

/** A belt that hangs down the +X side of a backrest of this size, over its bolster. */
export function hangingBelt([width, length]: Point): Model {
  const [x, z] = [width / 2 - 0.058, 0.033];
  return fine([
    piece(roundedBox([0.047, length - 0.03, 0.003], 0.001, [x, 0, z], 1), BELT),
    piece(roundedBox([0.066, 0.03, 0.05], 0.01, [x, length / 2 - 0.016, z - 0.016]), { ...BELT, colour: '#141517' }),
    piece(roundedBox([0.056, 0.04, 0.007], 0.003, [x, 0.05, z + 0.002], 1), { material: 'matte', colour: '#b9bcc2' }),
  ]);
}

/** Lays a squab flat, with its pleats upward. */
export function lying(model: Model): Model {
  return rotate(model, [-90, 0, 0]);
}
