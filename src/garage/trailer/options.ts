/** The parts that bolt to the car trailer, modelled in the trailer's space. */
import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, piece, type Model } from '../../modelling/model.ts';
import { around, bothSides, extrusion, lathe, move, repeat, rotate, rounded, times } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { AHEAD, OUT } from '../kit/directions.ts';
import { across, beam, block, pin, pipe } from '../pickup/fabrication.ts';
import { ALLOY, CLADDING, GUNMETAL, POWDER_COAT } from '../pickup/finishes.ts';
import { flange, rivetRow, toggleCatch, treadPattern } from '../pickup/fixings.ts';
import { DECK, punchedPlank } from './car-trailer.ts';
import { tyre } from './wheel.ts';

const RAMP_LENGTH = 2;

/** A race wheel with ten thin spokes, whose face is on +X. */
function spareWheel(): Model {
  const gold = { ...ALLOY, colour: '#c39a45' };
  // prettier-ignore
  const [barrel, hub]: [Point[], Point[]] = [
    [[0.222, 0], [0.226, -0.11], [0.245, -0.128], [0.25, 0], [0.246, 0.128], [0.236, 0.13], [0.226, 0.11], [0.222, 0]],
    [[0.034, 0.05], [0.074, 0.05], [0.07, 0.098], [0.056, 0.106], [0.038, 0.1], [0.034, 0.05]],
  ];
  const turned = (profile: Point[]) => ({
    ...piece(lathe(profile, { segments: 24 }), gold),
    fineGeometry: lathe(profile, { segments: 44 }),
  });
  const spoke = rotate([block([0.026, 0.175, 0.018], [0.078, 0.152, 0], gold, 0.005)], [0, 0, -6]);
  const studHole = pin([0.09, 0.052, 0], [0.106, 0.052, 0], 0.007, CLADDING, 8);
  return [tyre(0.33, 0.24, 0.28), turned(barrel), turned(hub), ...around(spoke, 10), ...fine(around([studHole], 5))];
}

export function tyreRack(): Model {
  const [y, z] = [1.58, DECK.frontZ + 0.02];
  const cradleY = y - 0.285;
  const upright: Vector[] = [
    [1.02, DECK.y - 0.05, z],
    [1.02, 1, z],
    [0.68, cradleY, z],
    [0.68, y + 0.04, z],
  ];
  return [
    ...bothSides([
      ...repeat(move(spareWheel(), [0.15, y, z]), 2, [0.3, 0, 0]),
      beam(upright, [0.05, 0.06], POWDER_COAT),
      ...flange([0.11, 0.15], [1.0725, DECK.y - 0.05, z - 0.05], OUT),
      ...fine(pin([0.705, y, z], [0.73, y, z], 0.03, CLADDING, 6)),
      beam(
        [
          [0.68, cradleY, z - 0.22],
          [0.68, cradleY, z + 0.22],
        ],
        [0.04, 0.04],
        POWDER_COAT,
      ),
    ]),
    ...[-0.2, 0.2].map((offset) => pipe(across([[0.68, cradleY, z + offset]]), 0.018, POWDER_COAT)),
    pin([-0.72, y, z], [0.72, y, z], 0.014, ALLOY),
  ];
}

export function stoneGuard(): Model {
  const z = DECK.frontZ;
  const bow = (y: number) =>
    across([
      [1.07, y, z + 0.06],
      [0.5, y, z + 0.42],
    ]);
  const post = (x: number, at: number) => pin([x, 0.36, at], [x, 1.1, at], 0.02, POWDER_COAT);
  return [
    ...times(5, (plank) => beam(bow(0.53 + 0.125 * plank), [0.016, 0.115], ALLOY, 0.25)),
    ...bothSides([
      post(1.03, z + 0.04),
      post(0.33, z + 0.385),
      ...rivetRow([0.33, 0.53, z + 0.427], [0.33, 1.03, z + 0.427], 5, AHEAD, 0.008),
      ...rivetRow([1.034, 0.53, z + 0.092], [1.034, 1.03, z + 0.092], 5, [0.53, 0, 0.85], 0.008),
    ]),
  ];
}

export function tongueBox(): Model {
  const plan = (grow: number) =>
    rounded(
      [
        [0.5 + grow, -1.22 - grow],
        [0.5 + grow, -1.05],
        [0.26 + grow, -0.76 + grow],
        [-0.26 - grow, -0.76 + grow],
        [-0.5 - grow, -1.05],
        [-0.5 - grow, -1.22 - grow],
      ],
      0.03,
    );
  return [
    piece(extrusion(plan(0), [0.42, 0.76], { axis: 'y' }), ALLOY),
    piece(extrusion(plan(0.012), [0.76, 0.82], { axis: 'y', bevel: 0.012 }), CLADDING),
    ...coarse(block([0.1, 0.07, 0.016], [0, 0.72, -0.755], CLADDING)),
    ...treadPattern([0.46, 0.24], [0, 0.56, -0.76], AHEAD, ALLOY),
    ...bothSides([
      ...toggleCatch([0.15, 0.74, -0.754], AHEAD, ALLOY),
      ...treadPattern([0.32, 0.3], [0.38, 0.59, -0.905], [0.29, 0, 0.24], ALLOY),
      ...treadPattern([0.12, 0.3], [0.5, 0.59, -1.135], OUT, ALLOY),
    ]),
  ];
}

export function ramps(): Model {
  const edges: Point = [0.56, 1];
  const rails = edges.map((x) =>
    beam(
      [
        [x, -0.012, 0],
        [x, -0.012, -RAMP_LENGTH],
      ],
      [0.03, 0.05],
      ALLOY,
    ),
  );
  const ends = [0.02, RAMP_LENGTH - 0.03].map((along) => block([0.44, 0.016, 0.06], [0.78, 0, -along], GUNMETAL));
  const slope = (Math.asin((DECK.y - 0.036) / RAMP_LENGTH) * 180) / Math.PI;
  return bothSides(
    move(rotate([...punchedPlank(edges, [0, -RAMP_LENGTH]), ...rails, ...fine(ends)], [-slope, 0, 0]), [
      0,
      DECK.y,
      DECK.backZ - 0.02,
    ]),
  );
}
