import type { Catalog } from './catalog.ts';
import { kindsOf } from './parts.ts';
import { listedGuidOf } from './sizes.ts';

/** The parts that are needed: all of some kinds when a slot is opened, or some by guid when a build names them. */
export interface WantedParts {
  kinds: readonly string[];
  guids: readonly string[];
  /** Wants only this many of the first chunks of each kind, to start a list with. */
  most?: number;
}

/** Wants the kinds of the slots whose defaults the catalog lacks so far, since a default need not be a guid. */
export function missingDefaults({ index }: Catalog, parts = index.parts): WantedParts {
  const slots = [...new Set(parts.map((part) => part.slots))].flatMap((list) => list ?? []);
  const lacks = (name: string | undefined) => name && !index.listed(name) && !index.listed(listedGuidOf(name));
  const kinds = slots.filter((slot) => lacks(slot.default) || lacks(slot.firstDefault)).flatMap(kindsOf);
  return { kinds: [...new Set(kinds)], guids: [] };
}
