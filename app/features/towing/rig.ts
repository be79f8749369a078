import { isWithin } from '../../../src/assembly/paths.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { isObject } from '../../../src/catalog/parts.ts';
import type { Towing, TowingLoad } from '../../../src/figures/towing.ts';
import type { Tone } from '../../ui/Tone.tsx';

/** The loads and limits of a build that tows a trailer, if its catalog states any limit. */
export function rigOf(snapshot: Snapshot): Towing | undefined {
  const towing = snapshot.figure('towing') as Towing | undefined;
  return towing && Object.values(towing).some(({ limitKg }) => limitKg !== undefined) ? towing : undefined;
}

export function marginOf({ loadKg, limitKg }: TowingLoad): number | undefined {
  return loadKg === undefined || limitKg === undefined ? undefined : limitKg - loadKg;
}

export function verdictOf(towing: Towing): { tone: Tone; text: string } {
  const margins = Object.values(towing).map(marginOf);
  const over = margins.filter((margin = 0) => margin < 0).length;
  if (over > 0) return { tone: 'caution', text: `Towing: over ${over} of its ${margins.length} limits` };
  return margins.includes(undefined)
    ? { tone: 'unchecked', text: 'Towing: within the known limits' }
    : { tone: 'pass', text: `Towing: within all ${margins.length} limits` };
}

/** Whether a slot holds the trailer, is on it, or is one that it hangs from. */
export function isTowingSlot(path: string, snapshot: Snapshot): boolean {
  const section = snapshot.section('towing');
  const trailer = isObject(section) ? section.slot : undefined;
  return typeof trailer === 'string' && (isWithin(path, trailer) || isWithin(trailer, path));
}
