import { type Model, piece } from '../../modelling/model.ts';
import { cylinder, fromMillimetres, lathe, roundedBox } from '../../modelling/shapes.ts';
import { caliper } from './caliper.ts';
import { disc } from './disc.ts';
import { type BrakeSize, type BrakeStyle, DARK, DISC_BACK } from './layout.ts';

/** The dust shield, the hub and its carrier. */
function carrier(radius: number): Model {
  return [
    piece(
      lathe(
        [
          [0, DISC_BACK - 22],
          [radius * 0.6, DISC_BACK - 14],
          [radius + 5, DISC_BACK - 3],
          [radius * 0.6, DISC_BACK],
        ],
        { segments: 24 },
      ),
      DARK,
    ),
    piece(cylinder([DISC_BACK - 62, 0, 0], [DISC_BACK, 0, 0], 44, { endRadius: 62, sides: 10 }), DARK),
    piece(roundedBox([40, 220, 56], 14, [DISC_BACK - 44, 0, 0], 1), DARK),
  ];
}

export function brakeModel(size: BrakeSize, style: BrakeStyle): Model {
  return fromMillimetres([...disc(size.discMm / 2, style), ...carrier(size.discMm / 2), ...caliper(size, style)]);
}
