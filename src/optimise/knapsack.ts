/**
 * Branch and bound for a multiple-choice knapsack on the tree of decisions, with sets of options that exclude each
 * other. The bound is the least of several Lagrangian bounds, each of which prices weight at another rate.
 */
import { memoised } from '../catalog/parts.ts';
import { marksFor, type Nogoods } from './nogoods.ts';
import { chainOf, select, type Decision, type Option, type Selection } from './selection.ts';

export interface Problem {
  readonly root: Option;
  /** How many options there are. */
  readonly count: number;
  /** It is `NaN` for an option that must not be chosen. */
  readonly worthOf: (option: Option) => number;
  readonly weightOf: (option: Option) => number;
  readonly capacity: number;
  readonly nogoods: readonly Nogoods[];
  /** Options that must be chosen. */
  readonly forced?: readonly Option[];
}

/** The rates, as multiples of the problem's own ratio of worth to weight. */
const RATES = [0, ...Array.from({ length: 14 }, (_, at) => 2 ** (at - 9))];
/** A row has the most that can be had at each rate, and then the least weight, negated. */
const ROW = RATES.length + 1;

type Row = number[];

/** Each row is copied from one of these, so that all are arrays of one kind, which keeps the loops over them quick. */
const NOTHING: Readonly<Row> = Array.from({ length: ROW }, () => -Infinity);
const ZEROS: Readonly<Row> = Array.from({ length: ROW }, () => -0);

interface Pending {
  readonly decision: Decision;
  readonly next: Pending | undefined;
}

interface Level {
  readonly pending: Pending;
  /** The row for all that is chosen above this level, and all that is pending besides its decision. */
  readonly rest: Row;
  /** The options still to try, the most promising last. */
  readonly options: { option: Option; bound: number }[];
  chosen?: Option;
}

function spreadOf({ options }: Decision, amountOf: (option: Option) => number): number {
  const amounts = options.map(amountOf).filter(Number.isFinite);
  const below = options.map(({ decisions }) => decisions.reduce((sum, inner) => sum + spreadOf(inner, amountOf), 0));
  return amounts.length > 0 ? Math.max(...amounts) - Math.min(...amounts) + Math.max(...below) : 0;
}

const priceSpreadOf = memoised((decision: Decision) => spreadOf(decision, ({ price }) => price));
const spreadIn = memoised((amountOf: Problem['worthOf']) =>
  memoised((root: Option) => root.decisions.reduce((sum, decision) => sum + spreadOf(decision, amountOf), 0)),
);

export class Knapsack {
  /** Only selections that are worth more than this are visited. It may be raised along the way. */
  floor = -Infinity;
  /** It may be lowered along the way. */
  capacity: number;
  /** How many options the walk has tried. */
  nodes = 0;
  readonly #problem: Problem;
  readonly #rates: number[];
  readonly #rows: Float64Array;
  readonly #decisionRows = new Map<Decision, Row>();
  readonly #usable = new Map<Decision, Option[]>();
  readonly #entangled = new Set<Decision>();
  readonly #chosen: Uint8Array;

  constructor(problem: Problem) {
    const { root, count, worthOf, weightOf, forced = [] } = problem;
    this.#problem = problem;
    this.capacity = problem.capacity;
    const ratio = spreadIn(worthOf)(root) / spreadIn(weightOf)(root);
    this.#rates = RATES.map((rate) => (Number.isFinite(ratio) ? rate * ratio : 0));
    this.#rows = new Float64Array(count * ROW);
    this.#chosen = new Uint8Array(count);
    const chain = forced.flatMap(chainOf);
    this.#weigh(root, new Map(chain.map((option) => [option.decision, option])), marksFor(chain));
  }

  /** No selection is worth more than this. */
  get bound(): number {
    return this.#boundOf(ZEROS, this.#problem.root);
  }

  /** Gives the bound on the selections that have each option. */
  boundsOfOptions(): Map<Option, number> {
    const bounds = new Map<Option, number>();
    const visit = (option: Option, above: Readonly<Row>) => {
      bounds.set(option, this.#boundOf(above, option));
      for (const decision of option.decisions) {
        const rest = this.#restOf(decision, above, option);
        for (const inner of this.#usable.get(decision) ?? []) visit(inner, rest);
      }
    };
    if (this.bound > -Infinity) visit(this.#problem.root, ZEROS);
    return bounds;
  }

  /** Returns the best selection that it finds within a number of nodes, other than those that `skips` names. */
  solve(mostNodes: number, skips?: (selection: Selection) => boolean): Selection | undefined {
    let best: Selection | undefined;
    for (const selection of this.walk(() => this.nodes < mostNodes)) {
      if (!selection || skips?.(selection)) continue;
      const worth = selection.reduce((sum, option) => sum + this.#problem.worthOf(option), 0);
      [best, this.floor] = [selection, worth + 1e-13 * (Math.abs(worth) + 1)];
    }
    return best;
  }

  /**
   * Visits every selection that fits and is worth more than the floor, and heeds the nogoods that are added meanwhile.
   * It also yields `undefined` now and then. Returns whether it reached the end.
   */
  *walk(goesOn: () => boolean): Generator<Selection | undefined, boolean, void> {
    const { root, nogoods } = this.#problem;
    const levels: Level[] = [];
    // Decisions that exclude others come first, so that a dead end shows early. Dear ones tighten the bound the most.
    const ordered = root.decisions.toSorted(
      (first, second) =>
        Number(this.#entangled.has(second)) - Number(this.#entangled.has(first)) ||
        priceSpreadOf(second) - priceSpreadOf(first),
    );
    const top = pendingOf(ordered, undefined);
    if (nogoods.some(({ excludesAll }) => excludesAll) || !(this.bound > this.floor)) return true;
    if (top) levels.push(this.#open(top, ZEROS, root));
    else yield [root];

    for (let level = levels.at(-1); level; level = levels.at(-1)) {
      if (level.chosen) this.#chosen[level.chosen.id] = 0;
      const option = level.options.pop()?.option;
      level.chosen = option;
      if (!option) {
        levels.pop();
        continue;
      }
      if (!goesOn()) return false;
      if (++this.nodes % 2000 === 0) yield undefined;
      if (!(this.#boundOf(level.rest, option) > this.floor) || this.#isExcluded(option)) continue;
      this.#chosen[option.id] = 1;
      const pending = pendingOf(option.decisions, level.pending.next);
      if (pending) levels.push(this.#open(pending, level.rest, option));
      else {
        yield select(root, (decision) => this.#usable.get(decision)?.find(({ id }) => this.#chosen[id]));
        if (nogoods.some(({ excludesAll }) => excludesAll)) return true;
        this.#jumpBack(levels);
      }
    }
    return true;
  }

  /** Leaves the levels below the first option that a new nogood excludes. */
  #jumpBack(levels: Level[]): void {
    for (const { chosen } of levels) if (chosen) this.#chosen[chosen.id] = 0;
    for (const [at, { chosen }] of levels.entries()) {
      if (!chosen || this.#isExcluded(chosen)) return void (levels.length = at + 1);
      this.#chosen[chosen.id] = 1;
    }
  }

  #isExcluded(option: Option): boolean {
    for (const nogoods of this.#problem.nogoods) if (nogoods.excludes(option, this.#chosen)) return true;
    return false;
  }

  /** Starts the level of the next pending decision, once `last` has been chosen. */
  #open(pending: Pending, above: Readonly<Row>, last: Option): Level {
    const rest = this.#restOf(pending.decision, above, last);
    const options: Level['options'] = [];
    for (const option of this.#usable.get(pending.decision) ?? []) {
      const bound = this.#boundOf(rest, option);
      if (!(bound > this.floor)) continue;
      // The lists are short and many, so inserting in order is much quicker than sorting.
      let at = options.length;
      for (let other; at > 0 && (other = options[at - 1]) && other.bound >= bound; at--) options[at] = other;
      options[at] = { option, bound };
    }
    return { pending, rest, options };
  }

  #restOf(decision: Decision, above: Readonly<Row>, { id }: Option): Row {
    const [own, rest] = [this.#decisionRows.get(decision), above.slice()];
    for (let at = 0; at < ROW; at++) rest[at] = (rest[at] ?? 0) + (this.#rows[id * ROW + at] ?? 0) - (own?.[at] ?? 0);
    return rest;
  }

  #boundOf(rest: Readonly<Row>, { id }: Option): number {
    const [rows, start, capacity] = [this.#rows, id * ROW, this.capacity];
    if (!((rest[ROW - 1] ?? 0) + (rows[start + ROW - 1] ?? 0) >= -capacity)) return -Infinity;
    let bound = (rest[0] ?? 0) + (rows[start] ?? 0);
    for (let at = 1; at < ROW - 1 && capacity < Infinity; at++)
      bound = Math.min(bound, (rest[at] ?? 0) + (rows[start + at] ?? 0) + (this.#rates[at] ?? 0) * capacity);
    return bound;
  }

  /** Fills in the rows of an option and of all below it. Returns whether the option can be chosen. */
  #weigh(option: Option, forced: Map<Decision | undefined, Option>, marks: Uint8Array): boolean {
    const { worthOf, weightOf, nogoods } = this.#problem;
    const [rows, start, worth, weight] = [this.#rows, option.id * ROW, worthOf(option), weightOf(option)];
    if (Number.isNaN(worth + weight) || nogoods.some((each) => each.excludes(option, marks))) return false;
    for (let at = 0; at < ROW - 1; at++) rows[start + at] = worth - (this.#rates[at] ?? 0) * weight;
    rows[start + ROW - 1] = -weight;
    for (const decision of option.decisions) {
      const only = forced.get(decision);
      const [usable, row] = [[] as Option[], NOTHING.slice()];
      for (const inner of only ? [only] : decision.options) {
        if (!this.#weigh(inner, forced, marks)) continue;
        usable.push(inner);
        for (let at = 0; at < ROW; at++) row[at] = Math.max(row[at] ?? 0, rows[inner.id * ROW + at] ?? 0);
      }
      for (let at = 0; at < ROW; at++) rows[start + at] = (rows[start + at] ?? 0) + (row[at] ?? 0);
      if (usable.length === 0) return false;
      this.#usable.set(decision, usable);
      this.#decisionRows.set(decision, row);
      if (usable.some((inner) => this.#isEntangled(inner))) this.#entangled.add(decision);
    }
    return true;
  }

  #isEntangled(option: Option): boolean {
    return (
      this.#problem.nogoods.some((each) => each.with(option).length > 0) ||
      option.decisions.some((below) => this.#entangled.has(below))
    );
  }
}

function pendingOf(decisions: readonly Decision[], next: Pending | undefined): Pending | undefined {
  return decisions.reduceRight<Pending | undefined>((later, decision) => ({ decision, next: later }), next);
}
