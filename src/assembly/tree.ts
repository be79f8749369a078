import { memoised, slotsOf } from '../catalog/parts.ts';
import type { Part, Slot } from '../catalog/schema.ts';

/** A part in a slot, and the parts above it. */
export interface Placed {
  readonly part: Part;
  readonly path: string;
  readonly slot: Slot;
  readonly parent: Placed | undefined;
}

/** Why a choice cannot be built into a slot. */
export interface Misfit {
  readonly code: 'unknown-part' | 'kind' | 'denied' | 'tags' | 'mount' | 'required';
  readonly reason: string;
  /** The kinds or tags at fault. */
  readonly names?: readonly string[];
}

/**
 * A built part gives a handle, which is an `Assembly`, and an `Assembly` is made of built parts. So that this file
 * need not import that class, `assembly.ts` adds its type to this interface as `assembly`.
 */
export interface HandleTypes {}

type Handle = HandleTypes extends { assembly: infer Type } ? Type : unknown;
export type HandleMaker = (built: BuiltPart) => Handle;

/** One use of a part. It is the same object for as long as that part stays built. */
export class BuiltPart implements Placed {
  readonly part: Part;
  readonly path: string;
  readonly #placed: Placed;
  readonly #makeHandle: HandleMaker | undefined;

  constructor(placed: Placed, makeHandle?: HandleMaker) {
    this.part = placed.part;
    this.path = placed.path;
    this.#placed = placed;
    this.#makeHandle = makeHandle;
  }

  get slot(): Slot {
    return this.#placed.slot;
  }

  get parent(): Placed | undefined {
    return this.#placed.parent;
  }

  /** A handle on this part: an `Assembly` whose paths are relative to the part's slots. */
  get assembly(): Handle {
    if (!this.#makeHandle) throw new Error(`"${this.part.identity}" was resolved outside an assembly.`);
    return this.#makeHandle(this);
  }
}

export type Source = 'config' | 'default' | 'empty' | 'none';
export type DecisionMethod = 'user' | 'user-empty' | 'default' | 'default-empty';
export type Cut = 'cycle' | 'too-deep' | 'too-large';

/** Describes one slot of a resolved tree. Reports are immutable, and are shared between trees. */
export interface SlotReport {
  readonly path: string;
  readonly name: string;
  readonly kind: Slot['kind'];
  readonly tags: readonly string[];
  readonly from: 'slot' | 'socket';
  /** The identity of the part that fills the slot. */
  readonly part: string | null;
  readonly guid: string | null;
  readonly source: Source;
  readonly decisionMethod: DecisionMethod | undefined;
  readonly fill: BuiltPart | null;
  readonly slot: Slot;
  readonly slots: readonly SlotReport[];
  /** Why the config's entry for this path is not used. */
  readonly refused: Misfit | undefined;
  /** Why the slots of this part are left out. */
  readonly cut: Cut | undefined;
}

export type FilledReport = SlotReport & { readonly fill: BuiltPart };

export function isFilled(report: SlotReport): report is FilledReport {
  return report.fill !== null;
}

/** Tells whether two slots hold the same parts all the way down. */
export function holdSame(first: SlotReport, second: SlotReport | undefined): boolean {
  return first.guid === second?.guid && first.slots.every((inner, at) => holdSame(inner, second.slots[at]));
}

/** Maps the name of each of a part's slots to its index. */
export const placesOf = memoised((part: Part) => new Map(slotsOf(part).map(({ name }, place) => [name, place])));

export function reportAt(root: SlotReport, path: string): SlotReport | undefined {
  let report: SlotReport | undefined = root;
  // Rules look up slots very often, so this avoids splitting the path into an array.
  for (let start = 0, end = 0; end < path.length; start = end + 1) {
    end = path.indexOf('/', start);
    if (end < 0) end = path.length;
    const place: number | undefined = report?.fill ? placesOf(report.fill.part).get(path.slice(start, end)) : undefined;
    if (place === undefined) return undefined;
    report = report?.slots[place];
  }
  return report;
}

/** Lists a report and all its descendants in pre-order. */
export function flatten(report: SlotReport, into: SlotReport[] = []): SlotReport[] {
  into.push(report);
  for (const inner of report.slots) flatten(inner, into);
  return into;
}

export interface Difference {
  /** The reports of the rebuilt subtrees, before and after the change. */
  before: SlotReport[];
  after: SlotReport[];
}

/** Returns the subtrees that were rebuilt when `after` was resolved from `before`. */
export function rebuiltBetween(
  before: SlotReport,
  after: SlotReport,
  into: Difference = { before: [], after: [] },
): Difference {
  if (before.fill !== after.fill || before.slots.length !== after.slots.length) {
    flatten(before, into.before);
    flatten(after, into.after);
    return into;
  }
  for (let place = 0; place < before.slots.length; place++) {
    const inner = before.slots[place];
    const other = after.slots[place];
    if (other !== inner && inner && other) rebuiltBetween(inner, other, into);
  }
  return into;
}
