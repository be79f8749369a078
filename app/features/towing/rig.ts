import { isWithin } from '../../../src/assembly/paths.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { isObject } from '../../../src/catalog/parts.ts';
import type { Towing } from '../../../src/figures/towing.ts';

/** The loads and limits of a build that tows a trailer, if its catalog states any limit. */
export function rigOf(snapshot: Snapshot): Towing | undefined {
  const towing = snapshot.figure('towing') as Towing | undefined;
  return towing && Object.values(towing).some(({ limitKg }) => limitKg !== undefined) ? towing : undefined;
}

/** Whether a slot holds the trailer, is on it, or is one that it hangs from. */
export function isTowingSlot(path: string, snapshot: Snapshot): boolean {
  const section = snapshot.section('towing');
  const trailer = isObject(section) ? section.slot : undefined;
  return typeof trailer === 'string' && (isWithin(path, trailer) || isWithin(trailer, path));
}
