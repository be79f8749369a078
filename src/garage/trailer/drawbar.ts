/** The coupling, its overrun brake and the jockey wheel. */
import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, piece, type Model } from '../../modelling/model.ts';
import { bothSides, lathe, move, times, tube, type Point } from '../../modelling/shapes.ts';
import { OUT } from '../kit/directions.ts';
import { RUBBER } from '../body/surfaces.ts';
import { BALL_HEIGHT } from '../pickup/ball-height.ts';
import { block, pin, pipe } from '../pickup/fabrication.ts';
import { ALLOY, CLADDING, GUNMETAL, RECOVERY_RED } from '../pickup/finishes.ts';
import { boltRow } from '../pickup/fixings.ts';

// prettier-ignore
const JOCKEY_TYRE: Point[] = [[0.055, -0.022], [0.072, -0.028], [0.086, -0.018], [0.09, 0], [0.086, 0.018], [0.072, 0.028], [0.055, 0.022]];

/** The lighting lead and the breakaway cable, which hang between the drawbar and the towing vehicle's ball. */
function leads(y: number): Model {
  // prettier-ignore
  const [lead, cable]: [Vector[], Vector[]] = [
    [[0.05, y - 0.08, -0.4], [0.1, y - 0.15, -0.26], [0.09, y - 0.14, -0.06], [0.03, y - 0.07, 0.11]],
    [[-0.08, y - 0.03, -0.47], [-0.085, y - 0.11, -0.3], [-0.06, y - 0.11, -0.1], [-0.025, y - 0.065, 0.05]],
  ];
  return fine([
    piece(tube(lead, 0.006, { segments: 16 }), CLADDING),
    piece(tube(cable, 0.0025, { sides: 5, segments: 16 }), RECOVERY_RED),
  ]);
}

export function drawbar(): Model {
  const y = BALL_HEIGHT;
  const bellows = times(13, (step): Point => [step % 2 ? 0.039 : 0.028, -0.3 + 0.0125 * step]);
  const jockey = [
    pin([0, 0.3, 0], [0, 0.78, 0], 0.026, ALLOY),
    pipe(
      [
        [0, 0.78, 0],
        [0, 0.82, 0],
        [0.09, 0.82, 0],
        [0.09, 0.89, 0],
      ],
      0.007,
      ALLOY,
    ),
    block([0.075, 0.12, 0.05], [0, 0.27, -0.02], ALLOY),
    ...coarse(pin([-0.028, 0.22, -0.05], [0.028, 0.22, -0.05], 0.09, RUBBER, 16)),
    ...fine([
      piece(lathe(JOCKEY_TYRE, { segments: 28, crease: 60 }).translate(0, 0.22, -0.05), RUBBER),
      pin([-0.022, 0.22, -0.05], [0.022, 0.22, -0.05], 0.06, RECOVERY_RED),
      pin([-0.042, 0.22, -0.05], [0.042, 0.22, -0.05], 0.01, GUNMETAL, 6),
      pin([0.09, 0.84, 0], [0.09, 0.9, 0], 0.013, CLADDING),
      block([0.1, 0.07, 0.075], [-0.012, y - 0.03, 0], GUNMETAL),
    ]),
  ];
  return [
    block([0.075, 0.06, 0.2], [0, y + 0.006, -0.06], ALLOY, 0.028),
    pipe(
      [
        [0, y + 0.03, -0.02],
        [0, y + 0.08, -0.06],
        [0, y + 0.075, -0.18],
      ],
      0.011,
      RECOVERY_RED,
    ),
    {
      ...pin([0, y, -0.15], [0, y, -0.3], 0.036, RUBBER),
      fineGeometry: lathe(bellows, { axis: 'z', segments: 16, crease: 80 }).translate(0, y, 0),
    },
    ...bothSides([
      ...boltRow([0.037, y, -0.085], [0.037, y, -0.125], 2, OUT, 0.007, GUNMETAL),
      ...boltRow([0.07, y - 0.01, -0.33], [0.07, y - 0.01, -0.51], 3, OUT, 0.008, GUNMETAL),
    ]),
    ...leads(y),
    ...fine(pin([-0.08, y + 0.12, -0.389], [-0.08, y + 0.205, -0.337], 0.016, CLADDING)),
    block([0.14, 0.14, 0.3], [0, y - 0.03, -0.42], ALLOY, 0.02),
    pipe(
      [
        [-0.08, y - 0.03, -0.48],
        [-0.08, y + 0.2, -0.34],
      ],
      0.012,
      RECOVERY_RED,
    ),
    ...move(jockey, [0.13, 0, -0.46]),
  ];
}
