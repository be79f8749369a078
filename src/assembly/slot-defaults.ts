/** Works out the default of a slot that has `defaultBy`, such as the tyre that suits a wheel on this vehicle. */
import type { CatalogIndex } from '../catalog/catalog.ts';
import type { Slot } from '../catalog/schema.ts';
import { orOnError } from '../expression/value.ts';
import { Evaluator } from './evaluator.ts';
import type { Placed } from './tree.ts';

/** Returns the slot as it is on a placed part, so that all who read its `default` get the one that is built. */
export function slotOn(holder: Placed, slot: Slot, index: CatalogIndex): Slot {
  const { defaultBy, ...fields } = slot;
  if (defaultBy === undefined) return slot;
  const named = orOnError(
    () => new Evaluator(index).evaluate(defaultBy, holder),
    () => undefined,
  );
  return typeof named === 'string' && index.find(named) ? { ...fields, default: named } : slot;
}
