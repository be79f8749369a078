/** Sorts a slot's offers into the groups of the list. */
import type { PlanSearch } from '../../../src/assembly/changes.ts';
import type { Offer } from './offers.ts';

export const GROUPS = [
  'Fits',
  'Fits as far as checked',
  'Fits with other changes',
  'May fit with other changes',
  'Not checked',
  'Does not fit as it is',
  'Does not fit',
] as const;
export type Group = (typeof GROUPS)[number];

/** The group of each card, by the key of its offer, in the order of the cards. */
export type Places = ReadonlyMap<string, Group>;

/** Returns `undefined` for a blocked part whose search for plans has not ended. */
export function groupOf(
  { isBlocked, isPlannable, isUnchecked, isPartlyChecked }: Offer,
  search: PlanSearch | undefined,
): Group | undefined {
  if (isUnchecked) return 'Not checked';
  if (!isBlocked) return isPartlyChecked ? 'Fits as far as checked' : 'Fits';
  if (!isPlannable || search?.status === 'none') return 'Does not fit';
  return search && (search.status === 'gave-up' ? 'May fit with other changes' : 'Fits with other changes');
}

/**
 * Places the offers whose groups are known. A card that is being checked again stays where it was until then. While the
 * list is held, every card stays where it was, and new ones follow.
 */
export function placesOf(
  offers: readonly Offer[],
  searches: ReadonlyMap<Offer, PlanSearch>,
  last: Places,
  isHeld: boolean,
): Places {
  const places = new Map<string, Group>();
  for (const offer of offers) {
    const group = groupOf(offer, searches.get(offer)) ?? last.get(offer.key);
    if (group) places.set(offer.key, group);
  }
  if (!isHeld) return places;
  return new Map([...[...last].filter(([key]) => places.has(key)), ...[...places].filter(([key]) => !last.has(key))]);
}
