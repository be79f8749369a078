import { cached } from '../catalog/indexes.ts';
import { setsVariable, type Change, type Choice, type Plan, type PlanSearch, type Step } from './changes.ts';
import { isChosen, sideEffectsOf } from './effects.ts';
import { MANY_CHOICES, otherChoices, relevantSlots } from './moves.ts';
import { failing, obstacleOf, obstacleOfMisfit, sizesThatClear, type Obstacle } from './obstacles.ts';
import { findingsAddedBy, type Cost } from './plan-costs.ts';
import type { Check, Finding } from './rules.ts';
import { shortlist } from './shortlist.ts';
import type { Sliced } from './slices.ts';
import { slidersReadBy, smallestMove, tunedTo, type Tuning } from './sliders.ts';
import type { Snapshot } from './snapshot.ts';
import { priceBetween } from './totals.ts';
import type { SlotReport } from './tree.ts';
import { Trial } from './trial.ts';

export interface PlanOptions {
  /** Returns the paths that change together with `path`, including itself. They count as one change. */
  together?: (path: string, snapshot: Snapshot) => readonly string[];
  /** How many builds the search may try. */
  budget?: number;
}

/** What a search must achieve, and by what means. It never accepts a new block. */
export interface Goal extends PlanOptions {
  readonly asked: readonly Step[];
  /** Findings that must be gone too. */
  readonly clears: readonly Pick<Finding, 'rule' | 'path'>[];
  readonly changesParts: boolean;
  readonly movesSliders: boolean;
  readonly byCost: (first: Cost, second: Cost) => number;
}

export const ALTERNATIVES = 3;
const DEFAULT_BUDGET = 3000;
/** The sieve's trials check single rules, so this many cost about as much as one try of the search. */
const TRIALS_IN_TRY = 3;
/** Limits the memory of a search. Once this many attempts are queued, no more are added. */
const MOST_WAITING = 20_000;
/** Once there is a plan, this many long shots are tried for a better one. */
const MOST_LONG_SHOTS = 150;

/** A change of slots that go together, or of one slider. */
interface Move {
  readonly key: string;
  readonly steps: readonly Step[];
  /** What the move is meant to clear. */
  readonly aim: Obstacle;
  /** How many of the user's choices it replaces. */
  readonly replaced: number;
  /** Whether it keeps the part, in another size. */
  readonly isResize?: boolean;
}

interface Attempt {
  readonly moves: readonly Move[];
  /** How many of the user's choices the moves replace. It is a lower bound for the plan's `overridden`. */
  readonly replaced: number;
  /** Whether the move before the last failed to clear its aim. Most such moves do not help at all. */
  readonly isLongShot: boolean;
}

function stepsOf({ moves }: Attempt): Step[] {
  return moves.flatMap(({ steps }) => steps);
}

function changesOf(attempt: Attempt): Change[] {
  return stepsOf(attempt).filter((step): step is Change => !setsVariable(step));
}

/**
 * Adds the best plan that resizes a part. There are sizes without end, so it competes only with the plans for the same
 * slots, and never crowds out a cure of another kind.
 */
function withResizing(plans: Plan[], resizing: Plan, byCost: Goal['byCost']): Plan[] {
  const slotsOf = ({ changes }: Plan) =>
    changes
      .map(({ path }) => path)
      .toSorted()
      .join();
  const all = [...plans, resizing].toSorted(byCost);
  const spare = all.length > ALTERNATIVES && all.findLast((plan) => slotsOf(plan) === slotsOf(resizing));
  return all.filter((plan) => plan !== spare);
}

function byPromise(first: Attempt, second: Attempt): number {
  return Number(first.isLongShot) - Number(second.isLongShot) || first.replaced - second.replaced;
}

/**
 * Searches breadth first, so the first plans found are the shortest. A rule's result changes only if something that it
 * read changes, so each step takes one obstacle and tries only the slots and sliders that affect it. The search stays
 * on one obstacle until it is cleared, so an unsolvable one is not retried for each fix of the others.
 */
export class Search {
  readonly #base: Snapshot;
  readonly #goal: Goal;
  /** Caches the alternatives for each report. Attempts share the reports that they do not change. */
  readonly #choices = new Map<SlotReport, Choice[]>();
  /** The kinds that it would have tried, but that are not loaded. */
  readonly #lacks = new Set<string>();
  #budget: number;
  /** Whether it has left out a part that might have led to a plan. */
  #hasSkipped = false;

  constructor(base: Snapshot, goal: Goal) {
    this.#base = base;
    this.#goal = goal;
    this.#budget = goal.budget ?? DEFAULT_BUDGET;
  }

  *run(): Sliced<PlanSearch> {
    const { asked, byCost } = this.#goal;
    let longShots = MOST_LONG_SHOTS;
    let isComplete = true;
    /** First moves that cannot be continued. No plan contains one, whatever else it changes. */
    const deadEnds = new Set<string>();
    let level: Attempt[] = [{ moves: [], replaced: 0, isLongShot: false }];
    while (level.length > 0) {
      let plans: Plan[] = [];
      let resizing: Plan | undefined;
      const next = new Map<string, Attempt>();
      for (const attempt of level) {
        yield;
        if (attempt.moves.some(({ key }) => deadEnds.has(key))) continue;
        if (!this.#mayBeat(plans[ALTERNATIVES - 1], attempt)) continue;
        if ((plans.length > 0 || resizing) && attempt.isLongShot && longShots-- <= 0) break;
        if (this.#budget-- <= 0) break;
        const trial = new Trial(this.#base, [...asked, ...stepsOf(attempt)]);
        const { obstacles, hasMissed } = this.#obstacles(trial, attempt.moves.at(-1)?.aim.check);
        const [first, second] = attempt.moves;
        if (obstacles.length === 0 && !first) return { status: 'fits', plans: [] };
        const plan = obstacles.length === 0 && this.#planOf(trial, attempt);
        if (plan && !attempt.moves.some(({ isResize }) => isResize))
          plans = [...plans, plan].toSorted(byCost).slice(0, ALTERNATIVES);
        else if (plan && (!resizing || byCost(plan, resizing) < 0)) resizing = plan;
        if (plans.length > 0 || resizing) continue;
        isComplete &&= next.size <= MOST_WAITING;
        if (!isComplete) continue;
        const ways = yield* this.#nextMoves(trial, obstacles, !second && !hasMissed);
        for (const way of ways) {
          const moves = [...attempt.moves, way];
          const name = moves.map(({ key }) => key).toSorted();
          const replaced = attempt.replaced + way.replaced;
          if (!next.has(name.join()) || !hasMissed) next.set(name.join(), { moves, replaced, isLongShot: hasMissed });
        }
        if (ways.length === 0 && first && !second) deadEnds.add(first.key);
      }
      if (resizing) plans = withResizing(plans, resizing, byCost);
      if (plans.length > 0) return { status: 'found', plans };
      level = this.#budget < 0 ? [] : [...next.values()].toSorted(byPromise);
    }
    if (this.#lacks.size > 0) return { status: 'gave-up', plans: [], lacks: [...this.#lacks] };
    return { status: isComplete && this.#budget >= 0 && !this.#hasSkipped ? 'none' : 'gave-up', plans: [] };
  }

  /** Tells whether an attempt, at its very best, would be offered before a plan. */
  #mayBeat(plan: Plan | undefined, attempt: Attempt): boolean {
    if (!plan) return true;
    const best = { changes: changesOf(attempt), adds: [], overridden: attempt.replaced, priceDelta: -Infinity };
    return this.#goal.byCost(best, plan) < 0;
  }

  #obstacles(trial: Trial, aim: Check | undefined): { obstacles: Obstacle[]; hasMissed: boolean } {
    const { misfits, result } = trial;
    if (misfits.length > 0) {
      return { obstacles: misfits.map(obstacleOfMisfit), hasMissed: false };
    }
    const missed = failing(aim, result).filter(({ severity }) => severity === aim?.severity);
    if (missed.length > 0) return { obstacles: missed.map(obstacleOf), hasMissed: true };
    const left = this.#goal.clears.flatMap((finding) => failing(finding, result));
    return { obstacles: [...trial.blockers, ...left].map(obstacleOf), hasMissed: false };
  }

  /** Lists the moves that could clear the obstacle that the fewest slots affect. Finding a size takes many tries. */
  *#nextMoves(trial: Trial, obstacles: Obstacle[], triesSizes: boolean): Sliced<Move[]> {
    const { changesParts, movesSliders } = this.#goal;
    const { result } = trial;
    const settled = new Set(trial.changes.map(({ path }) => path));
    const slotsFor = ({ reads }: Obstacle) =>
      changesParts ? relevantSlots(reads, result).filter(({ path }) => !settled.has(path)) : [];
    const { aim, slots } = obstacles
      .map((obstacle) => ({ aim: obstacle, slots: slotsFor(obstacle) }))
      .reduce((fewest, other) => (other.slots.length < fewest.slots.length ? other : fewest));
    const moves = movesSliders ? yield* this.#sliderMoves(trial, aim, obstacles) : [];
    for (const report of slots) {
      const group = this.#goal.together?.(report.path, result) ?? [report.path];
      const paths = group.filter((path) => !settled.has(path));
      const replaced = paths.filter((path) => isChosen(this.#base.at(path))).length;
      const name = JSON.stringify(paths.toSorted());
      const moveTo = (part: Choice): Move => ({
        key: name + JSON.stringify(part),
        steps: paths.map((path) => ({ path, part })),
        aim,
        replaced,
      });
      for (const size of triesSizes ? yield* sizesThatClear(aim, paths, report, result) : [])
        moves.push({ ...moveTo(size), isResize: true });
      for (const part of yield* this.#choicesFor(aim, paths, report, result)) moves.push(moveTo(part));
      yield;
    }
    return moves;
  }

  *#choicesFor(aim: Obstacle, paths: string[], report: SlotReport, snapshot: Snapshot): Sliced<Choice[]> {
    const { index } = snapshot;
    for (const kind of index.lackedKinds(report.slot)) this.#lacks.add(kind);
    if (index.offeredFor(report.slot).length <= MANY_CHOICES)
      return cached(this.#choices, report, () => otherChoices(report, snapshot));
    const { choices, isWhole, cost } = yield* shortlist(aim, paths, report, snapshot);
    this.#budget -= cost / TRIALS_IN_TRY;
    this.#hasSkipped ||= !isWhole;
    return choices;
  }

  /** A slider moves once in a plan, so it goes far enough to clear the aim's rule at every slot that reads it. */
  *#sliderMoves({ result, variableChanges }: Trial, aim: Obstacle, obstacles: Obstacle[]): Sliced<Move[]> {
    const moves: Move[] = [];
    for (const slider of aim.check ? slidersReadBy(aim.check, result) : []) {
      const { name } = slider.variable;
      if (variableChanges.some(({ variable }) => variable === name)) continue;
      const checks = obstacles.flatMap(({ check }) =>
        check && check.rule === aim.check?.rule && check.reads.has(`$${name}`) ? [check] : [],
      );
      const isCure = (moved: Tuning) => {
        const { evaluator } = tunedTo(result, moved);
        return checks.every((check) => !check.again(evaluator).severity);
      };
      const cure = yield* smallestMove(slider, isCure);
      const step = cure && { variable: name, value: cure.value };
      if (step) moves.push({ key: JSON.stringify(step), steps: [step], aim, replaced: 0 });
    }
    return moves;
  }

  #planOf(trial: Trial, attempt: Attempt): Plan {
    const setAside = sideEffectsOf(trial).filter(({ kind }) => kind === 'falls-back' || kind === 'dormant');
    return {
      changes: changesOf(attempt),
      steps: trial.steps,
      reasons: attempt.moves.map(({ steps, aim }) => ({ steps, message: aim.message() ?? 'The other parts need it' })),
      adds: findingsAddedBy(trial),
      priceDelta: priceBetween(this.#base, trial.result),
      overridden: attempt.replaced + setAside.length,
    };
  }
}
