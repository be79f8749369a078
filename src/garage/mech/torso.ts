/** The torso has its origin at the waist, where the legs attach. */
import type { Model } from '../../modelling/model.ts';
import { bothSides, cylinder, move, rotate, tube } from '../../modelling/shapes.ts';
import { ARMOUR, barrel, block, DARK, FRAME, GLOW, hull, joint, LAMP, louvres, pieces, STEEL, TRIM } from './armour.ts';

const CANOPY = { material: 'gloss', colour: '#071722' } as const;

function body(): Model {
  return [
    ...hull(ARMOUR, [
      [-0.9, 0.95, 0.42, 1.12],
      [-0.68, 1.24, 0.24, 1.28],
      [0.2, 1.24, 0.2, 1.2],
      [0.95, 0.86, 0.26, 0.8],
      [1.38, 0.5, 0.38, 0.62],
    ]),
    ...hull(FRAME, [
      [-0.7, 0.8, 0.16, 0.5],
      [-0.45, 0.98, 0.08, 0.5],
      [0.45, 0.9, 0.08, 0.5],
      [1.1, 0.44, 0.22, 0.5],
    ]),
    ...hull(TRIM, [
      [0.99, 0.842, 0.263, 0.792],
      [1.16, 0.7, 0.311, 0.721],
    ]),
    ...hull(FRAME, [
      [1.3, 0.44, 0.41, 0.59],
      [1.42, 0.4, 0.43, 0.57],
    ]),
    ...block(LAMP, [0.28, 0.035, 0.02], [0, 0.5, 1.42]),
    ...pieces(STEEL, cylinder([0, -0.02, 0], [0, 0.14, 0], 0.36, { sides: 24, bevel: 0.02 })),
  ];
}

function cockpit(): Model {
  return [
    ...hull(
      CANOPY,
      [
        [-0.02, 0.74, 0.8, 1.39],
        [0.42, 0.74, 0.7, 1.31],
        [0.96, 0.46, 0.6, 0.82],
      ],
      0.3,
    ),
    ...hull(
      FRAME,
      [
        [0.39, 0.765, 0.7, 1.328],
        [0.44, 0.755, 0.7, 1.308],
      ],
      0.3,
    ),
    ...hull(
      ARMOUR,
      [
        [-0.72, 0.5, 0.9, 1.32],
        [-0.4, 0.76, 0.8, 1.44],
        [0.06, 0.8, 0.8, 1.42],
      ],
      0.3,
    ),
    ...hull(
      TRIM,
      [
        [-0.39, 0.16, 1.4, 1.452],
        [0.065, 0.16, 1.4, 1.432],
      ],
      0.1,
    ),
    ...pieces(
      FRAME,
      cylinder([-0.16, 1.3, -0.6], [-0.16, 1.52, -0.62], 0.028),
      cylinder([-0.16, 1.5, -0.62], [-0.16, 2.15, -0.7], 0.009, { sides: 6 }),
    ),
  ];
}

function flank(): Model {
  const intake = [
    ...hull(ARMOUR, [
      [-0.2, 0.16, -0.14, 0.14],
      [0.1, 0.26, -0.17, 0.17],
      [0.42, 0.24, -0.15, 0.15],
    ]),
    ...hull(DARK, [
      [0.4, 0.18, -0.12, 0.12],
      [0.424, 0.18, -0.12, 0.12],
    ]),
    ...block(GLOW, [0.12, 0.03, 0.02], [0, 0.06, 0.425]),
    ...block(STEEL, [0.16, 0.015, 0.02], [0, 0, 0.425]),
    ...block(STEEL, [0.16, 0.015, 0.02], [0, -0.055, 0.425]),
  ];
  return [
    ...move(rotate(intake, [0, -8, 0]), [0.58, 0.5, 0.34]),
    ...move(
      hull(
        FRAME,
        [
          [-0.66, 0.3, 0.66, 1.14],
          [-0.55, 0.4, 0.56, 1.27],
          [0, 0.4, 0.56, 1.27],
          [0.14, 0.3, 0.7, 1.1],
        ],
        0.18,
      ),
      [0.64, 0, 0],
    ),
    ...joint([0.86, 0.85, -0.25], 0.23, 0.2),
    ...louvres([0.26, 0.035, 0.03], [0.2, 0.56, -0.9], 2, [0, 0.07, 0]),
    ...pieces(
      DARK,
      tube(
        [
          [0.3, 0.2, -0.62],
          [0.52, 0.22, -0.7],
          [0.68, 0.42, -0.6],
          [0.68, 0.62, -0.5],
        ],
        0.035,
      ),
    ),
    ...barrel(STEEL, [0.08, 0.22], [0.8, 1.34], 0.03),
  ];
}

export function torso(): Model {
  return [...body(), ...cockpit(), ...bothSides(flank())];
}
