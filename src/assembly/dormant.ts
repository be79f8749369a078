import type { CatalogIndex } from '../catalog/catalog.ts';
import { isIndependent, slotsOf } from '../catalog/parts.ts';
import type { Part, Slot } from '../catalog/schema.ts';
import { TREE_LIMITS } from './resolve.ts';

/** Every part that could be built in a slot, going by kinds alone. */
function possibleParts(slot: Slot, index: CatalogIndex): Part[] {
  const fallback = slot.default && index.find(slot.default);
  return [...new Set([...index.ofKinds(slot), ...(fallback ? [fallback] : [])])];
}

/** The slots that a path could name with some choice of the parts above it. None, for a path that means nothing. */
export function possibleSlots(root: Part, path: string, index: CatalogIndex): Slot[] {
  const names = path.split('/');
  let holders = [root];
  let slots: Slot[] = [];
  for (const name of names.length > TREE_LIMITS.levels ? [] : names) {
    slots = holders.flatMap((part) => slotsOf(part).filter((slot) => slot.name === name));
    const distinct = new Map(slots.map((slot) => [JSON.stringify([slot.kind, slot.default]), slot]));
    const parts = new Set([...distinct.values()].flatMap((slot) => possibleParts(slot, index)));
    // The slots of an independent part belong to its own build.
    holders = [...parts].filter((part) => !isIndependent(part));
  }
  return slots;
}
