/** The cabin is one hollow in the cab. The doors' inner faces are cut from the same walls, so they close it exactly. */
import { Vector3 } from 'three';
import { wall } from '../body/border.ts';
import { without } from '../body/cut.ts';
import { ease, smoothMax, smoothMin, type Field } from '../body/field.ts';
import { flipped, patchPiece, shaded, sunk, type Patch } from '../body/patch.ts';
import { snapToSurface } from '../body/probe.ts';
import { anyOf, type Region } from '../body/region.ts';
import { PLAIN, ROUGH, simplify } from '../body/simplify.ts';
import { meshSkin, type Skin } from '../body/skin.ts';
import { PAINT } from '../body/surfaces.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { bothSides, move, type Point } from '../../modelling/shapes.ts';
import { hangingBelt, lying, squab } from '../cabin/rear-seat.ts';
import { TRIM } from '../kit/trim.ts';
import { CAB } from './blueprint.ts';
import { block, pin } from './fabrication.ts';
import { ALLOY, CLADDING } from './finishes.ts';
import { CABIN } from './layout.ts';
import { cabPanel, CLEAR, DOOR_FOOT_Y, REGIONS } from './seams.ts';
import { FIREWALL_Z } from './voids.ts';

export const CARD_X = CABIN.width / 2;
export const LINING: Surface = { material: 'matte', colour: '#595a5f', grain: 'suede' };
export const LINING_DEPTH = 0.035;
const FLOOR_Y = CABIN.seat[1];
/** The door's skin hangs below the floor, so its lower edge slopes up to this height on the inside. */
const STEP = { y: FLOOR_Y + 0.035, fadesByY: 0.95 };
const SQUEEZE = (STEP.fadesByY - STEP.y) / (STEP.fadesByY - DOOR_FOOT_Y);

const squeezed = (y: number, by: number) =>
  Math.max(y - STEP.fadesByY, 0) + Math.min(y - STEP.fadesByY, 0) * by + STEP.fadesByY;

/** The door's outline on the inside. */
export const doorway: Region = (x, y, z) => REGIONS.door(x, squeezed(y, 1 / SQUEEZE), z);

/** This field is negative between the side walls and under the headliner. */
export const walls: Field = (x, y, z) => smoothMax(x - CARD_X, CAB.field(x, y, z) + LINING_DEPTH, 0.02);

const air: Field = (x, y, z) => {
  const tunnel = smoothMax(x - CABIN.tunnel.halfWidth, y - CABIN.tunnel.top + 0.14 * ease(z, 0.3, -0.3), 0.08);
  const floor = smoothMin(tunnel, y - FLOOR_Y, 0.04);
  return smoothMax(walls(x, y, z), Math.max(-floor, z - FIREWALL_Z + 0.03), 0.025);
};

/** The faces between the outer skin of a door, or of its opening, and the cabin's wall. */
export function doorEdge(skin: Skin): Patch {
  const inward = ({ x, y, z }: Vector3) => {
    const end = new Vector3(x, squeezed(y, SQUEEZE), z);
    while (end.x > x - 0.17 && walls(end.x, end.y, end.z) > -0.001) end.x -= 0.002;
    return end;
  };
  return wall(sunk(simplify({ ...skin, creases: [] }, PLAIN), 0.003), inward);
}

/** Closes the gap between a lining and the glass, round each window in it. */
export function reveals(lining: Patch, windows: Region): Patch {
  const toGlass = (position: Vector3) => snapToSurface((x, y, z) => CAB.field(x, y, z) + 0.003, position).position;
  return wall(lining, toGlass, (x, y, z) => windows(x, y, z) - 0.01);
}

function tub(): Model {
  const windows = anyOf(CLEAR.windscreen, CLEAR.rear, CLEAR.roof, CLEAR.side);
  const skin = meshSkin(
    { field: (x, y, z) => -air(x, y, z) },
    [
      [0, 0.6, -0.74],
      [0.84, 1.86, 1.26],
    ],
    0.024,
  );
  const lining = simplify(without(skin, [windows, doorway]), ROUGH);
  const darkBelow = shaded([...lining, ...reveals(lining, windows)], ({ y }) => 0.3 + 0.7 * ease(y, 1.2, 1.45));
  return [patchPiece(darkBelow, LINING)];
}

/** A jump seat, against the back wall. */
function jumpSeat(): Model {
  const cover = { insert: { ...TRIM.cloth, colour: '#4b4d52' }, bolster: TRIM.cloth };
  const backrest: Point = [0.46, 0.34];
  return [
    block([0.44, 0.2, 0.26], [0.42, FLOOR_Y + 0.1, -0.55], CLADDING, 0.012),
    ...move(lying(squab([0.46, 0.3], 0.07, cover)), [0.42, FLOOR_Y + 0.27, -0.53]),
    ...move([...squab(backrest, 0.06, cover), ...hangingBelt(backrest)], [0.42, 1.17, -0.63]),
  ];
}

export function cabInterior(): Model {
  const jamb = patchPiece(flipped(doorEdge(cabPanel('door', CAB, -0.003))), { ...PAINT, colour: '#a8a8a8' });
  const treadPlate = block([0.03, 0.006, 0.7], [CARD_X - 0.012, STEP.y, 0.42], ALLOY, 0.002);
  return [
    ...bothSides([...tub(), jamb, treadPlate, ...jumpSeat()]),
    block([0.24, 0.07, 0.03], [0, 1.68, 0.6], CLADDING, 0.012),
    pin([0, 1.69, 0.605], [0, 1.785, 0.575], 0.011, CLADDING, 6),
  ];
}
