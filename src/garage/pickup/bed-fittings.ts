/** The ribs and fittings of the left half of the load box. */
import type { Vector } from '../../catalog/schema.ts';
import { fine, type Model, type Surface } from '../../modelling/model.ts';
import { move, repeat, roundedRectangle, type Point } from '../../modelling/shapes.ts';
import { atEach, rivet } from '../body/hardware.ts';
import { UP } from '../kit/directions.ts';
import { RAIL_Y } from './blueprint.ts';
import { beam, block, pin, plate } from './fabrication.ts';
import { ALLOY, BED_LINER, CLADDING, GUNMETAL, HOLLOW } from './finishes.ts';
import { IN, lashingRing } from './fixings.ts';
import { BOX } from './seams.ts';

const RIB_PITCH = 0.125;
const WALL_RIB_ZS = [-0.98, -2.14, -2.3];
const STAKE_POCKET_ZS = [-0.9, -1.62, -2.36];
const RING_ZS = [-0.88, -2.43];
/** The track that the cleats slide in. */
const TRACK = { y: 1.275, zs: [-0.92, -2.4] satisfies Point };

function floorRib(x: number, from: number) {
  return beam(
    [
      [x, BOX.floorY, from],
      [x, BOX.floorY, BOX.gateZ + 0.03],
    ],
    [0.055, 0.024],
    BED_LINER,
    0,
    0.4,
  );
}

function wallRibs(): Model {
  const side = WALL_RIB_ZS.map((z) => block([0.024, 0.3, 0.07], [BOX.halfWidth, 1.07, z], BED_LINER, 0.011));
  const front = [0.98, 1.1, 1.22].map((y) =>
    beam(
      [
        [-0.001, y, BOX.frontZ],
        [0.66, y, BOX.frontZ],
      ],
      [0.024, 0.06],
      BED_LINER,
      0,
      0.45,
    ),
  );
  return [...side, ...front];
}

function cargoTrack(): Model {
  const [x, [front, back]] = [BOX.halfWidth, TRACK.zs];
  const run = (size: Point, surface: Surface) =>
    beam(
      [
        [x, TRACK.y, front],
        [x, TRACK.y, back],
      ],
      size,
      surface,
    );
  const cleat = (z: number) => [
    block([0.03, 0.026, 0.04], [x - 0.02, TRACK.y, z], CLADDING),
    block([0.014, 0.022, 0.12], [x - 0.038, TRACK.y, z], CLADDING, 0.007),
  ];
  return [run([0.024, 0.042], ALLOY), run([0.026, 0.012], HOLLOW), ...[front - 0.25, back + 0.25].flatMap(cleat)];
}

function stakePocket(z: number): Model {
  const cap = (grow: number, top: number, surface: Surface) =>
    plate(roundedRectangle(0.036 + grow, 0.085 + grow, 0.01), [-0.004, top], 'y', surface);
  return move([cap(0.005, 0.0005, HOLLOW), cap(0, 0.002, CLADDING)], [0.8, RAIL_Y, z]);
}

export function bedFittings(): Model {
  const striker = pin([BOX.halfWidth, 1.27, -2.548], [BOX.halfWidth - 0.016, 1.27, -2.548], 0.007, ALLOY);
  const floorBolts = [-1, -2.3].map((z): Vector => [0.37, BOX.floorY, z]);
  return [
    ...repeat([floorRib(0.06, BOX.frontZ - 0.05)], 4, [RIB_PITCH, 0, 0]),
    floorRib(0.62, -2.05),
    ...fine([
      ...wallRibs(),
      ...cargoTrack(),
      ...STAKE_POCKET_ZS.flatMap(stakePocket),
      ...RING_ZS.flatMap((z) => lashingRing([BOX.halfWidth, 0.99, z], IN, ALLOY)),
      ...atEach(rivet(0.013, GUNMETAL), floorBolts, UP),
      striker,
    ]),
  ];
}
