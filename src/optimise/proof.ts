/** Proves a search's leader best, by going through every build that the rules and the bounds do not exclude. */
import type { Sliced } from '../assembly/slices.ts';
import type { Aim } from './aim.ts';
import { affects, causesOf } from './causes.ts';
import { Knapsack } from './knapsack.ts';
import { Nogoods } from './nogoods.ts';
import { PRICE_SLACK, priceOf } from './proposer.ts';
import { sumOf, type Decision, type Option } from './selection.ts';
import type { Tester } from './tester.ts';

/** Trying an option in the knapsack costs about this much less than resolving a build. */
const NODES_IN_EVALUATION = 300;
/** Comparing a selection with a nogood costs about this much less than trying an option. */
const COMPARISONS_IN_NODE = 100;

function countUnder({ decisions }: Option, counts: (decision: Decision) => boolean): number {
  const countOf = ({ options }: Decision) => sumOf(options, (option) => countUnder(option, counts));
  return decisions.filter(counts).reduce((product, decision) => product * countOf(decision), 1);
}

export function countBuilds({ space }: Tester): number {
  return countUnder(space.root, () => true);
}

/** Returns each option's share of the score, if the goal is a sum and every build so far has borne that out. */
function sharesOf({ goal: { shareOf }, space, found }: Tester) {
  const agrees = shareOf && found.every(({ selection, score }) => Math.abs(sumOf(selection, shareOf) - score) < 1e-6);
  return space.isAdditive && found.length > 0 && agrees ? shareOf : undefined;
}

/** Estimates how many builds a proof must tell apart. Builds that agree in all that the goal reads count as one. */
export function sizeOfProof(tester: Tester): number {
  const reads = tester.goal.readsOf?.(tester.space.start);
  return sharesOf(tester) ? 1 : countUnder(tester.space.root, (decision) => !reads || affects(decision, reads));
}

/** Returns whether it came to the end, in which case no build of the space beats the leader. */
export function* prove(aim: Aim): Sliced<boolean> {
  const { tester } = aim;
  const { space, goal } = tester;
  const [shareOf, outscored] = [sharesOf(tester), new Nogoods()];
  const knapsack = new Knapsack({
    root: space.root,
    count: space.options.length,
    worthOf: shareOf ?? (() => 0),
    weightOf: priceOf,
    capacity: Infinity,
    nogoods: [tester.nogoods, outscored],
  });
  /** The score that a build must pass, once any is known to be within the budget. */
  const scoreToPass = () => {
    const best = tester.bestWithin(aim.budget);
    if (!best) return -Infinity;
    return aim.answer && aim.target !== undefined ? aim.target - 1e-9 * (Math.abs(aim.target) + 1) : best.score;
  };
  const tighten = () => {
    // While nothing is within the budget, it looks for the cheapest build.
    const cheapest = (tester.front[0]?.price ?? Infinity) - 2 * PRICE_SLACK;
    if (space.isAdditive) knapsack.capacity = Math.max(aim.ceiling, cheapest) + PRICE_SLACK;
    if (shareOf) knapsack.floor = scoreToPass() + (aim.target === undefined ? 1e-9 : 0);
  };

  tighten();
  const workSoFar = () => knapsack.nodes + (tester.nogoods.comparisons + outscored.comparisons) / COMPARISONS_IN_NODE;
  const mostWork = workSoFar() + NODES_IN_EVALUATION * tester.left;
  const walk = knapsack.walk(() => !tester.isSpent && workSoFar() < mostWork);
  for (let step = walk.next(); ; step = walk.next()) {
    if (step.done) return step.value;
    const selection = step.value;
    if (selection) {
      tester.judge(selection);
      const score = goal.readsOf && !shareOf ? tester.scoreOf(selection) : Infinity;
      const reads = score > scoreToPass() ? undefined : goal.readsOf?.(tester.snapshotOf(selection));
      const causes = reads ? causesOf(selection, reads) : selection;
      const isNarrow = causes.length < selection.length - 1;
      if (isNarrow && !aim.reaches(score)) outscored.add(causes);
      tighten();
    }
    yield;
  }
}
