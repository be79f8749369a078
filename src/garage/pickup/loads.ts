/** The loads for a rack or the bed. Each has its origin in the middle of the deck under it. */
import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, circle, extrusion, inset, move, repeat, rounded } from '../../modelling/shapes.ts';
import { roundedRectangle, times, type Point } from '../../modelling/shapes.ts';
import { OUT } from '../kit/directions.ts';
import { across, beam, block, pin, pipe, plate, slab } from './fabrication.ts';
import { ALLOY, CLADDING, GUNMETAL, HOLLOW, POWDER_COAT, RECOVERY_RED } from './finishes.ts';
import { boltRow, PLATED, toggleCatch } from './fixings.ts';

function jerryCan(colour: string): Model {
  const steel: Surface = { material: 'satin', colour };
  // prettier-ignore
  const side: Point[] = [[-0.17, 0], [0.17, 0], [0.17, 0.33], [0.07, 0.39], [-0.17, 0.37]];
  const pressing = (lean: number) =>
    beam(
      [
        [0.08, 0.06, -0.11 * lean],
        [0.08, 0.3, 0.11 * lean],
      ],
      [0.012, 0.03],
      steel,
    );
  const handle = pipe(
    [
      [0, 0.37, -0.14],
      [0, 0.425, -0.13],
      [0, 0.425, 0.03],
      [0, 0.38, 0.05],
    ],
    0.009,
    steel,
    0.02,
  );
  return [
    slab(side, [0.035, 0.016], [-0.08, 0.08], 'x', steel),
    ...fine([
      piece(extrusion(inset(rounded(side, 0.035), -0.003), [-0.002, 0.002], { axis: 'x' }), steel),
      pin([0, 0.395, 0.137], [0, 0.408, 0.145], 0.033, PLATED),
      pipe(
        [
          [0.034, 0.385, 0.13],
          [0.03, 0.41, 0.075],
          [-0.03, 0.41, 0.075],
          [-0.034, 0.385, 0.13],
        ],
        0.003,
        PLATED,
      ),
    ]),
    ...bothSides([pressing(1), pressing(-1)]),
    ...repeat(move([handle], [-0.045, 0, 0]), 3, [0.045, 0, 0]),
    pin([0, 0.35, 0.11], [0, 0.4, 0.14], 0.028, CLADDING),
  ];
}

export function jerryCans(): Model {
  const cans = ['#b3201a', '#b3201a', '#4b5638', '#4b5638'].flatMap((colour, index) =>
    move(jerryCan(colour), [0.28 - 0.186 * index, 0.01, 0]),
  );
  const cradle = plate(roundedRectangle(0.77, 0.37, 0.02), [0, 0.09], 'y', POWDER_COAT, [
    roundedRectangle(0.75, 0.35, 0.015),
  ]);
  const strap = plate(roundedRectangle(0.748, 0.35, 0.02), [0.22, 0.25], 'y', HOLLOW);
  return move(
    [
      ...cans,
      cradle,
      strap,
      ...toggleCatch([0.374, 0.235, 0], OUT, PLATED),
      ...bothSides(boltRow([0.385, 0.045, -0.12], [0.385, 0.045, 0.12], 3, OUT)),
    ],
    [0, 0, -0.15],
  );
}

export function recoveryKit(): Model {
  const orange: Surface = { material: 'satin', colour: '#e5620f' };
  const studs = times(7, (line) =>
    repeat(
      [pin([-0.11, 0.02, 0.1 * line - 0.3], [-0.11, 0.042, 0.1 * line - 0.3], 0.012, orange, 5)],
      4,
      [0.073, 0, 0],
    ),
  );
  const grips = [-0.38, 0.38].map((end) =>
    roundedRectangle(0.12, 0.026, 0.013, 2).map(([x, z]): Point => [x, z + end]),
  );
  const board = [
    piece(
      extrusion(roundedRectangle(0.32, 0.86, 0.08, 5), [0, 0.028], { axis: 'y', bevel: 0.008, holes: grips }),
      orange,
    ),
    ...studs.flat(),
  ];
  const shovel = [
    pin([0, 0.03, -0.36], [0, 0.03, 0.16], 0.016, { ...CLADDING, colour: '#a97c47' }),
    plate(
      rounded(
        [
          [-0.1, 0.14],
          [0.1, 0.14],
          [0.1, 0.33],
          [0, 0.43],
          [-0.1, 0.33],
        ],
        0.04,
      ),
      [0.018, 0.026],
      'y',
      GUNMETAL,
    ),
    pipe(
      [
        [0, 0.03, -0.35],
        [0.06, 0.03, -0.44],
        [-0.06, 0.03, -0.44],
        [0, 0.03, -0.35],
      ],
      0.01,
      CLADDING,
      0.02,
    ),
  ];
  const clamp = (x: number, top: number, z: number) => [
    block([0.05, top, 0.024], [x, top / 2, z], CLADDING),
    pin([x, top, z], [x, top + 0.014, z], 0.02, CLADDING, 6),
  ];
  const jack = [
    plate(
      roundedRectangle(0.86, 0.045, 0.004, 1).map(([z, y]) => [z, y + 0.03]),
      [-0.01, 0.01],
      'x',
      RECOVERY_RED,
      times(14, (hole) => circle(0.009, 6, [0.038 * hole - 0.1, 0.03])),
    ),
    block([0.07, 0.09, 0.14], [0, 0.05, -0.2], GUNMETAL),
    pin([0.03, 0.08, -0.2], [0.03, 0.06, 0.4], 0.012, GUNMETAL),
    block([0.11, 0.1, 0.015], [0, 0.05, -0.43], GUNMETAL),
  ];
  return [
    ...repeat(move(board, [0.33, 0, 0]), 2, [0, 0.042, 0]),
    ...move(shovel, [-0.04, 0, 0]),
    ...move(jack, [-0.35, 0, 0]),
    ...fine(
      [
        clamp(0.33, 0.1, 0.25),
        clamp(0.33, 0.1, -0.25),
        clamp(-0.04, 0.05, 0.05),
        clamp(-0.04, 0.05, -0.25),
        clamp(-0.35, 0.058, 0.3),
      ].flat(),
    ),
  ];
}

function hardCase([width, height, length]: Vector, colour: string): Model {
  const shell: Surface = { material: 'satin', colour };
  const rib = (z: number) => block([width + 0.012, height + 0.008, 0.04], [0, height / 2 + 0.004, z], shell, 0.03);
  const latch = (z: number) => [
    ...coarse(block([width + 0.03, 0.06, 0.04], [0, height * 0.68, z], ALLOY, 0.004)),
    ...bothSides(toggleCatch([width / 2 + 0.004, height * 0.64, z], OUT, ALLOY)),
  ];
  const handle = (end: number) => {
    const z = (end * length) / 2;
    return pipe(
      across([
        [0.07, 0.56 * height, z],
        [0.07, 0.5 * height, z + 0.018 * end],
        [0.07, 0.32 * height, z + 0.018 * end],
      ]),
      0.008,
      CLADDING,
      0.018,
    );
  };
  return [
    block([width, height, length], [0, height / 2, 0], shell, 0.03),
    block([width + 0.016, 0.022, length + 0.016], [0, height * 0.7, 0], CLADDING),
    ...[-0.36, 0, 0.36].map((share) => rib(share * length)),
    ...[-0.2, 0.2].flatMap((share) => latch(share * length)),
    ...fine([-1, 1].map(handle)),
  ];
}

export function hardCases(): Model {
  return [
    ...move(hardCase([0.46, 0.27, 0.82], '#a08f6a'), [0.27, 0, 0]),
    ...move(hardCase([0.44, 0.22, 0.66], '#3c4034'), [-0.26, 0, -0.06]),
  ];
}
