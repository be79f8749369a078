import { atBothLevels, piece, type Model } from '../../modelling/model.ts';
import { bothSides, move, rotate, roundedBox, type Point } from '../../modelling/shapes.ts';
import { hangingBelt, lying, squab, type RearCover } from '../cabin/rear-seat.ts';
import { TRIM } from '../kit/trim.ts';
import { HEEL_BOARD } from './cabin.ts';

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
