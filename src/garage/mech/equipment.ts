/** Shoulder equipment has its origin underneath. Back equipment has its origin in front. */
import type { Model } from '../../modelling/model.ts';
import { bothSides, cylinder, lathe, move, repeat, rotate, times } from '../../modelling/shapes.ts';
import { ARMOUR, barrel, block, DARK, FRAME, GLOW, hull, joint, LAMP, louvres, pieces, STEEL, TRIM } from './armour.ts';

/** A turret's pedestal, with a head that is tilted up by `elevation` degrees. */
function onPedestal(head: Model, elevation: number): Model {
  return [
    ...pieces(STEEL, cylinder([0, 0, 0], [0, 0.06, 0], 0.14, { sides: 16, bevel: 0.012 })),
    ...joint([0.02, 0.13, 0], 0.1, 0.2),
    ...move(rotate(head, [-elevation, 0, 0]), [0.08, 0.19, 0]),
  ];
}

export function missilePod(): Model {
  const missile = [
    ...barrel(STEEL, [-0.16, 0.135], [0.4, 0.47], 0.068),
    ...pieces(TRIM, cylinder([-0.16, 0.135, 0.46], [-0.16, 0.135, 0.55], 0.048, { endRadius: 0.012 })),
  ];
  return onPedestal(
    [
      ...hull(
        ARMOUR,
        [
          [-0.46, 0.46, 0.05, 0.36],
          [-0.32, 0.6, 0, 0.43],
          [0.44, 0.6, 0, 0.43],
        ],
        0.16,
      ),
      ...hull(
        TRIM,
        [
          [0.2, 0.612, -0.006, 0.436],
          [0.32, 0.612, -0.006, 0.436],
        ],
        0.16,
      ),
      ...hull(
        DARK,
        [
          [0.4, 0.54, 0.03, 0.4],
          [0.446, 0.54, 0.03, 0.4],
        ],
        0.14,
      ),
      ...repeat(repeat(missile, 3, [0.16, 0, 0]), 2, [0, 0.16, 0]),
      ...bothSides(louvres([0.02, 0.18, 0.035], [0.297, 0.215, -0.22], 3, [0, 0, 0.08])),
    ],
    8,
  );
}

export function flakTurret(): Model {
  const gun = [
    ...barrel(FRAME, [0.1, 0.13], [0.2, 0.55], 0.055),
    ...barrel(STEEL, [0.1, 0.13], [0.5, 1.1], 0.028),
    ...barrel(FRAME, [0.1, 0.13], [1, 1.14], 0.042),
  ];
  return onPedestal(
    [
      ...hull(ARMOUR, [
        [-0.36, 0.3, 0.04, 0.22],
        [-0.2, 0.44, 0, 0.28],
        [0.16, 0.44, 0, 0.28],
        [0.32, 0.36, 0.04, 0.21],
      ]),
      ...joint([0, 0.14, -0.04], 0.11, 0.52),
      ...bothSides(gun),
    ],
    20,
  );
}

export function radar(): Model {
  const dish = lathe(
    [
      [0, -0.06],
      [0.16, -0.04],
      [0.3, 0.03],
      [0.38, 0.11],
      [0.365, 0.115],
      [0.28, 0.045],
      [0.15, -0.01],
      [0, -0.03],
    ],
    { axis: 'z', segments: 24 },
  );
  const head = [
    ...pieces(ARMOUR, dish),
    ...pieces(STEEL, cylinder([0, 0, -0.03], [0, 0, 0.26], 0.014)),
    ...pieces(TRIM, cylinder([0, 0, 0.24], [0, 0, 0.32], 0.04, { bevel: 0.01 })),
    ...barrel(FRAME, [0, 0], [-0.2, -0.04], 0.1),
  ];
  return onPedestal([...block(FRAME, [0.1, 0.36, 0.1], [-0.04, 0.12, -0.04]), ...move(head, [-0.04, 0.34, 0.08])], 14);
}

export function jumpJets(): Model {
  const jet = [
    ...hull(
      ARMOUR,
      [
        [-0.52, 0.22, -0.11, 0.11],
        [-0.32, 0.4, -0.2, 0.2],
        [0.26, 0.4, -0.2, 0.2],
      ],
      0.28,
    ),
    ...hull(
      TRIM,
      [
        [0.05, 0.412, -0.206, 0.206],
        [0.18, 0.412, -0.206, 0.206],
      ],
      0.28,
    ),
    ...pieces(
      STEEL,
      lathe(
        [
          [0.12, 0.25],
          [0.12, 0.32],
          [0.17, 0.42],
          [0.2, 0.58],
          [0.18, 0.58],
          [0.11, 0.4],
        ],
        { axis: 'z', segments: 20 },
      ),
    ),
    ...pieces(GLOW, cylinder([0, 0, 0.38], [0, 0, 0.44], 0.12)),
  ];
  return [
    ...block(FRAME, [0.62, 0.46, 0.3], [0, 0, -0.12]),
    ...bothSides(move(rotate(jet, [112, 0, 0]), [0.32, 0.02, -0.36])),
  ];
}

export function capacitorBank(): Model {
  const cell = (x: number) => [
    ...pieces(STEEL, cylinder([x, -0.32, -0.34], [x, 0.36, -0.34], 0.105, { sides: 16 })),
    ...repeat(pieces(LAMP, cylinder([x, -0.14, -0.34], [x, -0.115, -0.34], 0.11, { sides: 16 })), 3, [0, 0.14, 0]),
  ];
  const lid = hull(ARMOUR, [
    [-0.54, 0.76, 0.03, 0.11],
    [-0.42, 0.92, 0, 0.17],
    [0, 0.92, 0, 0.17],
  ]);
  return [
    ...block(FRAME, [0.8, 0.7, 0.24], [0, 0, -0.1]),
    ...times(3, (at) => cell((at - 1) * 0.26)).flat(),
    ...repeat(move(lid, [0, -0.44, 0]), 2, [0, 0.75, 0]),
  ];
}
