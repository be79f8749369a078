/** The loads for a rack or the bed. Each has its origin in the middle of the deck under it. */
import type { Vector } from '../../catalog/schema.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, extrusion, move, repeat, rounded, roundedRectangle, times } from '../../modelling/shapes.ts';
import { beam, block, pin, pipe, plate } from './fabrication.ts';
import { ALLOY, CLADDING, GUNMETAL, HOLLOW, POWDER_COAT, RECOVERY_RED } from './finishes.ts';

function jerryCan(colour: string): Model {
  const steel: Surface = { material: 'satin', colour };
  const side = rounded(
    [
      [-0.17, 0],
      [0.17, 0],
      [0.17, 0.33],
      [0.07, 0.39],
      [-0.17, 0.37],
    ],
    0.035,
  );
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
    piece(extrusion(side, [-0.08, 0.08], { axis: 'x', bevel: 0.016 }), steel),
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
  return move([...cans, cradle, strap], [0, 0, -0.15]);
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
  const board = [
    piece(extrusion(roundedRectangle(0.32, 0.86, 0.08), [0, 0.028], { axis: 'y', bevel: 0.008 }), orange),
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
  const jack = [
    block([0.02, 0.045, 0.86], [0, 0.03, 0], RECOVERY_RED),
    block([0.07, 0.09, 0.14], [0, 0.05, -0.2], GUNMETAL),
    pin([0.03, 0.08, -0.2], [0.03, 0.06, 0.4], 0.012, GUNMETAL),
    block([0.11, 0.1, 0.015], [0, 0.05, -0.43], GUNMETAL),
  ];
  return [
    ...repeat(move(board, [0.33, 0, 0]), 2, [0, 0.042, 0]),
    ...move(shovel, [-0.04, 0, 0]),
    ...move(jack, [-0.35, 0, 0]),
  ];
}

function hardCase([width, height, length]: Vector, colour: string): Model {
  const shell: Surface = { material: 'satin', colour };
  const rib = (z: number) => block([width + 0.012, height + 0.008, 0.04], [0, height / 2 + 0.004, z], shell, 0.03);
  const latch = (z: number) => block([width + 0.03, 0.06, 0.04], [0, height * 0.68, z], ALLOY, 0.004);
  return [
    block([width, height, length], [0, height / 2, 0], shell, 0.03),
    block([width + 0.016, 0.022, length + 0.016], [0, height * 0.7, 0], CLADDING),
    ...[-0.36, 0, 0.36].map((share) => rib(share * length)),
    ...[-0.2, 0.2].map((share) => latch(share * length)),
  ];
}

export function hardCases(): Model {
  return [
    ...move(hardCase([0.46, 0.27, 0.82], '#a08f6a'), [0.27, 0, 0]),
    ...move(hardCase([0.44, 0.22, 0.66], '#3c4034'), [-0.26, 0, -0.06]),
  ];
}
