/** The models of the drivetrains' subframes, shafts and cables. Engines, gearboxes and motors are separate parts. */
import type { Vector } from '../../catalog/schema.ts';
import { PLASTIC } from '../body/surfaces.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, roundedBox, tube } from '../../modelling/shapes.ts';
import { HATCH_CHASSIS, HUB_Y } from './chassis.ts';
import { STRUT_TOP } from './engine-bay.ts';
import { ALUMINIUM } from './finishes.ts';

const { front, rear } = HATCH_CHASSIS;
const CABLE: Surface = { material: 'satin', colour: '#f0650c' };
const PRIMED: Surface = { material: 'satin', colour: '#4a4d52' };

/** The cradle under the bay, and the shaft that joins the two drive shafts. */
function subframe(): Model {
  return [
    ...bothSides([piece(roundedBox([0.07, 0.06, 0.76], 0.015, [0.38, 0.175, 1.4], 1), PRIMED)]),
    ...[1.08, 1.72].map((z) => piece(roundedBox([0.8, 0.055, 0.09], 0.015, [0, 0.175, z], 1), PRIMED)),
    piece(cylinder([-0.13, HUB_Y, front.z], [0.13, HUB_Y, front.z], 0.024), PLASTIC),
  ];
}

function saddleTank(): Model {
  return bothSides([piece(roundedBox([0.3, 0.2, 0.28], 0.05, [0.36, 0.24, -0.93]), PLASTIC)]);
}

export function frontDrive(): Model {
  return [...subframe(), ...saddleTank()];
}

export function rallyDrive(): Model {
  const [x, y, z] = STRUT_TOP;
  const brace: Vector[] = [
    [x, y + 0.016, z],
    [x - 0.12, y + 0.035, z - 0.07],
    [0, y + 0.05, z - 0.1],
    [0.12 - x, y + 0.035, z - 0.07],
    [-x, y + 0.016, z],
  ];
  const shaft: Vector[] = [
    [-0.04, 0.3, 1.18],
    [0, 0.165, 0.8],
    [0, 0.165, -0.85],
    [0, HUB_Y - 0.016, rear.z + 0.15],
  ];
  return [
    ...frontDrive(),
    ...shaft.slice(1).map((to, index) => piece(cylinder(shaft[index] ?? to, to, 0.032, { bevel: 0.008 }), ALUMINIUM)),
    piece(tube(brace, 0.014, { segments: 12 }), ALUMINIUM),
  ];
}

export function electricDrive(): Model {
  const lead = (x: number) =>
    piece(
      tube(
        [
          [x, 0.26, 1.62],
          [x, 0.215, 1.45],
          [x, 0.2, 1.1],
          [x, 0.2, 0.66],
        ],
        0.013,
        { segments: 8 },
      ),
      CABLE,
    );
  return [
    ...subframe(),
    lead(-0.02),
    lead(0.03),
    piece(roundedBox([0.13, 0.2, 0.3], 0.015, [0.41, 0.62, 1.46]), ALUMINIUM),
    piece(
      tube(
        [
          [0.41, 0.71, 1.36],
          [0.41, 0.76, 1.28],
          [0.2, 0.76, 1.12],
          [0, 0.5, 1.07],
          [0, 0.22, 1.06],
        ],
        0.013,
      ),
      CABLE,
    ),
  ];
}
