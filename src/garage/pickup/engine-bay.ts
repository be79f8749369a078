/** The fittings that stay in the engine bay with any engine. The bay's walls come from `voids.ts`. */
import type { Model, Surface } from '../../modelling/model.ts';
import { around, bothSides, circle, move } from '../../modelling/shapes.ts';
import { block, pin, pipe, plate } from './fabrication.ts';
import { ALLOY, CLADDING, GUNMETAL, RECOVERY_RED, UNDERSEAL } from './finishes.ts';
import { APRON_Y, FIREWALL_Z, RADIATOR_Z } from './voids.ts';

const SHELF_X = 0.58;
const tinted = (colour: string): Surface => ({ ...CLADDING, colour });

function cooling(): Model {
  const blade = plate(
    [
      [0.04, -0.02],
      [0.21, -0.06],
      [0.21, 0.04],
      [0.04, 0.02],
    ],
    [-0.06, -0.055],
    'z',
    tinted('#55585c'),
  );
  const shroud = plate(circle(0.245, 20), [-0.09, 0], 'z', CLADDING, [circle(0.23, 20)]);
  const fan = [...around([blade], 7, 'z'), shroud, pin([0, 0, -0.1], [0, 0, 0], 0.055, ALLOY)];
  return [
    block([0.88, 0.56, 0.07], [0, 0.87, RADIATOR_Z + 0.035], CLADDING),
    block([0.9, 0.05, 0.09], [0, 1.16, RADIATOR_Z + 0.02], ALLOY, 0.014),
    ...move(fan, [0, 0.87, RADIATOR_Z]),
    pipe(
      [
        [0.34, 1.12, RADIATOR_Z],
        [0.34, 1.12, 2.12],
        [0.08, 1, 2.04],
        [0.06, 0.96, 1.8],
      ],
      0.02,
      UNDERSEAL,
    ),
  ];
}

function battery(): Model {
  return [
    block([0.17, 0.17, 0.28], [0, 0.085, 0], CLADDING),
    block([0.18, 0.18, 0.03], [0, 0.086, 0], GUNMETAL, 0.003),
    block([0.04, 0.03, 0.04], [0.04, 0.18, 0.1], RECOVERY_RED),
    block([0.04, 0.03, 0.04], [0.04, 0.18, -0.1], GUNMETAL),
  ];
}

function bottle(length: number, cap: string): Model {
  return [
    block([0.15, 0.15, length], [0, 0.075, 0], tinted('#d8d5c6'), 0.03),
    pin([0, 0.14, 0], [0, 0.175, 0], 0.026, tinted(cap)),
  ];
}

export function engineBay(): Model {
  const onShelf = (model: Model, side: number, z: number) => move(model, [side * SHELF_X, APRON_Y, z]);
  const z = FIREWALL_Z + 0.06;
  return [
    ...cooling(),
    ...onShelf(battery(), 1, 2.12),
    ...onShelf(bottle(0.22, '#e0b50b'), 1, 1.78),
    ...onShelf(bottle(0.14, '#1f5fbf'), -1, 2.2),
    ...onShelf([block([0.18, 0.13, 0.3], [0, 0.065, 0], CLADDING, 0.014)], -1, 1.52),
    pin([0.46, 1.1, z - 0.02], [0.46, 1.1, z + 0.08], 0.11, CLADDING, 16),
    pin([0.46, 1.1, z], [0.46, 1.1, z + 0.22], 0.03, ALLOY),
    ...bothSides([
      pipe(
        [
          [0, 1.23, z],
          [0.66, 1.22, z],
          [0.675, 1.14, z + 0.2],
          [0.675, 1.12, 2.3],
        ],
        0.01,
        UNDERSEAL,
      ),
    ]),
  ];
}
