import type { CatalogJson, PartJson, Slot } from '../../../../src/catalog/schema.ts';
import { patched } from './edit.ts';

function guidsIn({ parts }: CatalogJson): Map<string, string> {
  const namesOf = ({ model, identity, guid = identity }: PartJson) =>
    [model ?? guid, identity, guid].map((name) => [name, guid] as const);
  return new Map(parts.flatMap(namesOf));
}

/**
 * Records the earlier default of each slot whose default an edit has changed, so that links and saved builds keep the
 * parts that they were made with.
 */
export function withFirstDefaults(before: CatalogJson, after: CatalogJson): CatalogJson {
  const earlierParts = new Map(before.parts.map((part) => [part.identity, part]));
  const guids = guidsIn(after);
  /** Gives `''` for no part, and `undefined` for one that has been removed. */
  const guidOf = (name = '') => name && guids.get(name);

  const keep = (slot: Slot, earlier: Slot | undefined): Slot => {
    if (!earlier || earlier.default === slot.default) return slot;
    const first = earlier.firstDefault ?? guidOf(earlier.default);
    return patched(slot, { firstDefault: first === guidOf(slot.default) ? undefined : first });
  };
  const parts = after.parts.map((part) => {
    const earlier = earlierParts.get(part.identity)?.slots;
    if (!earlier || !part.slots || earlier === part.slots) return part;
    const byName = new Map(earlier.map((slot) => [slot.name, slot]));
    const slots = part.slots.map((slot) => keep(slot, byName.get(slot.name)));
    return slots.every((slot, at) => slot === part.slots?.[at]) ? part : { ...part, slots };
  });
  return parts.every((part, at) => part === after.parts[at]) ? after : { ...after, parts };
}
