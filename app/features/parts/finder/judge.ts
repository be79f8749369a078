/** Finds the group of each of a slot's many parts, and tries as few of them as it can. */
import type { PlanSearch } from '../../../../src/assembly/changes.ts';
import { kindMisfit } from '../../../../src/assembly/fit.ts';
import { Sieve } from '../../../../src/assembly/sieve.ts';
import type { Sliced } from '../../../../src/assembly/slices.ts';
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import type { SlotReport } from '../../../../src/assembly/tree.ts';
import { cached } from '../../../../src/catalog/indexes.ts';
import type { Part } from '../../../../src/catalog/schema.ts';
import { groupOf, type Group } from '../groups.ts';
import { offerOf, searchPlansFor, type Offer } from '../offers.ts';

/** The group of a blocked part for which nobody has searched for plans yet. */
export const BLOCKED = 'Does not fit as it is' satisfies Group;

export function fits(group: Group | undefined): boolean {
  return group === 'Fits' || group === 'Fits as far as checked';
}

/** Its answers hold for one build. It keeps no offer, since each holds a whole build. */
export class Judge {
  readonly snapshot: Snapshot;
  readonly report: SlotReport;
  readonly #paths: readonly string[];
  readonly #separated: ReadonlySet<string>;
  readonly #sieve: Sieve;
  /** The sieve does not judge the parts that are fitted or are a default. */
  readonly #special: ReadonlySet<Part | undefined>;
  readonly #groups = new Map<Part | undefined, Group>();
  readonly #searches = new Map<Part | undefined, PlanSearch>();

  /** `paths` are the slots that take a choice together, `report`'s first. */
  constructor(report: SlotReport, paths: readonly string[], snapshot: Snapshot, separated: ReadonlySet<string>) {
    this.snapshot = snapshot;
    this.report = report;
    this.#paths = paths;
    this.#separated = separated;
    this.#sieve = new Sieve(snapshot, paths);
    const reports = paths.flatMap((path) => snapshot.at(path) ?? []);
    this.#special = new Set(reports.flatMap(({ fill, slot }) => [fill?.part, snapshot.index.find(slot.default ?? '')]));
  }

  offerOf(part: Part | undefined): Offer {
    return offerOf(part, this.report, this.#paths, this.snapshot);
  }

  /** Whether the resolver would not even build the part, which is farther from fitting than a block is. */
  isUnmountable(part: Part | undefined): boolean {
    return this.#isSieved(part) && !this.#sieve.mounts(part);
  }

  /** Tells whether the index of specs shows that the part is blocked. `isQuick` asks only the first rule. */
  isRuledOut(part: Part | undefined, isQuick = false): boolean {
    if (!this.#isSieved(part)) return false;
    return !this.#sieve.mounts(part) || this.#sieve.blockOf(part, isQuick ? 1 : Infinity) !== undefined;
  }

  /** The group that is known without a search for plans. */
  groupOf(part: Part | undefined): Group {
    if (this.isRuledOut(part)) return BLOCKED;
    return cached(this.#groups, part, () => groupOf(this.offerOf(part), undefined) ?? BLOCKED);
  }

  /** Tells whether it is certain, without a search, that no other change makes the part fit. */
  *isHopeless(part: Part | undefined): Sliced<boolean> {
    if (!this.#isSieved(part)) return false;
    if (!this.#sieve.mounts(part)) return kindMisfit(part, this.report.slot) !== undefined;
    const rule = this.#sieve.blockOf(part);
    return rule !== undefined && (yield* this.#sieve.isHopeless(part, rule));
  }

  *search(offer: Offer): Sliced<PlanSearch> {
    const { part } = offer;
    const search: PlanSearch =
      this.#searches.get(part) ??
      ((yield* this.isHopeless(part)) ? { status: 'none', plans: [] } : yield* searchPlansFor(offer, this.#separated));
    this.#searches.set(part, search);
    return search;
  }

  /** The search for a part's plans, if it has ended. */
  searchOf(part: Part | undefined): PlanSearch | undefined {
    return this.#searches.get(part);
  }

  #isSieved(part: Part | undefined): part is Part {
    return part !== undefined && !this.#special.has(part);
  }
}
