/** A centre ring fills the gap between a wheel's bore and a smaller hub. It has no slot, since the two decide its size. */
import type { JsonObject } from '../catalog/schema.ts';

/** The kind of the parts that are rings, and the id of the rule that asks for one. */
export const CENTRE_RING = 'centre-ring';

/** Makers round one size in different ways, such as 72.56 and 72.6. Sizes that are 0.1 mm apart are different rings. */
const TOLERANCE_MM = 0.051;

export interface RingSize {
  outerMm: number;
  innerMm: number;
}

export function isRingOfSize({ specs = {} }: { specs?: JsonObject }, size: RingSize): boolean {
  return (['outerMm', 'innerMm'] as const).every((name) => Math.abs(Number(specs[name]) - size[name]) < TOLERANCE_MM);
}
