/** Resolves the builds that a search asks about, remembers the answers, and counts the work. */
import type { Check } from '../assembly/rules.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { causesOf } from './causes.ts';
import { faultsOf, type Standard } from './faults.ts';
import type { Goal } from './goal.ts';
import { marksFor, Nogoods } from './nogoods.ts';
import { keyOf, sumOf, type Option, type Selection } from './selection.ts';
import type { Space } from './space.ts';

/** A legal build. A higher score is better, whichever way the goal's figure goes. */
export interface Found {
  readonly selection: Selection;
  readonly score: number;
  readonly price: number;
}

interface Known {
  score?: number;
  found?: Found | false;
  isCounted?: boolean;
}

export class Tester {
  readonly space: Space;
  readonly goal: Goal;
  readonly standard: Standard;
  /** What the rules exclude for certain. */
  readonly nogoods = new Nogoods();
  readonly found: Found[] = [];
  /** The builds that no other beats in both price and score, the cheapest first. */
  front: readonly Found[] = [];
  /** How many builds have been resolved. */
  evaluations = 0;
  /** How many may be. */
  readonly effort: number;
  /** The part of the effort that is held back for later. */
  reserve = 0;
  isCancelled = false;
  readonly #known = new Map<string, Known>();
  #home: Snapshot;
  #last: { known: Known; snapshot: Snapshot; from: Snapshot } | undefined;

  constructor(space: Space, goal: Goal, standard: Standard, effort: number) {
    this.space = space;
    this.goal = goal;
    this.standard = standard;
    this.effort = effort;
    this.#home = space.start;
  }

  get isSpent(): boolean {
    return this.left <= 0;
  }

  get left(): number {
    return this.isCancelled ? 0 : this.effort - this.reserve - this.evaluations;
  }

  cancel(): void {
    this.isCancelled = true;
  }

  /** Makes the builds near a selection cheap to resolve and to check. */
  settleAt(selection: Selection): Snapshot {
    return (this.#home = this.snapshotOf(selection));
  }

  snapshotOf(selection: Selection): Snapshot {
    return this.#resolve(selection, this.#knownOf(selection)).snapshot;
  }

  /** The score of any build, legal or not. It is `NaN` if the build has no such figure. */
  scoreOf(selection: Selection): number {
    const known = this.#knownOf(selection);
    return (known.score ??= this.goal.scoreOf(this.#resolve(selection, known).snapshot));
  }

  /** The sum of the options' prices, which needs no build to be resolved. */
  listPriceOf(selection: Selection): number {
    return sumOf(selection, ({ price }) => price);
  }

  isJudged(selection: Selection): boolean {
    return this.#known.get(keyOf(selection))?.found !== undefined;
  }

  faultsOf(selection: Selection): Check[] {
    const { snapshot, from } = this.#resolve(selection, this.#knownOf(selection));
    return faultsOf(snapshot, from, this.standard);
  }

  /** Returns the build if it is legal and has a price and a score. Otherwise it learns what it can from the faults. */
  judge(selection: Selection, onFault?: (fault: Check, causes: Option[]) => void): Found | undefined {
    const known = this.#knownOf(selection);
    if (known.found !== undefined) return known.found || undefined;
    known.found = false;
    const marks = marksFor(selection);
    if (selection.some((option) => this.nogoods.excludes(option, marks))) return undefined;
    const faults = this.faultsOf(selection);
    for (const fault of faults) {
      const causes = causesOf(selection, [`/${fault.path}`, ...fault.reads]);
      this.nogoods.add(causes);
      onFault?.(fault, causes);
    }
    if (faults.length > 0) return undefined;
    const [price, score] = [this.space.settings.pricing.of(this.snapshotOf(selection)), this.scoreOf(selection)];
    if (price === undefined || Number.isNaN(score)) return undefined;
    const found = (known.found = { selection, score, price });
    this.found.push(found);
    if (!this.isBeaten(price, score)) {
      const others = this.front.filter((other) => other.price < price || other.score > score);
      this.front = [...others, found].toSorted((first, second) => first.price - second.price);
    }
    return found;
  }

  /** Tells whether a known build is as cheap and as good. */
  isBeaten(price: number, score: number): boolean {
    return (this.bestWithin(price)?.score ?? -Infinity) >= score;
  }

  bestWithin(budget: number): Found | undefined {
    return this.front.findLast(({ price }) => price <= budget);
  }

  #knownOf(selection: Selection): Known {
    const key = keyOf(selection);
    let known = this.#known.get(key);
    if (!known) this.#known.set(key, (known = {}));
    return known;
  }

  #resolve(selection: Selection, known: Known) {
    if (this.#last?.known === known) return this.#last;
    if (!known.isCounted) this.evaluations++;
    known.isCounted = true;
    return (this.#last = { known, snapshot: this.#home.with(this.space.buildOf(selection)), from: this.#home });
  }
}
