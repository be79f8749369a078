/** What an open door shows: its own edges, and the doorway. */
import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { extrusion, move, roundedBox, roundedRectangle, times } from '../../modelling/shapes.ts';
import { doorEdgeFrom, doorHinge, doorLatch, doorSeal, doorStriker } from '../body/jamb.ts';
import { shutFace } from '../body/panel.ts';
import { sunk } from '../body/patch.ts';
import { allOf, type Region } from '../body/region.ts';
import { PLAIN, simplify } from '../body/simplify.ts';
import { PAINT, RUBBER } from '../body/surfaces.ts';
import { BODY } from './blueprint.ts';
import { CARD_X, cutPanel, regionOf, SILL_Y } from './seams.ts';
import { SATIN_ALLOY } from './trim.ts';

export const SHUT_FACE: Surface = { ...PAINT, colour: '#b0b0b0' };
const DOORWAY: Region = allOf(regionOf('door'), (_, y) => SILL_Y - y);
/** The latch and the hinges lie halfway through the door's thickness. */
const MIDDLE_X = 0.805;
const LOCK = doorEdgeFrom(DOORWAY, [MIDDLE_X, 0.66, 0], -1);
const HINGE_HEIGHTS = [0.42, 0.72];
const SEAL_TOP_Y = 0.9;
const TREAD: Vector = [0.795, SILL_Y - 0.002, 0.05];

export function latch(): Model {
  return doorLatch(LOCK);
}

function treadPlate(): Model {
  const strip = (width: number, length: number, top: number, surface: Surface) =>
    piece(extrusion(roundedRectangle(width, length, width / 3), [-0.003, top], { axis: 'y', bevel: 0.001 }), surface);
  const ribs = times(3, (rib) => move([strip(0.005, 0.5, 0.0036, RUBBER)], [0.013 * (rib - 1), 0, 0]));
  return move(
    [
      ...coarse(piece(roundedBox([0.055, 0.006, 0.6], 0.002, [0, 0, 0], 1), SATIN_ALLOY)),
      ...fine([strip(0.058, 0.6, 0.0022, SATIN_ALLOY), ...ribs.flat()]),
    ],
    TREAD,
  );
}

/** The painted faces of the left doorway, with its seal, hinges, striker and tread plate. */
export function jamb(): Model {
  const doorway = sunk(simplify({ ...cutPanel('door', BODY, -0.003), creases: [] }, PLAIN), 0.004);
  const belowGlass: Region = (x, y, z) => 0.015 - regionOf('sideGlass')(x, y, z);
  return [
    ...shutFace(doorway, CARD_X - 0.003, SHUT_FACE, belowGlass, true),
    ...doorSeal(DOORWAY, CARD_X + 0.002, [
      [0.7, 0.2, -0.85],
      [0.8, SEAL_TOP_Y, 0.75],
    ]),
    ...HINGE_HEIGHTS.flatMap((y) => doorHinge(doorEdgeFrom(DOORWAY, [MIDDLE_X, y, 0], 1), SHUT_FACE)),
    ...doorStriker(LOCK),
    ...treadPlate(),
  ];
}
