import type { Field } from '../body/field.ts';
import { meshSkin, type Bounds, type Skin } from '../body/skin.ts';

/** The walls round some air, facing into it. `air` is negative in the air. */
export function cavity(air: Field, bounds: Bounds, cell: number): Skin {
  return meshSkin({ field: (x, y, z) => -air(x, y, z) }, bounds, cell);
}
