/** The handle, lock, seals and hinges of the left door and of its opening. */
import { fine, type Model, type Surface } from '../../modelling/model.ts';
import type { Point } from '../../modelling/shapes.ts';
import { onSurface } from '../body/fittings.ts';
import { doorEdgeFrom, doorHinge, doorLatch, doorSeal, doorStriker } from '../body/jamb.ts';
import { probe } from '../body/probe.ts';
import { handleCup, pullHandle } from '../body/pull-handle.ts';
import { SIDE } from '../body/region.ts';
import type { Body, Bounds, Skin } from '../body/skin.ts';
import { PAINT } from '../body/surfaces.ts';
import { windowSeal } from '../body/window-seal.ts';
import { CAB } from './blueprint.ts';
import { CARD_X, doorway } from './cab-interior.ts';
import { block, pin } from './fabrication.ts';
import { HOLLOW } from './finishes.ts';
import { PLATED } from './fixings.ts';
import { REGIONS } from './seams.ts';

const HANDLE = { z: -0.02, y: 1.11, size: [0.23, 0.036] satisfies Point };
/** The lock and the hinges stand in the middle of the door's thickness. */
const JAMB_X = 0.85;
const LATCH_Y = 1.06;
const HINGE_YS = [0.98, 1.16];
const SEAL: Surface = { material: 'satin', colour: '#111213' };

/** The cab, with the hollow that is pressed into the door behind its handle. */
export const CUPPED: Body = {
  ...CAB,
  field: (x, y, z) => CAB.field(x + handleCup(z - HANDLE.z, y - HANDLE.y), y, z),
};

const edgeAt = (y: number, toward: 1 | -1) => doorEdgeFrom(REGIONS.door, [JAMB_X, y, 0.4], toward);

export function doorFittings(window: Skin): Model {
  const keyhole = fine([
    pin([0, 0, 0], [0, 0, 0.003], 0.011, PLATED),
    block([0.002, 0.01, 0.002], [0, 0, 0.003], HOLLOW, 0.001),
  ]);
  return [
    ...onSurface(pullHandle(HANDLE.size, PAINT), probe(CAB.field, SIDE, HANDLE.z, HANDLE.y)),
    ...onSurface(keyhole, probe(CAB.field, SIDE, HANDLE.z - 0.14, HANDLE.y)),
    ...windowSeal(window, 0.015, undefined, SEAL),
    ...doorLatch(edgeAt(LATCH_Y, -1), PLATED, HOLLOW),
  ];
}

export function jambFittings(): Model {
  const bounds: Bounds = [
    [CARD_X - 0.03, 0.6, -0.32],
    [CARD_X + 0.03, 1.3, 1.15],
  ];
  return [
    ...doorSeal(doorway, CARD_X, bounds),
    ...doorStriker(edgeAt(LATCH_Y, -1)),
    ...HINGE_YS.flatMap((y) => doorHinge(edgeAt(y, 1), { ...PAINT, colour: '#a8a8a8' })),
  ];
}
