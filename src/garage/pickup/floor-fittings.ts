/** What hangs under the left half of the cab's floor and of the bed's. Only a close-up has it. */
import { fine, type Model, type Surface } from '../../modelling/model.ts';
import { times, type Point } from '../../modelling/shapes.ts';
import { UNDERCOAT } from '../body/underside.ts';
import { beam, pin } from './fabrication.ts';
import { CLADDING, GUNMETAL } from './finishes.ts';
import { rivetRow } from './fixings.ts';
import { DOWN } from '../kit/directions.ts';
import { RAIL_X } from './frame.ts';
import { BED_FLOOR_Y, CAB_FLOOR_Y } from './voids.ts';

const FOIL: Surface = { material: 'metal', colour: '#b4b7bb' };
const CAB_BEARER_ZS = [0.95, 0.25, -0.5];
const BED_BEARER_ZS = [-0.86, -1.28, -1.72, -2.08, -2.42];

function cabFloor(): Model {
  const y = CAB_FLOOR_Y;
  const bearers = CAB_BEARER_ZS.map((z) =>
    beam(
      [
        [0.24, y, z],
        [0.79, y, z],
      ],
      [0.11, 0.04],
      UNDERCOAT,
      0,
      0.4,
    ),
  );
  const swage = (x: number, [from, to]: Point) =>
    beam(
      [
        [x, y, from],
        [x, y, to],
      ],
      [0.04, 0.014],
      UNDERCOAT,
      0,
      0.45,
    );
  const spans: Point[] = [
    [0.85, 0.35],
    [0.15, -0.4],
  ];
  const swages = [0.54, 0.63, 0.72].flatMap((x) => spans.map((span) => swage(x, span)));
  const shield = beam(
    [
      [0.18, y, 0.2],
      [0.18, y, -0.66],
    ],
    [0.36, 0.012],
    FOIL,
  );
  return [
    ...bearers,
    ...swages,
    shield,
    ...rivetRow([0.32, y - 0.006, 0.14], [0.32, y - 0.006, -0.6], 4, DOWN, 0.012, GUNMETAL),
  ];
}

function bedFloor(): Model {
  const y = BED_FLOOR_Y;
  const bearers = BED_BEARER_ZS.map((z) =>
    beam(
      [
        [0, y, z],
        [0.6, y, z],
      ],
      [0.09, 0.05],
      UNDERCOAT,
      0,
      0.3,
    ),
  );
  const corrugations = times(5, (rib) => {
    const x = 0.06 + 0.12 * rib;
    return beam(
      [
        [x, y, -0.8],
        [x, y, -2.48],
      ],
      [0.055, 0.016],
      UNDERCOAT,
      0,
      0.45,
    );
  });
  const mounts = [-0.86, -2.08, -2.42].map((z) =>
    pin([RAIL_X, z > -1 ? 0.56 : 0.7, z], [RAIL_X, y, z], 0.036, CLADDING),
  );
  return [...bearers, ...corrugations, ...mounts];
}

export function floorFittings(): Model {
  return fine([...cabFloor(), ...bedFloor()]);
}
