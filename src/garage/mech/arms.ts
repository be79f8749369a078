/** Left arms, with the origin on the shoulder's hinge. The right slot mirrors them. */
import type { Vector } from '../../catalog/schema.ts';
import type { Model } from '../../modelling/model.ts';
import { around, bothSides, cylinder, move, repeat, rotate } from '../../modelling/shapes.ts';
import {
  ARMOUR,
  barrel,
  block,
  FRAME,
  GLOW,
  hull,
  joint,
  LAMP,
  limb,
  louvres,
  pieces,
  ram,
  STEEL,
  TRIM,
} from './armour.ts';

const ELBOW: Vector = [0.24, -0.62, -0.16];

/** The shoulder and upper arm, joined to a forearm whose origin is the elbow. */
function armWith(forearm: Model): Model {
  const pauldron = [
    ...hull(ARMOUR, [
      [-0.44, 0.3, -0.1, 0.18],
      [-0.26, 0.48, -0.24, 0.3],
      [0.24, 0.48, -0.24, 0.3],
      [0.46, 0.3, -0.08, 0.16],
    ]),
    ...hull(TRIM, [
      [0.04, 0.492, -0.246, 0.306],
      [0.18, 0.492, -0.246, 0.306],
    ]),
  ];
  return [
    ...move(rotate(pauldron, [0, 0, -10]), [0.24, 0.02, 0]),
    ...limb(FRAME, [0.24, 0, 0], ELBOW, [
      [0, 0.22, -0.13, 0.13],
      [1, 0.2, -0.11, 0.11],
    ]),
    ...ram([0.24, -0.15, 0.2], [0.24, -0.56, 0.22], 0.04),
    ...joint(ELBOW, 0.15, 0.38),
    ...move(forearm, ELBOW),
  ];
}

function housing(length: number): Model {
  return [
    ...hull(ARMOUR, [
      [-0.34, 0.22, -0.14, 0.06],
      [-0.16, 0.33, -0.24, 0.13],
      [length - 0.2, 0.33, -0.24, 0.13],
      [length, 0.26, -0.19, 0.07],
    ]),
    ...bothSides(louvres([0.02, 0.14, 0.035], [0.162, -0.055, 0.26], 4, [0, 0, 0.075])),
  ];
}

export function autocannon(): Model {
  return armWith([
    ...housing(0.85),
    ...barrel(FRAME, [0, -0.06], [0.8, 1.25], 0.085),
    ...barrel(STEEL, [0, -0.06], [1.2, 1.85], 0.05),
    ...ram([0, -0.17, 0.8], [0, -0.17, 1.2], 0.028),
    ...hull(FRAME, [
      [1.68, 0.14, -0.125, 0.005],
      [1.74, 0.2, -0.135, 0.015],
      [1.92, 0.2, -0.135, 0.015],
    ]),
    ...louvres([0.21, 0.07, 0.03], [0, -0.06, 1.78], 2, [0, 0, 0.07]),
    ...barrel(STEEL, [0, -0.06], [1.9, 1.95], 0.055),
    ...move(rotate(block(FRAME, [0.2, 0.3, 0.32], [0, 0, 0]), [-10, 0, 0]), [0, -0.34, 0.34]),
  ]);
}

export function rotaryCannon(): Model {
  const clamp = pieces(FRAME, cylinder([0, 0, 1.05], [0, 0, 1.11], 0.15, { sides: 18, bevel: 0.01 }));
  const cluster = [
    ...barrel(FRAME, [0, 0], [0.6, 0.9], 0.165),
    ...barrel(TRIM, [0, 0], [0.78, 0.86], 0.172),
    ...around(barrel(STEEL, [0.095, 0], [0.85, 1.65], 0.034), 6, 'z'),
    ...repeat(clamp, 2, [0, 0, 0.44]),
  ];
  return armWith([...housing(0.75), ...move(cluster, [0, -0.06, 0]), ...joint([0, -0.38, 0.26], 0.22, 0.3)]);
}

export function railLance(): Model {
  const rail = hull(ARMOUR, [
    [0.8, 0.2, 0.04, 0.16],
    [1.9, 0.16, 0.04, 0.13],
    [2.45, 0.09, 0.04, 0.08],
  ]);
  const rails = [
    ...rail,
    ...rotate(rail, [0, 0, 180]),
    ...block(LAMP, [0.04, 0.03, 1.2], [0, 0, 1.5]),
    ...repeat(
      hull(FRAME, [
        [1, 0.26, -0.18, 0.18],
        [1.07, 0.26, -0.18, 0.18],
      ]),
      3,
      [0, 0, 0.24],
    ),
  ];
  const cell = barrel(STEEL, [0.08, -0.27], [-0.3, 0.6], 0.07);
  return armWith([...housing(0.95), ...move(rails, [0, -0.06, 0]), ...bothSides(cell)]);
}

export function shield(): Model {
  const plate = [
    ...hull(
      ARMOUR,
      [
        [-0.95, 0.3, 0, 0.07],
        [-0.5, 0.86, 0, 0.13],
        [0.5, 0.92, 0, 0.13],
        [0.72, 0.6, 0, 0.08],
      ],
      0.4,
    ),
    ...hull(
      TRIM,
      [
        [-0.85, 0.08, 0.04, 0.1],
        [-0.5, 0.2, 0.06, 0.15],
        [0.5, 0.2, 0.06, 0.15],
        [0.7, 0.14, 0.04, 0.1],
      ],
      0.2,
    ),
    ...hull(FRAME, [
      [-0.6, 0.4, -0.06, 0.02],
      [0.55, 0.7, -0.06, 0.02],
    ]),
    ...bothSides([
      ...louvres([0.18, 0.02, 0.04], [0.26, 0.13, 0.26], 2, [0, 0, 0.08]),
      ...block(GLOW, [0.18, 0.02, 0.03], [0.26, 0.13, 0.42]),
    ]),
  ];
  const upright = rotate(rotate(plate, [-90, 0, 0]), [0, 180 + 28, 0]);
  return armWith([
    ...housing(0.7),
    ...block(FRAME, [0.18, 0.18, 0.3], [0, -0.06, 0.75]),
    ...move(upright, [0.08, -0.08, 0.9]),
  ]);
}
