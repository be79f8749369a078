/** The search for one build: the best within a budget, or the cheapest that reaches a figure. */
import type { Sliced } from '../assembly/slices.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { Aim } from './aim.ts';
import { improve } from './improve.ts';
import { candidateOf, explained, tidied, type Candidate, type Explained } from './outcome.ts';
import { countBuilds, prove, sizeOfProof } from './proof.ts';
import type { Job } from './run.ts';
import { assertOption, testerFor, type SearchOptions } from './setup.ts';
import type { Omission } from './space.ts';
import type { Tester } from './tester.ts';

export interface BestBuildOptions extends SearchOptions {
  /** The most that the build may cost. */
  budget?: number;
  /** Asks for the cheapest build whose figure is this or better. */
  target?: number;
}

/** Why a result is not proved best. All but the first two mean that it is best among what the search could try. */
export type Doubt = 'cancelled' | 'effort' | Omission;

interface Report {
  /** Says in a sentence or two what was found, and whether it is proved. */
  readonly message: string;
  /** Whether no build does better, or for a search that found none, whether none exists. */
  readonly proved: boolean;
  /** It is empty if the result is proved. */
  readonly doubts: readonly Doubt[];
  /** The kinds whose parts were not tried, because their chunks are not loaded. */
  readonly lacks: readonly string[];
  /** How many builds were resolved. */
  readonly evaluations: number;
}

interface Failure {
  /** `no-build` means that no legal build has the figure at all. */
  readonly status: 'over-budget' | 'out-of-reach' | 'no-build';
  readonly steps: readonly [];
  readonly changes: readonly [];
  readonly cautions: readonly [];
  readonly value?: undefined;
  readonly price?: undefined;
  /** The cheapest build if none is within the budget, or the best if none reaches the target. */
  readonly nearest?: Explained;
}

export type BestBuild = Report & ((Explained & { readonly status: 'found'; readonly nearest?: undefined }) | Failure);

/** A proof is tried if it has at most this many builds for each one that may be resolved. Bounds exclude most. */
const PROOF_ODDS = 50;

function* search(aim: Aim): Sliced<boolean> {
  const { tester } = aim;
  const { effort } = tester;
  const isWhole = [...tester.space.omissions].every((omission) => omission === 'chunks' || omission === 'nesting');
  tester.judge(tester.space.current);
  if (isWhole && countBuilds(tester) < effort) return yield* prove(aim);
  if (tester.space.omissions.has('many-parts')) {
    // Going through samples proves nothing, so it is done only if they have stayed small.
    yield* improve(aim);
    return sizeOfProof(tester) <= tester.left && (yield* prove(aim));
  }
  const mayProve = sizeOfProof(tester) <= PROOF_ODDS * effort;
  tester.reserve = mayProve ? effort / 3 : 0;
  yield* improve(aim);
  tester.reserve = 0;
  return mayProve && (yield* prove(aim));
}

function messageOf(result: Pick<BestBuild, 'status' | 'doubts'>, near: Candidate | undefined, aim: Aim): string {
  const { index } = aim.tester.space.start;
  const money = new Intl.NumberFormat('en-US', { style: 'currency', currency: index.source.currency ?? 'USD' });
  const figure = (value = NaN) => Number(value.toPrecision(6));
  const isProved = result.doubts.length === 0;
  const none = isProved ? 'There is no' : 'The search found no';
  const price = money.format(near?.price ?? 0);
  switch (result.status) {
    case 'found':
      return `This build gives ${figure(near?.value)} for ${price}. It is ${isProved ? 'proved best' : 'the best that the search found, and is not proved best'}.`;
    case 'over-budget':
      return `${none} build within ${money.format(aim.budget)}. The cheapest costs ${price}.`;
    case 'out-of-reach':
      return `${none} build that reaches ${figure((aim.target ?? 0) * aim.tester.goal.sign)}${aim.budget < Infinity ? ` within ${money.format(aim.budget)}` : ''}. The best gives ${figure(near?.value)}, for ${price}.`;
    case 'no-build':
      return `${none} legal build that has this figure.`;
  }
}

function resultOf(aim: Aim, isExhausted: boolean): BestBuild {
  const { tester, answer, leader } = aim;
  const { omissions, lacks } = tester.space;
  const stop: Doubt[] = isExhausted ? [] : [tester.isCancelled ? 'cancelled' : 'effort'];
  const doubts = [...stop, ...omissions];
  const best = leader && explained(tester, tidied(aim, leader));
  const report = { proved: doubts.length === 0, doubts, lacks: [...lacks], evaluations: Math.ceil(tester.evaluations) };
  if (answer && best)
    return { status: 'found', ...best, ...report, message: messageOf({ status: 'found', doubts }, best, aim) };
  const status = !leader ? 'no-build' : leader.price > aim.budget ? 'over-budget' : 'out-of-reach';
  const message = messageOf({ status, doubts }, best, aim);
  return { status, steps: [], changes: [], cautions: [], ...(best && { nearest: best }), ...report, message };
}

export function bestBuildJob(start: Snapshot, options: BestBuildOptions): Job<BestBuild, Candidate | undefined> {
  const { budget = Infinity, target } = options;
  assertOption(typeof budget === 'number' && !Number.isNaN(budget), 'budget', budget, 'a number');
  assertOption(target === undefined || Number.isFinite(target), 'target', target, 'a number');
  const aimFor = (tester: Tester) =>
    new Aim(tester, budget, target === undefined ? undefined : tester.goal.sign * target);
  let aim = aimFor(testerFor(start, options));
  function* work(): Sliced<BestBuild> {
    const isExhausted = yield* search(aim);
    const isStuck = !aim.leader && !aim.tester.isCancelled && start.checks.some(({ severity }) => severity === 'block');
    if (!isStuck) return resultOf(aim, isExhausted);
    // Nothing clears the blocks that the build came with, so it may keep them, as it would through any edit.
    const { evaluations } = aim.tester;
    aim = aimFor(testerFor(start, options, true));
    const result = resultOf(aim, yield* search(aim));
    return { ...result, evaluations: result.evaluations + Math.ceil(evaluations) };
  }
  return { work: work(), tester: () => aim.tester, best: () => aim.answer && candidateOf(aim.tester, aim.answer) };
}
