import type { CatalogIndex } from '../catalog/catalog.ts';
import { kindsOf, slotsOf } from '../catalog/parts.ts';
import type { Part, Slot } from '../catalog/schema.ts';
import type { Choice } from './changes.ts';
import { misfitOf } from './fit.ts';
import { lineage, parentPath } from './paths.ts';
import type { Snapshot } from './snapshot.ts';
import type { SlotReport } from './tree.ts';

/** Lists the parts that the resolver would build in a slot, given the parts that are above it now. */
export function mountableParts({ slot, path }: SlotReport, snapshot: Snapshot): Part[] {
  const { index } = snapshot;
  const parent = snapshot.at(parentPath(path))?.fill ?? undefined;
  return index.ofKinds(slot).filter((part) => !misfitOf({ part, path, slot, parent }, index));
}

/** Lists every choice that would change what a slot holds. */
export function otherChoices(report: SlotReport, snapshot: Snapshot): Choice[] {
  const fitted = report.fill?.part;
  const fallback = snapshot.index.find(report.slot.default ?? '');
  const parts = mountableParts(report, snapshot).filter((part) => part !== fitted && part !== fallback);
  const canEmpty = fitted && fallback && !report.slot.required;
  const canRevert = fitted !== fallback && (fallback || !report.slot.required);
  return [...(canRevert ? [null] : []), ...parts.map(({ guid }) => guid), ...(canEmpty ? [false as const] : [])];
}

/** Returns a test for whether a slot, or a slot below it, could hold a part with a mark. */
function leadsTo(mark: string, index: CatalogIndex): (slot: Slot) => boolean {
  const parts = new Set(index.withMark(mark));
  const kinds = new Set<string>();
  const leads = (slot: Slot) => {
    const fallback = index.find(slot.default ?? '');
    return kindsOf(slot).some((kind) => kinds.has(kind)) || (fallback !== undefined && parts.has(fallback));
  };
  for (let known = 0; known < parts.size;) {
    known = parts.size;
    for (const part of parts) for (const kind of part.fits) kinds.add(kind);
    for (const part of index.parts) if (slotsOf(part).some(leads)) parts.add(part);
  }
  return leads;
}

/**
 * Finds the slots that can affect a rule, given what the rule read. One of them must change for its result to change.
 */
export class RelevantSlots {
  readonly #index: CatalogIndex;
  readonly #leads = new Map<string, (slot: Slot) => boolean>();

  constructor(index: CatalogIndex) {
    this.#index = index;
  }

  on(reads: Iterable<string>, snapshot: Snapshot): SlotReport[] {
    const paths = [...reads].flatMap((key) =>
      key.startsWith('/') ? lineage(key.slice(1)) : this.#pathsTo(key, snapshot),
    );
    return [...new Set(paths)].flatMap((path) => snapshot.at(path) ?? []);
  }

  #pathsTo(mark: string, snapshot: Snapshot): string[] {
    const leads = this.#leads.get(mark) ?? leadsTo(mark, this.#index);
    this.#leads.set(mark, leads);
    return snapshot.reports.filter(({ slot }) => leads(slot)).flatMap(({ path }) => lineage(path));
  }
}
