/** The parts that go behind the front seats. */
import type { Vector } from '../../catalog/schema.ts';
import { RUBBER } from '../body/surfaces.ts';
import { atBothLevels, piece, type Model, type Surface } from '../../modelling/model.ts';
import {
  around,
  bothSides,
  cylinder,
  lathe,
  move,
  rotate,
  roundedBox,
  tube,
  type Point,
} from '../../modelling/shapes.ts';
import { hangingBelt, lying, squab, type RearCover } from '../cabin/rear-seat.ts';
import { TRIM } from '../kit/trim.ts';
import { HEEL_BOARD, LOAD_FLOOR } from './cabin.ts';
import { ALUMINIUM, TOW_RED } from './finishes.ts';

const COVER: RearCover = { insert: TRIM.perforatedHide, bolster: TRIM.darkHide };
const BACKREST: Point = [0.495, 0.52];

export function rearBench(): Model {
  const back = [
    ...move([...squab(BACKREST, 0.08, COVER), ...hangingBelt(BACKREST)], [0.248, 0.26, 0.035]),
    ...atBothLevels((density) =>
      piece(roundedBox([0.2, 0.11, 0.075], 0.035, [0.248, 0.575, 0.005], 2 * density), TRIM.hide),
    ),
  ];
  return [
    ...bothSides([
      ...move(lying(squab([0.495, 0.4], 0.1, COVER)), [0.248, HEEL_BOARD.y + 0.095, -0.93]),
      ...move(rotate(back, [-17, 0, 0]), [0, 0.49, -1.07]),
    ]),
    piece(roundedBox([1.26, 0.016, 0.46], 0.007, [0, 0.975, -1.5], 1), { ...TRIM.dyedSuede, colour: '#202020' }),
  ];
}

export function spareWheel(): Model {
  const tyre = lathe(
    [
      [0.19, 0],
      [0.29, -0.01],
      [0.312, 0.03],
      [0.312, 0.16],
      [0.29, 0.195],
      [0.19, 0.185],
    ],
    { axis: 'y', segments: 28, crease: 70 },
  );
  const rim = lathe(
    [
      [0.195, 0.185],
      [0.18, 0.19],
      [0.165, 0.14],
      [0.06, 0.16],
      [0, 0.16],
    ],
    { axis: 'y', segments: 28 },
  );
  const strap: Vector[] = [
    [0.02, 0.205, 0],
    [0.28, 0.205, 0],
    [0.325, 0.15, 0],
    [0.35, 0, 0],
  ];
  const wheel = [
    piece(tyre, RUBBER),
    piece(rim, { material: 'wheel' }),
    ...rotate(around([piece(tube(strap, 0.006, { sides: 4 }).scale(1, 1, 3.5), TOW_RED)], 3, 'y'), [0, 30, 0]),
  ];
  return [
    ...move(wheel, [0, LOAD_FLOOR.y + 0.01, -1.49]),
    piece(
      cylinder([-0.18, HEEL_BOARD.y + 0.06, -0.95], [0.16, HEEL_BOARD.y + 0.06, -0.95], 0.06, {
        bevel: 0.02,
        sides: 14,
      }),
      TOW_RED,
    ),
    piece(cylinder([0.16, HEEL_BOARD.y + 0.06, -0.95], [0.22, HEEL_BOARD.y + 0.06, -0.95], 0.02), ALUMINIUM),
  ];
}

/** The tank and compressors of an air suspension, on show. */
export function airTank(): Model {
  const y = LOAD_FLOOR.y;
  const polished: Surface = { material: 'chrome', colour: '#e0e2e6' };
  return [
    piece(cylinder([-0.36, y + 0.11, -1.4], [0.36, y + 0.11, -1.4], 0.1, { bevel: 0.035, sides: 20 }), {
      material: 'paint',
    }),
    piece(roundedBox([0.92, 0.024, 0.56], 0.01, [0, y + 0.008, -1.52], 1), { material: 'gloss', colour: '#6b4322' }),
    ...bothSides([
      piece(cylinder([0.12, y + 0.065, -1.67], [0.32, y + 0.065, -1.67], 0.045, { bevel: 0.01 }), polished),
      piece(
        tube(
          [
            [0.3, y + 0.1, -1.67],
            [0.3, y + 0.24, -1.62],
            [0.22, y + 0.26, -1.46],
            [0.22, y + 0.2, -1.4],
          ],
          0.006,
          { sides: 6 },
        ),
        polished,
      ),
    ]),
  ];
}
