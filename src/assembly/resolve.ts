import type { CatalogIndex } from '../catalog/catalog.ts';
import { indexBy } from '../catalog/indexes.ts';
import { isIndependent, slotsOf } from '../catalog/parts.ts';
import type { Part, Slot } from '../catalog/schema.ts';
import { misfitOf } from './fit.ts';
import { BuiltPart, placesOf, type Misfit, type Cut, type HandleMaker, type Placed, type SlotReport } from './tree.ts';
import { childPath, lineage, parentPath } from './paths.ts';
import { slotOn } from './slot-defaults.ts';
import { checksOf, entriesOf } from './weight.ts';

export const TREE_LIMITS = {
  /** The root's slots are level 1. Slots below this level are left out. */
  levels: 50,
  slots: 250_000,
  /** How many parts may be built by default inside themselves. A branching cycle reaches this long before level 50. */
  repeats: 200,
  /** The rows, keys, variables and tags of the built parts, as `entriesOf` counts them. */
  entries: 2_000_000,
  /** The rules, needs and conflicts of the built parts. */
  checks: 200_000,
} as const;

export interface Resolution {
  index: CatalogIndex;
  /** Returns the choice for a slot: a part, `false` for empty, or `undefined` for the default. */
  wishAt: (path: string, slot: Slot) => string | false | undefined;
  /** Allows a required slot to be emptied, as the game's resolver does. */
  ignoreRequired?: boolean;
  /** Reads the choices as a `Build` holds them, where no choice means a slot's `firstDefault`. */
  isBuild?: boolean;
  makeHandle?: HandleMaker;
  /** An earlier tree, whose reports and built parts are reused where they are still valid. */
  previous?: SlotReport;
  /** The paths whose choice may differ from the earlier tree's. If absent, every path is checked. */
  changed?: readonly string[];
}

type Choice = Pick<SlotReport, 'source' | 'decisionMethod' | 'refused'> & { part?: Part };

/** How much of the limits a subtree uses. A subtree that a limit has cut counts as infinite. */
interface Spent {
  slots: number;
  repeats: number;
  entries: number;
  checks: number;
}
const SPENT = Symbol('spent');
type Report = SlotReport & { [SPENT]?: Spent };

const NOTHING_SPENT: Spent = { slots: 0, repeats: 0, entries: 0, checks: 0 };
const ROOT_SLOT: Slot = { name: '', kind: 'main' };
const ROOT_CHOICE = { source: 'config', decisionMethod: undefined, refused: undefined } as const;
const NONE: readonly never[] = Object.freeze([]);

/** Returns the entry of a config that names a slot's default. */
export function defaultEntryOf(slot: Slot, index: CatalogIndex): string | false {
  return index.find(slot.default ?? '')?.guid ?? false;
}

function isInsideItself({ part, parent }: Placed): boolean {
  for (let above = parent; above; above = above.parent) if (above.part === part) return true;
  return false;
}

function isRepeat(fill: BuiltPart, source: SlotReport['source']): boolean {
  return source === 'default' && isInsideItself(fill);
}

export function spentOn(report: Report): Spent {
  return report[SPENT] ?? NOTHING_SPENT;
}

function isWithinLimits(report: Report): boolean {
  const { slots, repeats, entries, checks } = spentOn(report);
  return (
    slots <= TREE_LIMITS.slots &&
    repeats <= TREE_LIMITS.repeats &&
    entries <= TREE_LIMITS.entries &&
    checks <= TREE_LIMITS.checks
  );
}

function sameItems(first: readonly SlotReport[], second: readonly SlotReport[]): boolean {
  for (let place = 0; place < first.length; place++) if (first[place] !== second[place]) return false;
  return first.length === second.length;
}

function isUnchanged(previous: SlotReport, next: SlotReport): boolean {
  return (
    previous.fill === next.fill &&
    previous.source === next.source &&
    previous.decisionMethod === next.decisionMethod &&
    previous.refused?.reason === next.refused?.reason &&
    previous.cut === next.cut &&
    sameItems(previous.slots, next.slots)
  );
}

class Resolver {
  readonly #resolution: Resolution;
  /** Maps a slot's path to its child slots that lead to a change. If absent, every slot is visited. */
  readonly #touched: Map<string, string[]> | undefined;
  #slots = 0;
  #repeats = 0;
  #entries = 0;
  #checks = 0;
  #cuts = 0;

  constructor(resolution: Resolution, changed?: readonly string[]) {
    this.#resolution = resolution;
    this.#touched = changed && indexBy(new Set(changed.flatMap(lineage)), (path) => [parentPath(path)]);
  }

  #choose(slot: Slot, path: string, parent: Placed): Choice {
    const { index, wishAt, ignoreRequired, isBuild } = this.#resolution;
    let wish = wishAt(path, slot);
    if (isBuild && slot.firstDefault !== undefined) {
      const first = wish === undefined ? index.find(slot.firstDefault) : undefined;
      // It was built as a default, whether or not it fitted.
      if (first) return { part: first, source: 'config', decisionMethod: 'user', refused: undefined };
      wish ??= slot.firstDefault || false;
      if (wish === defaultEntryOf(slot, index)) wish = undefined;
    }
    let refused: Misfit | undefined;
    if (wish === false) {
      if (!slot.required || ignoreRequired) return { source: 'empty', decisionMethod: 'user-empty', refused };
      refused = { code: 'required', reason: `slot '${path}' is required, so it cannot be empty` };
    } else if (wish !== undefined) {
      const part = index.find(wish);
      refused = part
        ? misfitOf({ part, path, slot, parent }, index)
        : { code: 'unknown-part', reason: index.whyNotMade(wish) ?? `the catalog has no part '${wish}'` };
      if (!refused) return { part, source: 'config', decisionMethod: 'user', refused };
    }

    if (slot.default === undefined) {
      return {
        source: 'none',
        decisionMethod: refused && refused.code !== 'unknown-part' ? 'user' : undefined,
        refused,
      };
    }
    if (slot.default === '') return { source: 'none', decisionMethod: 'default-empty', refused };
    // A default is built even if it does not fit, because real mods rely on that. It is reported as a finding.
    const part = index.find(slot.default);
    return { part, source: part ? 'default' : 'none', decisionMethod: 'default', refused };
  }

  /** Counts a part and its slots against the limits, or returns the limit that they would exceed. */
  #admit(fill: BuiltPart, choice: Choice, count: number, level: number): Cut | undefined {
    const [entries, checks] = [entriesOf(fill.part, level), checksOf(fill.part, this.#resolution.index)];
    const isTooHeavy = this.#entries + entries > TREE_LIMITS.entries || this.#checks + checks > TREE_LIMITS.checks;
    if (!isTooHeavy) {
      this.#entries += entries;
      this.#checks += checks;
      if (count === 0) return undefined;
    }
    const repeats = isRepeat(fill, choice.source);
    if (!isTooHeavy && level >= TREE_LIMITS.levels) return repeats ? 'cycle' : 'too-deep';
    const cut =
      !isTooHeavy && repeats && this.#repeats >= TREE_LIMITS.repeats
        ? 'cycle'
        : isTooHeavy || this.#slots + count > TREE_LIMITS.slots
          ? 'too-large'
          : undefined;
    if (cut) this.#cuts++;
    else {
      this.#slots += count;
      this.#repeats += Number(repeats);
    }
    return cut;
  }

  #buildSlot(holder: BuiltPart, declared: Slot, place: number, level: number, previous?: SlotReport): SlotReport {
    const slot = declared.defaultBy ? slotOn(holder, declared, this.#resolution.index) : declared;
    const path = childPath(holder.path, slot.name);
    const from = place < (holder.part.slots?.length ?? 0) ? 'slot' : 'socket';
    return this.build({ slot, path, parent: holder, from }, this.#choose(slot, path, holder), level + 1, previous);
  }

  #slotsUnder(fill: BuiltPart, level: number, kept: Report | undefined): SlotReport[] {
    if (!this.#touched || !kept?.slots.length) {
      return slotsOf(fill.part).map((slot, place) => this.#buildSlot(fill, slot, place, level, kept?.slots[place]));
    }
    const slots: Report[] = kept.slots.slice();
    const whole = spentOn(kept);
    const untouched = {
      slots: whole.slots - slots.length,
      repeats: whole.repeats - Number(isRepeat(fill, kept.source)),
      entries: whole.entries - entriesOf(fill.part, level),
      checks: whole.checks - checksOf(fill.part, this.#resolution.index),
    };
    for (const path of this.#touched.get(fill.path) ?? NONE) {
      const place = placesOf(fill.part).get(path.slice(path.lastIndexOf('/') + 1)) ?? -1;
      const earlier = slots[place];
      if (earlier?.path !== path) continue;
      for (const limit of ['slots', 'repeats', 'entries', 'checks'] as const)
        untouched[limit] -= spentOn(earlier)[limit];
      slots[place] = this.#buildSlot(fill, earlier.slot, place, level, earlier);
    }
    this.#slots += untouched.slots;
    this.#repeats += untouched.repeats;
    this.#entries += untouched.entries;
    this.#checks += untouched.checks;
    return slots;
  }

  build(
    site: Omit<Placed, 'part'> & Pick<SlotReport, 'from'>,
    choice: Choice,
    level: number,
    previous?: SlotReport,
  ): SlotReport {
    const { slot, path, parent, from } = site;
    const { part, source, decisionMethod, refused } = choice;
    const kept = previous?.fill?.part === part ? previous : undefined;
    const fill = part ? (kept?.fill ?? new BuiltPart({ part, path, slot, parent }, this.#resolution.makeHandle)) : null;
    const count = part && !(parent && isIndependent(part)) ? slotsOf(part).length : 0;

    const [slotsBefore, repeatsBefore, cutsBefore] = [this.#slots, this.#repeats, this.#cuts];
    const [entriesBefore, checksBefore] = [this.#entries, this.#checks];
    const cut = fill ? this.#admit(fill, choice, count, level) : undefined;
    const slots = fill && count > 0 && !cut ? this.#slotsUnder(fill, level, kept) : NONE;
    const report: Report = {
      path,
      name: slot.name,
      kind: slot.kind,
      tags: slot.tags ?? NONE,
      from,
      part: part?.identity ?? null,
      guid: part?.guid ?? null,
      source,
      decisionMethod,
      fill,
      slot,
      slots,
      refused,
      cut,
    };
    const isWeightless = count === 0 && !cut && this.#entries === entriesBefore && this.#checks === checksBefore;
    // A report that is kept may have been weighed under another catalog's rules, so it is weighed again.
    const result = previous && isUnchanged(previous, report) ? previous : report;
    if (isWeightless && !(SPENT in result)) return result;
    const spent = {
      slots: this.#cuts > cutsBefore ? Infinity : this.#slots - slotsBefore,
      repeats: this.#repeats - repeatsBefore,
      entries: this.#entries - entriesBefore,
      checks: this.#checks - checksBefore,
    };
    return Object.defineProperty(result, SPENT, { value: spent, writable: true });
  }
}

/** Chooses a part for every slot under a root, depth first and in declared order. */
export function resolveTree(root: Part, resolution: Resolution): SlotReport {
  const site = { slot: ROOT_SLOT, path: '', parent: undefined, from: 'slot' } as const;
  const { previous, changed } = resolution;
  const resolve = (only?: readonly string[]) =>
    new Resolver(resolution, only).build(site, { ...ROOT_CHOICE, part: root }, 0, previous);
  // Where a limit cuts depends on all earlier slots, so a tree that reaches a limit is resolved in full.
  const patched = changed && previous && isWithinLimits(previous) ? resolve(changed) : undefined;
  return patched && isWithinLimits(patched) ? patched : resolve();
}
