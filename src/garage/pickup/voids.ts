/**
 * The volumes cut out of the cab and the bed: wheel wells, underside, engine bay and load box. Each is negative inside.
 */
import { ease, mix, smoothMax, smoothMin, type Field } from '../body/field.ts';
import { CAB, fromArch } from './blueprint.ts';
import { OPENING_MM, PICKUP_CHASSIS, WELL_MM } from './chassis.ts';
import { BOX, BUMPER_Y, REGIONS } from './seams.ts';

export const SILL_Y = 0.46;
export const FIREWALL_Z = 1.24;
export const RADIATOR_Z = 2.3;
/** The shelves beside the engine, which carry the battery and the reservoirs. */
export const APRON_Y = 0.98;
/** How far under the hood's skin the ledge round the bay lies. */
const GUTTER = 0.045;
/** The wheel wells' inner walls. The rear ones lie further out, to leave the bed its width. */
const WELL_X = { front: PICKUP_CHASSIS.front.wellX, rear: PICKUP_CHASSIS.rear.wellX };
export const CAB_FLOOR_Y = 0.6;
export const BED_FLOOR_Y = 0.78;

function well(x: number, y: number, z: number): number {
  const behindLip = ((WELL_MM - OPENING_MM) / 1000) * ease(x, 0.94, 0.84);
  return smoothMax(fromArch(y, z) - behindLip, (z > 0 ? WELL_X.front : WELL_X.rear) - x, 0.05);
}

/** The floor lies high between the frame's rails, and the outer skin hangs below it as a skirt. */
function below(floorY: number, hemY: number, x: number, y: number): number {
  return smoothMin(y - hemY, smoothMax(y - floorY, x - 0.8, 0.04), 0.02);
}

function bay(x: number, y: number, z: number): number {
  const gutter = Math.max(REGIONS.hood(x, y, z) - 0.008, -CAB.field(x, y, z) - GUTTER);
  const sides = smoothMin(x - 0.46, smoothMax(x - 0.69, APRON_Y - y, 0.05), 0.06);
  return smoothMin(gutter, smoothMax(sides, Math.max(FIREWALL_Z + 0.05 - z, z - RADIATOR_Z - 0.06), 0.05), 0.02);
}

export const cabVoid: Field = (x, y, z) => {
  const underNose = smoothMax(y - BUMPER_Y, 1.9 - z, 0.02);
  const under = smoothMin(Math.min(below(CAB_FLOOR_Y, SILL_Y, x, y), underNose), well(x, y, z), 0.015);
  return z > 1 ? smoothMin(under, bay(x, y, z), 0.02) : under;
};

export const loadBox: Field = (x, y, z) => {
  const tub = smoothMax(fromArch(y, z) - 0.11, WELL_X.rear - 0.06 - x, 0.07);
  const walls = smoothMax(x - BOX.halfWidth, z - BOX.frontZ, 0.05);
  return smoothMax(smoothMax(walls, BOX.floorY - y, 0.03), -tub, 0.03);
};

export const underBed: Field = (x, y, z) => {
  const hemY = mix(SILL_Y + 0.02, 0.56 - 0.2 * (z + 2), ease(z, -1.2, -1.8));
  const bumperNotch = smoothMax(y - 0.8, 0.9 * (z + 2.3 + 0.4 * (y - 0.62)), 0.04);
  return smoothMin(Math.min(below(BED_FLOOR_Y, hemY, x, y), bumperNotch), well(x, y, z), 0.015);
};
