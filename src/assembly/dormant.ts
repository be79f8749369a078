import type { CatalogIndex } from '../catalog/catalog.ts';
import { isIndependent, slotsOf } from '../catalog/parts.ts';
import type { Part, Slot } from '../catalog/schema.ts';
import { TREE_LIMITS } from './resolve.ts';

/** Lists every part that could be built in a slot, considering only kinds. */
function possibleParts(slot: Slot, index: CatalogIndex): Part[] {
  const fallback = slot.default && index.find(slot.default);
  return [...new Set([...index.ofKinds(slot), ...(fallback ? [fallback] : [])])];
}

/** Lists the slots that a path could name under any choice of the parts above it. An invalid path has none. */
export function possibleSlots(root: Part, path: string, index: CatalogIndex): Slot[] {
  const names = path.split('/');
  let holders = [root];
  let slots: Slot[] = [];
  for (const name of names.length > TREE_LIMITS.levels ? [] : names) {
    slots = [...new Set(holders.map(slotsOf))].flatMap((list) => list.filter((slot) => slot.name === name));
    const distinct = new Map(slots.map((slot) => [JSON.stringify([slot.kind, slot.default]), slot]));
    const parts = new Set([...distinct.values()].flatMap((slot) => possibleParts(slot, index)));
    // The slots of an independent part belong to its own build.
    holders = [...parts].filter((part) => !isIndependent(part));
  }
  return slots;
}
