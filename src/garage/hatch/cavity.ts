import type { Field } from '../body/field.ts';
import { meshSkin, type Bounds, type Skin } from '../body/skin.ts';

/** Meshes the inward-facing walls of a cavity. The field `air` is negative inside it. */
export function cavity(air: Field, bounds: Bounds, cell: number): Skin {
  return meshSkin({ field: (x, y, z) => -air(x, y, z) }, bounds, cell);
}
