import type { CatalogIndex } from '../catalog/catalog.ts';
import { cached } from '../catalog/indexes.ts';
import { kindsOf, memoised, slotsOf } from '../catalog/parts.ts';
import type { Part, Slot } from '../catalog/schema.ts';
import { listedGuidOf } from '../catalog/sizes.ts';
import type { Choice } from './changes.ts';
import { misfitOf } from './fit.ts';
import { lineage, parentPath } from './paths.ts';
import type { Snapshot } from './snapshot.ts';
import type { SlotReport } from './tree.ts';

/** A slot with more parts than this is not searched or listed by trying each of them. */
export const MANY_CHOICES = 100;

/** Lists the parts on offer that the resolver would build in a slot, given the parts that are above it now. */
export function mountableParts({ slot, path }: SlotReport, snapshot: Snapshot): Part[] {
  const { index } = snapshot;
  const parent = snapshot.at(parentPath(path))?.fill ?? undefined;
  return index.offeredFor(slot).filter((part) => !misfitOf({ part, path, slot, parent }, index));
}

/** Lists the choices that would change what a slot holds: some parts, and perhaps its default and nothing. */
export function choicesAmong(given: readonly Part[], report: SlotReport, snapshot: Snapshot): Choice[] {
  const fitted = report.fill?.part;
  const fallback = snapshot.index.find(report.slot.default ?? '');
  const parts = given.filter((part) => part !== fitted && part !== fallback);
  const canEmpty = fitted && fallback && !report.slot.required;
  const canRevert = fitted !== fallback && (fallback || !report.slot.required);
  return [...(canRevert ? [null] : []), ...parts.map(({ guid }) => guid), ...(canEmpty ? [false as const] : [])];
}

/** Lists every choice that would change what a slot holds. */
export function otherChoices(report: SlotReport, snapshot: Snapshot): Choice[] {
  return choicesAmong(mountableParts(report, snapshot), report, snapshot);
}

/** The parts that have slots, by their list of slots. Thousands of parts may share one. */
const holdersIn = memoised((index: CatalogIndex) => {
  const holders = new Map<readonly Slot[], Part[]>();
  for (const part of index.parts) if (slotsOf(part).length > 0) cached(holders, slotsOf(part), () => []).push(part);
  return holders;
});
const leadsIn = memoised((_index: CatalogIndex) => new Map<string, (slot: Slot) => boolean>());

/** Returns a test for whether a slot, or a slot below it, could hold a part with a mark. */
export function leadsTo(mark: string, index: CatalogIndex): (slot: Slot) => boolean {
  return cached(leadsIn(index), mark, () => {
    const parts = new Set(index.withMark(mark));
    const kinds = new Set<string>();
    const leads = (slot: Slot) => {
      const name = slot.default ?? '';
      const fallback = index.listed(name) ?? index.listed(listedGuidOf(name));
      return kindsOf(slot).some((kind) => kinds.has(kind)) || (fallback !== undefined && parts.has(fallback));
    };
    const waiting = new Map(holdersIn(index));
    for (let known = 0; known < parts.size;) {
      known = parts.size;
      for (const part of parts) for (const kind of part.fits) kinds.add(kind);
      for (const [slots, holders] of waiting)
        if (slots.some(leads) && waiting.delete(slots)) for (const part of holders) parts.add(part);
    }
    return leads;
  });
}

/**
 * Finds the slots that can affect a rule, given what the rule read. One of them must change for its result to change.
 */
export function relevantSlots(reads: Iterable<string>, snapshot: Snapshot): SlotReport[] {
  const pathsTo = (mark: string) => {
    const leads = leadsTo(mark, snapshot.index);
    return snapshot.reports.filter(({ slot }) => leads(slot)).flatMap(({ path }) => lineage(path));
  };
  const paths = [...reads].flatMap((key) => (key.startsWith('/') ? lineage(key.slice(1)) : pathsTo(key)));
  return [...new Set(paths)].flatMap((path) => snapshot.at(path) ?? []);
}
