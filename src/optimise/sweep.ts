/** The proposals that are made from one set of gains. Gains do not really add up, so it asks in many different ways. */
import type { Sliced } from '../assembly/slices.ts';
import type { Gains } from './gains.ts';
import type { Proposer, Terms } from './proposer.ts';
import { branchOf, optionAt, subtreeOf, sumOf, type Decision, type Option, type Selection } from './selection.ts';

/** The branches with the largest gains are the ones whose effects interact the most. */
const MAJOR_BRANCHES = 7;
const NEXT_BEST = 6;
const FORCED_OPTIONS = 36;
const PATIENCE = { first: 120, later: 8 };

/** Lists the vehicle's decisions that move the score the most, the strongest first. */
function majorBranches(gains: Gains, options: readonly Option[]): Decision[] {
  const sizes = new Map<Decision, number>();
  for (const option of options) {
    const [branch, size] = [branchOf(option), Math.abs(gains.of(option))];
    if (branch && size > (sizes.get(branch) ?? 0)) sizes.set(branch, size);
  }
  return [...sizes]
    .toSorted((first, second) => second[1] - first[1])
    .slice(0, MAJOR_BRANCHES)
    .map(([branch]) => branch);
}

function optionsUnder(branches: readonly Decision[], selection: Selection): Option[] {
  return branches.flatMap((branch) => {
    const top = optionAt(selection, branch);
    return top ? subtreeOf(selection, top) : [];
  });
}

/** Makes a function that lists the options of a build's major branches. */
export function holdingMajors({ gains, tester }: Proposer): (selection: Selection) => Option[] {
  const majors = majorBranches(gains, tester.space.options);
  return (selection) => optionsUnder(majors, selection);
}

/** Lists the options that a build lacks, by the most that a build with each could be worth. Each part is listed once. */
function* challengers(proposer: Proposer, terms: Terms, held: Selection, branches: Decision[]): Sliced<Option[]> {
  const best = new Map<string, { option: Option; bound: number }>();
  const bounds = proposer.knapsack(terms).boundsOfOptions();
  for (const [option, bound] of bounds) {
    const [branch, name] = [branchOf(option), `${option.decision?.place} ${option.name}`];
    const isHeld = held.some((other) => other.name === option.name && other.decision?.place === option.decision?.place);
    if (branch && branches.includes(branch) && !isHeld && bound > (best.get(name)?.bound ?? -Infinity))
      best.set(name, { option, bound });
  }
  yield;
  const ranked = [...best.values()].toSorted((first, second) => second.bound - first.bound).map(({ option }) => option);
  // The places take turns, so that one with many similar options does not use up all the tries.
  const turnOf = (option: Option, at: number) =>
    ranked.slice(0, at).filter(({ decision }) => decision?.place === option.decision?.place).length;
  return ranked
    .map((option, at) => ({ option, turn: turnOf(option, at) }))
    .toSorted((first, second) => first.turn - second.turn)
    .slice(0, FORCED_OPTIONS)
    .map(({ option }) => option);
}

/** Looks for better builds within a budget, which may fall meanwhile. `afterEach` is called after each proposal. */
export function* sweep(proposer: Proposer, budgetNow: () => number, afterEach: () => Sliced<void>): Sliced<void> {
  const { tester, gains } = proposer;
  const majors = majorBranches(gains, tester.space.options);
  function* ask(forced: Option[], patience: number, mustBeat?: Selection) {
    const terms = proposer.within(budgetNow());
    const floor = mustBeat && sumOf(mustBeat, terms.worthOf);
    const found = yield* proposer.propose(
      { ...terms, ...(floor !== undefined && !Number.isNaN(floor) && { floor }) },
      { forced, patience },
    );
    yield* afterEach();
    return found;
  }
  const leader = () => tester.bestWithin(budgetNow())?.selection ?? gains.anchor;
  const others = (free: (Decision | undefined)[], from: Selection) =>
    optionsUnder(
      majors.filter((branch) => !free.includes(branch)),
      from,
    );

  yield* ask([], PATIENCE.first);
  // With most of the major branches held still, the gains are nearly exact.
  const affordable = tester.listPriceOf(gains.anchor) <= budgetNow() ? gains.anchor : undefined;
  yield* ask(others([], gains.anchor), PATIENCE.later);
  for (const branch of majors) yield* ask(others([branch], gains.anchor), 3 * PATIENCE.later, affordable);
  for (const [at, first] of majors.entries())
    for (const second of majors.slice(at + 1)) yield* ask(others([first, second], leader()), PATIENCE.later, leader());

  for (const option of yield* challengers(proposer, proposer.within(budgetNow()), leader(), majors)) {
    const held = others([branchOf(option)], leader());
    yield* ask([option, ...held], PATIENCE.later);
    yield* ask([option], PATIENCE.later);
  }
  for (let count = 0; count < NEXT_BEST; count++) {
    const request = { forced: others([], leader()), patience: PATIENCE.later, mustBeNew: true };
    yield* proposer.propose(proposer.within(budgetNow()), request);
    yield* afterEach();
  }
}
