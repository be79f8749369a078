/** The legs have their origin at the waist. The app places the mech on the ground whichever legs it has. */
import type { Vector } from '../../catalog/schema.ts';
import type { Model } from '../../modelling/model.ts';
import { bothSides, cylinder, extrusion, move, rotate, rounded, times, type Point } from '../../modelling/shapes.ts';
import {
  ARMOUR,
  block,
  DARK,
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

function pelvis(reach: number): Model {
  return [
    ...pieces(FRAME, cylinder([0, -0.14, 0], [0, 0, 0], 0.42, { sides: 24, bevel: 0.025 })),
    ...hull(FRAME, [
      [-0.44, 0.44, -0.42, -0.16],
      [-0.25, 0.66, -0.58, -0.1],
      [0.25, 0.66, -0.58, -0.1],
    ]),
    ...hull(ARMOUR, [
      [0.15, 0.56, -0.68, -0.12],
      [0.4, 0.5, -0.62, -0.14],
      [0.56, 0.3, -0.46, -0.22],
    ]),
    ...block(GLOW, [0.14, 0.035, 0.02], [0, -0.32, 0.56]),
    ...pieces(STEEL, cylinder([-reach, -0.36, 0], [reach, -0.36, 0], 0.13, { sides: 16 })),
  ];
}

function toe(length: number, width: number): Model {
  return [
    ...hull(FRAME, [
      [0, width * 0.8, 0, 0.2],
      [length * 0.8, width * 0.8, 0, 0.1],
    ]),
    ...hull(ARMOUR, [
      [length * 0.25, width, 0.05, 0.25],
      [length * 0.5, width, 0.04, 0.24],
      [length * 0.78, width, 0.03, 0.16],
    ]),
    ...hull(STEEL, [
      [length * 0.76, width * 0.9, 0, 0.13],
      [length, width * 0.55, 0, 0.04],
    ]),
  ];
}

/** Bird's legs, with the long joint pointing back. */
export function striderLegs(): Model {
  const [x, floor] = [0.62, -2.35];
  const [hip, knee, hock, ankle]: [Vector, Vector, Vector, Vector] = [
    [x, -0.36, 0],
    [x, -0.98, 0.46],
    [x, -1.5, -0.5],
    [x, -2.1, 0],
  ];
  const foot = [
    ...[-24, 24].flatMap((turn) => rotate(toe(0.78, 0.2), [0, turn, 0])),
    ...rotate(toe(0.52, 0.2), [0, 180, 0]),
  ];
  const leg = [
    ...joint(hip, 0.22, 0.46),
    ...limb(ARMOUR, hip, knee, [
      [-0.36, 0.26, -0.14, 0.14],
      [-0.12, 0.4, -0.29, 0.3],
      [0.45, 0.4, -0.24, 0.3],
      [0.95, 0.3, -0.08, 0.22],
    ]),
    ...limb(TRIM, hip, knee, [
      [0.46, 0.41, -0.243, 0.305],
      [0.62, 0.378, -0.192, 0.28],
    ]),
    ...joint(knee, 0.17, 0.36),
    ...limb(FRAME, knee, hock, [
      [0, 0.22, -0.12, 0.12],
      [1, 0.18, -0.1, 0.1],
    ]),
    ...limb(ARMOUR, knee, hock, [
      [0.18, 0.26, -0.06, 0.15],
      [0.3, 0.3, -0.14, 0.19],
      [0.82, 0.25, -0.12, 0.14],
    ]),
    ...ram([x, -0.5, -0.2], [x, -1.4, -0.52], 0.055),
    ...joint(hock, 0.16, 0.32),
    ...limb(FRAME, hock, ankle, [
      [0, 0.17, -0.1, 0.1],
      [1, 0.15, -0.08, 0.08],
    ]),
    ...limb(ARMOUR, hock, ankle, [
      [0.22, 0.22, -0.04, 0.14],
      [0.36, 0.27, -0.1, 0.19],
      [0.84, 0.21, -0.06, 0.12],
    ]),
    ...ram([x, -1.6, -0.58], [x, -2.18, -0.24], 0.04),
    ...joint(ankle, 0.13, 0.3),
    ...move(foot, [x, floor, 0]),
  ];
  return [...pelvis(x), ...bothSides(leg)];
}

export function bulwarkLegs(): Model {
  const [x, floor] = [0.66, -2.2];
  const [hip, knee, ankle]: [Vector, Vector, Vector] = [
    [x, -0.36, 0],
    [x, -1.1, 0.26],
    [x, -1.9, -0.08],
  ];
  const foot = [
    ...hull(FRAME, [
      [-0.56, 0.46, 0, 0.12],
      [-0.4, 0.6, 0, 0.22],
      [0.3, 0.6, 0, 0.22],
    ]),
    ...[-0.17, 0.17].flatMap((across) => move(toe(0.8, 0.3), [across, 0, 0])),
  ];
  const leg = [
    ...joint(hip, 0.24, 0.58),
    ...limb(ARMOUR, hip, knee, [
      [-0.36, 0.34, -0.18, 0.18],
      [-0.14, 0.52, -0.31, 0.31],
      [0.5, 0.5, -0.27, 0.29],
      [0.76, 0.4, -0.2, 0.22],
    ]),
    ...limb(FRAME, hip, knee, [
      [0.5, 0.32, -0.17, 0.17],
      [1, 0.32, -0.17, 0.17],
    ]),
    ...joint(knee, 0.21, 0.52),
    ...limb(TRIM, knee, ankle, [
      [-0.36, 0.22, 0.16, 0.26],
      [-0.12, 0.4, 0.12, 0.38],
      [0.2, 0.4, 0.12, 0.38],
      [0.4, 0.26, 0.2, 0.33],
    ]),
    ...limb(ARMOUR, knee, ankle, [
      [0.2, 0.44, -0.22, 0.22],
      [0.4, 0.6, -0.36, 0.29],
      [0.8, 0.58, -0.3, 0.29],
      [0.96, 0.46, -0.2, 0.24],
    ]),
    ...louvres([0.02, 0.035, 0.26], [x + 0.295, -1.48, 0.04], 3, [0, -0.08, -0.03]),
    ...[-0.13, 0.13].flatMap((across) => ram([x + across, -0.6, -0.22], [x + across, -1.4, -0.2], 0.05)),
    ...joint([x, floor + 0.26, -0.08], 0.16, 0.56),
    ...move(foot, [x, floor, -0.05]),
  ];
  return [...pelvis(x), ...bothSides(leg)];
}

/** Cleats at even steps round an outline. */
function cleats(outline: Point[], width: number): Model {
  const pitch = 0.16;
  return outline.flatMap(([z, y], at) => {
    const [nextZ, nextY] = outline[(at + 1) % outline.length] ?? [z, y];
    const count = Math.max(1, Math.round(Math.hypot(nextZ - z, nextY - y) / pitch));
    const slope = (-Math.atan2(nextY - y, nextZ - z) * 180) / Math.PI;
    const cleat = rotate(block(FRAME, [width, 0.06, 0.1], [0, 0, 0]), [slope, 0, 0]);
    return times(count, (step) =>
      move(cleat, [0, y + ((nextY - y) * (step + 0.5)) / count, z + ((nextZ - z) * (step + 0.5)) / count]),
    ).flat();
  });
}

export function crawlerTracks(): Model {
  const [x, width] = [0.98, 0.56];
  const belt = rounded(
    [
      [-1.1, -1.4],
      [1.1, -1.4],
      [1.68, -0.72],
      [-1.58, -0.72],
    ],
    0.3,
    3,
  );
  const track = [
    ...pieces(DARK, extrusion(belt, [-width / 2 + 0.04, width / 2 - 0.04], { axis: 'x', bevel: 0.02 })),
    ...cleats(belt, width),
    ...times(5, (at) => joint([0, -1.17, -0.84 + at * 0.42], 0.18, width - 0.02)).flat(),
    ...[-1.24, 1.33].flatMap((z) => joint([0, -0.92, z], 0.15, width - 0.02)),
    ...hull(
      ARMOUR,
      [
        [-1.45, 0.56, -0.72, -0.62],
        [-1, 0.7, -0.92, -0.52],
        [0.95, 0.7, -0.92, -0.52],
        [1.55, 0.56, -0.72, -0.63],
      ],
      0.2,
    ),
    ...hull(
      TRIM,
      [
        [0.55, 0.712, -0.926, -0.514],
        [0.85, 0.712, -0.926, -0.514],
      ],
      0.2,
    ),
    ...louvres([0.36, 0.02, 0.05], [0, -0.52, -0.85], 5, [0, 0, 0.11]),
  ];
  return [
    ...pieces(FRAME, cylinder([0, -0.3, 0], [0, 0, 0], 0.56, { sides: 24, endRadius: 0.42, bevel: 0.025 })),
    ...hull(
      ARMOUR,
      [
        [-1.25, 1.2, -0.95, -0.55],
        [-0.75, 1.4, -1.15, -0.27],
        [0.65, 1.4, -1.15, -0.27],
        [1.35, 1.2, -0.98, -0.68],
      ],
      0.16,
    ),
    ...block(FRAME, [1.06, 0.2, 0.12], [0, -0.83, 1.36]),
    ...bothSides([...move(track, [x, 0, 0]), ...block(LAMP, [0.22, 0.05, 0.02], [0.34, -0.82, 1.42])]),
  ];
}
