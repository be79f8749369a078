/** The fittings round the hatch's door openings, which only a close-up has. */
import { fine, piece, type Model } from '../../modelling/model.ts';
import { roundedBox } from '../../modelling/shapes.ts';
import { doorEdgeFrom, doorHinge, doorLatch, doorSeal, doorStriker } from '../body/jamb.ts';
import type { Region } from '../body/region.ts';
import type { Bounds } from '../body/skin.ts';
import { ALUMINIUM, INNER_PAINT } from './finishes.ts';
import { CARD_X, regionOf, SILL_Y } from './seams.ts';

/** The lock and the hinges stand in the middle of the door's thickness. */
const JAMB_X = CARD_X + 0.058;
const LATCH_Y = 0.7;
const HINGE_YS = [0.47, 0.74];
const BELT_Y = 0.95;

const doorway: Region = (x, y, z) => Math.max(regionOf('door')(x, y, z), SILL_Y - y);
const edgeAt = (y: number, toward: 1 | -1) => doorEdgeFrom(doorway, [JAMB_X, y, 0], toward);

export function latch(): Model {
  return doorLatch(edgeAt(LATCH_Y, -1), { material: 'gloss', colour: '#8e9298' });
}

/** The left opening's seal, striker, hinges and tread plate. */
export function jambFittings(): Model {
  const bounds: Bounds = [
    [CARD_X - 0.03, SILL_Y - 0.05, -0.7],
    [CARD_X + 0.03, BELT_Y, 0.95],
  ];
  const tread = roundedBox([0.04, 0.005, 0.56], 0.002, [CARD_X + 0.05, SILL_Y - 0.002, 0.16], 1);
  return [
    ...doorSeal(doorway, CARD_X, bounds),
    ...doorStriker(edgeAt(LATCH_Y, -1)),
    ...HINGE_YS.flatMap((y) => doorHinge(edgeAt(y, 1), INNER_PAINT)),
    ...fine(piece(tread, ALUMINIUM)),
  ];
}
