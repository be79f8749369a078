/** Asks the knapsack for the builds that the measured gains favour, and tests them. */
import type { Check } from '../assembly/rules.ts';
import { failing } from '../assembly/obstacles.ts';
import { isWithin } from '../assembly/paths.ts';
import type { Sliced } from '../assembly/slices.ts';
import { affects } from './causes.ts';
import type { Gains } from './gains.ts';
import { Knapsack, type Problem } from './knapsack.ts';
import { branchOf, sumOf, withOptions, type Option, type Selection } from './selection.ts';
import type { Found, Tester } from './tester.ts';

const MOST_NODES = 1500;
/** A fault with more causes than this hardly ever comes again in just that form. */
const MANY_CAUSES = 9;
/** Prices are summed in floating point, so a build that costs exactly the budget may seem a hair over it. */
export const PRICE_SLACK = 1e-4;

export interface Request {
  readonly forced?: readonly Option[];
  /** How many illegal builds may be tried first. */
  readonly patience: number;
  /** Passes over the builds that have been tested, for the next best. */
  readonly mustBeNew?: boolean;
}

export type Terms = Pick<Problem, 'worthOf' | 'weightOf' | 'capacity'> & { readonly floor?: number };

export const priceOf = ({ price }: Option) => price;
const savingOf = ({ price }: Option) => -price;

export class Proposer {
  readonly tester: Tester;
  readonly gains: Gains;
  /** Of two options with the same gain, the cheaper is worth a little more. */
  readonly #worthOf: Problem['worthOf'];
  readonly #lossOf: Problem['weightOf'];

  constructor(tester: Tester, gains: Gains) {
    this.tester = tester;
    this.gains = gains;
    const largest = (amountOf: Problem['worthOf']) =>
      tester.space.options.reduce((most, option) => Math.max(most, Math.abs(amountOf(option)) || 0), 0) || 1;
    const tieBreak = (1e-7 * largest(gains.of)) / largest(priceOf);
    this.#worthOf = (option) => gains.of(option) - tieBreak * option.price;
    this.#lossOf = (option) => -gains.of(option);
  }

  /** The terms for the highest score within a budget. */
  within(budget: number): Terms {
    const { space } = this.tester;
    const near = this.tester.bestWithin(budget) ?? this.tester.front[0];
    // The price of a build may differ from the sum of its options, by rules of the catalog or by centre rings.
    const extra = near && !space.isAdditive ? near.price - this.tester.listPriceOf(near.selection) : 0;
    return { worthOf: this.#worthOf, weightOf: priceOf, capacity: budget - extra + PRICE_SLACK };
  }

  /** The terms for the lowest price that still reaches a score, judged from a build that has been tested. */
  reaching(score: number, from: Found): Terms {
    const capacity = sumOf(from.selection, this.#lossOf) + from.score - score;
    return { worthOf: savingOf, weightOf: this.#lossOf, capacity: capacity + 1e-12 * Math.abs(score) };
  }

  /** The terms for the lowest price of all. */
  cheapest(): Terms {
    return { worthOf: savingOf, weightOf: this.#lossOf, capacity: Infinity };
  }

  knapsack(
    { floor = -Infinity, ...terms }: Terms,
    forced?: readonly Option[],
    nogoods = [this.tester.nogoods, this.gains.guesses],
  ): Knapsack {
    const { root, options } = this.tester.space;
    return Object.assign(new Knapsack({ ...terms, forced, nogoods, root, count: options.length }), { floor });
  }

  /** Returns the first proposal that proves legal. Each one that does not teaches the next. */
  *propose(terms: Terms, { forced, patience, mustBeNew }: Request): Sliced<Found | undefined> {
    const { tester } = this;
    let skipsTested = mustBeNew;
    for (let tries = 0; tries <= patience && !tester.isSpent; tries++) {
      const skips = (selection: Selection) => Boolean(skipsTested) && tester.isJudged(selection);
      const selection = this.knapsack(terms, forced).solve(MOST_NODES, skips);
      if (!selection) return undefined;
      const vague: [Check, Option[]][] = [];
      skipsTested ||= tester.isJudged(selection);
      const found = tester.judge(
        selection,
        (fault, causes) => causes.length > MANY_CAUSES && vague.push([fault, causes]),
      );
      for (const [fault, causes] of vague) this.#guess(selection, fault, causes);
      yield;
      if (found) return found;
    }
    return undefined;
  }

  /**
   * A rule on a total depends on every part. If the part that it judges fails on the anchor too, that part is blamed.
   * Otherwise the blame is shared with the changes that the rule reads in some other way.
   */
  #guess(selection: Selection, fault: Check, causes: Option[]): void {
    const { anchor, guesses } = this.gains;
    const own = selection.findLast(({ decision }) => decision?.sites.some(({ path }) => isWithin(fault.path, path)));
    const branch = own ? selection.filter((option) => branchOf(option) === branchOf(own)) : [];
    const judged = causes.filter((option) => branch.includes(option));
    if (judged.some((option) => !anchor.includes(option))) {
      const alone = this.tester.snapshotOf(withOptions(anchor, branch));
      if (own && failing(fault, alone).length > 0) return guesses.add([own]);
    }
    const reads = [...fault.reads].filter((key) => key !== '%totals');
    const changes = causes.filter(
      (option) => option.decision && !anchor.includes(option) && affects(option.decision, reads),
    );
    if (changes.length > 0) guesses.add(own ? [own, ...changes] : changes);
  }
}
