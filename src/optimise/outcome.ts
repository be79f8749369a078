/** Describes a build that a search has found: its steps, what each change costs and gains, and what it cautions of. */
import { stepsBetween, type Step } from '../assembly/changes.ts';
import { findingsAddedBy } from '../assembly/plan-costs.ts';
import type { Finding } from '../assembly/rules.ts';
import { roundMoney } from '../assembly/totals.ts';
import { Trial } from '../assembly/trial.ts';
import type { Aim } from './aim.ts';
import { optionAt, subtreeOf, withOptions, type Option, type Selection } from './selection.ts';
import type { Found, Tester } from './tester.ts';

export interface Candidate {
  /** The steps from the build that the search started at, ready for `apply`. */
  readonly steps: readonly Step[];
  /** The goal's figure. */
  readonly value: number;
  readonly price: number;
}

/** A new part with all that is on it, or the move of a slider. */
export interface CandidateChange {
  readonly steps: readonly Step[];
  /** What it adds to the price, which is negative for a saving. */
  readonly price: number;
  /** Its share of the improvement, in the figure's unit. It is negative for a loss, and absent if it cannot be told. */
  readonly gain?: number;
}

export interface Explained extends Candidate {
  /** The largest gain first. The prices and the gains add up to those of the whole. */
  readonly changes: readonly CandidateChange[];
  /** Every caution and unchecked rule that the steps bring or make worse. */
  readonly cautions: readonly Finding[];
}

function stepsTo({ space }: Tester, selection: Selection): Step[] {
  return stepsBetween(space.start.build, space.buildOf(selection));
}

export function candidateOf(tester: Tester, { selection, score, price }: Found): Candidate {
  return { steps: stepsTo(tester, selection), value: tester.goal.sign * score + 0, price };
}

/** Lists the options that replace one of the current build, each with the options below it. */
function changesIn(selection: Selection): Option[][] {
  const tops = selection.filter(({ isCurrent, decision }) => !isCurrent && decision?.parent.isCurrent);
  return tops.map((top) => subtreeOf(selection, top));
}

/** Takes back each change that does nothing for the aim. */
export function tidied(aim: Aim, found: Found): Found {
  const { tester } = aim;
  const { current } = tester.space;
  const undo = (best: Found, option: Option) => {
    const original = option.decision?.options[0];
    if (!original || original === option || !best.selection.includes(option)) return best;
    const wanted = original.isCurrent ? subtreeOf(current, original) : [original];
    const selection = withOptions(best.selection, wanted);
    const mostPrice = aim.target !== undefined || best.price > aim.budget ? best.price : aim.budget;
    if (tester.space.isAdditive && tester.listPriceOf(selection) > mostPrice + 1e-4) return best;
    const plainer = tester.scoreOf(selection) >= best.score ? tester.judge(selection) : undefined;
    return plainer && plainer.price <= mostPrice ? plainer : best;
  };
  // A change may be needed only by another that is taken back after it.
  return [...found.selection, ...found.selection].reduce(undo, found);
}

/** A change gains more or less depending on the others, so its gain is the mean of two opposite orders of fitting them. */
export function explained(tester: Tester, found: Found): Explained {
  const { space } = tester;
  const changes = changesIn(found.selection);
  const differencesIn = (order: Option[][]) => {
    let selection = space.current;
    const stateNow = () => ({
      score: tester.scoreOf(selection),
      price: space.settings.pricing.of(tester.snapshotOf(selection)) ?? NaN,
    });
    let before = stateNow();
    return order.map((change) => {
      selection = withOptions(selection, change);
      const [earlier, after] = [before, stateNow()];
      before = after;
      return { gain: after.score - earlier.score, price: after.price - earlier.price };
    });
  };
  const [forward, backward] = [differencesIn(changes), differencesIn(changes.toReversed()).toReversed()];
  const lines = changes.map((change, at): CandidateChange => {
    const gain = ((forward[at]?.gain ?? NaN) + (backward[at]?.gain ?? NaN)) / 2;
    const replaced = change[0]?.decision && optionAt(space.current, change[0].decision);
    const listed = tester.listPriceOf(change) - tester.listPriceOf(replaced ? subtreeOf(space.current, replaced) : []);
    const price = forward[at]?.price ?? NaN;
    return {
      steps: stepsTo(tester, withOptions(space.current, change)),
      price: roundMoney(Number.isNaN(price) ? listed : price, space.start.index),
      ...(!Number.isNaN(gain) && { gain }),
    };
  });
  const candidate = candidateOf(tester, found);
  return {
    ...candidate,
    changes: lines
      .filter(({ steps }) => steps.length > 0)
      .toSorted((first, second) => (second.gain ?? 0) - (first.gain ?? 0)),
    cautions: findingsAddedBy(new Trial(space.start, candidate.steps)).filter(({ severity }) => severity !== 'note'),
  };
}
