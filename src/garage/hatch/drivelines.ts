/** The models of the drivetrains' subframes, shafts and cables. Engines, gearboxes and motors are separate parts. */
import type { Vector } from '../../catalog/schema.ts';
import { PLASTIC } from '../body/surfaces.ts';
import { fuelTank } from '../body/underside.ts';
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import {
  bothSides,
  cylinder,
  fromMillimetres,
  move,
  repeat,
  rotate,
  roundedBox,
  tube,
} from '../../modelling/shapes.ts';
import { bayFittings, sticker } from '../bay/fittings.ts';
import { bolt, box, casting, type Section, slab } from '../kit/castings.ts';
import { BLACK, CAST, HIGH_VOLTAGE, YELLOW } from '../kit/finishes.ts';
import { HATCH_CHASSIS, HUB_Y } from './chassis.ts';
import { STRUT_TOP } from './engine-bay.ts';
import { ALUMINIUM } from './finishes.ts';

const { front, rear } = HATCH_CHASSIS;
const MOUNTS = { z: 1.43, topY: 0.305 };
const TANK = { size: [0.3, 0.2, 0.28], centre: [0.36, 0.24, -0.93] } satisfies Record<string, Vector>;
const PRIMED: Surface = { material: 'satin', colour: '#4a4d52' };

/** A rubber mount on a pedestal, which stands on the cradle's middle beam. */
function engineMount(x: number): Model {
  const at = (y: number): Vector => [x, y, MOUNTS.z];
  return [
    piece(cylinder(at(0.2), at(0.245), 0.045, { bevel: 0.008 }), PRIMED),
    piece(cylinder(at(0.245), at(0.28), 0.036, { bevel: 0.006 }), PLASTIC),
    piece(cylinder(at(0.28), at(MOUNTS.topY), 0.042, { bevel: 0.004 }), ALUMINIUM),
  ];
}

function crossBeam(z: number): Model {
  const ends = [-380, 380].map((along): Section => [along, 90, -27, 27, 15]);
  return move(fromMillimetres(rotate([casting(ends, PRIMED)], [0, 90, 0])), [0, 0.175, z]);
}

/** The cradle under the bay with its two mounts, and the shaft that joins the two drive shafts. */
function subframe(mountsX: [number, number]): Model {
  const bush = (z: number) => piece(cylinder([0.38, 0.15, z], [0.38, 0.225, z], 0.028, { bevel: 0.006 }), PLASTIC);
  return [
    ...bothSides([
      piece(roundedBox([0.07, 0.06, 0.76], 0.015, [0.38, 0.175, 1.4], 1), PRIMED),
      ...fine([1.08, 1.72].map(bush)),
    ]),
    ...[1.08, MOUNTS.z, 1.72].flatMap(crossBeam),
    ...fine(mountsX.flatMap(engineMount)),
    piece(cylinder([-0.146, HUB_Y, front.z], [0.146, HUB_Y, front.z], 0.024), PLASTIC),
  ];
}

function saddleTank(): Model {
  const { size, centre } = TANK;
  const saddle = piece(roundedBox([0.6, 0.07, 0.22], 0.03, [0, 0.3, centre[2]]), PLASTIC);
  return [
    ...bothSides([...coarse(piece(roundedBox(size, 0.05, centre), PLASTIC)), ...fine(fuelTank(size, centre))]),
    ...fine(saddle),
  ];
}

export function frontDrive(): Model {
  return [...subframe([-0.3, 0.32]), ...saddleTank()];
}

export function rallyDrive(): Model {
  const [x, y, z] = STRUT_TOP;
  const brace: Vector[] = [
    [x, y + 0.016, z],
    [x - 0.12, y + 0.035, z - 0.03],
    [0, y + 0.05, z - 0.045],
    [0.12 - x, y + 0.035, z - 0.03],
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
    ...fine(
      bothSides([piece(cylinder([x, y + 0.004, z], [x, y + 0.032, z], 0.036, { bevel: 0.005, sides: 18 }), ALUMINIUM)]),
    ),
  ];
}

/** The onboard charger in mm, with a bolted lid, cooling fins and the plug for its cable. */
function charger(): Model {
  const fin = slab([14, 150, 4], [-68, -10, -120], CAST);
  return [
    box([124, 190, 294], [0, -5, 0], 12, CAST),
    box([134, 16, 304], [0, 92, 0], 6, BLACK),
    box([54, 36, 56], [0, 110, -100], 8, HIGH_VOLTAGE),
    ...sticker([84, 50], [0, 100.5, 30], YELLOW),
    ...bothSides(repeat(bolt([54, 100, -138]), 3, [0, 0, 138])),
    ...fine(repeat([fin], 13, [0, 0, 20])),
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
      HIGH_VOLTAGE,
    );
  return [
    ...subframe([-0.14, 0.18]),
    lead(-0.02),
    lead(0.03),
    ...bayFittings(move(charger(), [410, 620, 1460])),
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
      HIGH_VOLTAGE,
    ),
  ];
}
