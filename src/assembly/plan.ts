import { cached } from '../catalog/indexes.ts';
import type { Change, Choice, Plan, PlanSearch } from './changes.ts';
import { isChosen, sideEffectsOf } from './effects.ts';
import { RelevantSlots, otherChoices } from './moves.ts';
import { parentPath } from './paths.ts';
import type { Check, Finding } from './rules.ts';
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

const DEFAULT_BUDGET = 3000;
/** Limits the memory of a search. Once this many attempts are queued, no more are added. */
const MOST_WAITING = 20_000;
const ALTERNATIVES = 3;

/** A misfit or a failing check that a plan must still clear. */
interface Obstacle {
  readonly reads: readonly string[];
  /** Absent for a choice that cannot be built at all. */
  readonly check?: Check;
}

interface Attempt {
  readonly changes: readonly Change[];
  /** A key for each move that led to these changes, sorted. */
  readonly moves: readonly string[];
  /** How many of the user's choices the changes replace. It is a lower bound for the plan's `overridden`. */
  readonly replaced: number;
  /** The check that the last of the changes was meant to clear. */
  readonly aim?: Check;
}

function obstacleOf(check: Check): Obstacle {
  return { reads: [`/${check.path}`, ...check.reads], check };
}

function byCost(first: Plan, second: Plan): number {
  const costOf = ({ priceDelta }: Plan) => priceDelta ?? Number.MAX_VALUE;
  return first.overridden - second.overridden || costOf(first) - costOf(second);
}

/**
 * Searches breadth first, so the first plans found are the shortest. A rule's result changes only if something that it
 * read changes, so each step takes one obstacle and tries only the slots that affect it, without missing any plan. The
 * search stays on one obstacle until it is cleared, so an unsolvable one is not retried for each fix of the others.
 */
class Search {
  readonly #base: Snapshot;
  readonly #asked: readonly Change[];
  readonly #options: PlanOptions;
  readonly #toClear: Finding | undefined;
  readonly #relevantSlots: RelevantSlots;
  /** Caches the alternatives for each report. Attempts share the reports that they do not change. */
  readonly #choices = new Map<SlotReport, Choice[]>();

  constructor(base: Snapshot, asked: readonly Change[], options: PlanOptions, toClear?: Finding) {
    this.#base = base;
    this.#asked = asked;
    this.#options = options;
    this.#toClear = toClear;
    this.#relevantSlots = new RelevantSlots(base.index);
  }

  run(): PlanSearch {
    let budget = this.#options.budget ?? DEFAULT_BUDGET;
    let isComplete = true;
    /** First moves that cannot be continued. No plan contains one, whatever else it changes. */
    const deadEnds = new Set<string>();
    let level: Attempt[] = [{ changes: [], moves: [], replaced: 0 }];
    while (level.length > 0) {
      let plans: Plan[] = [];
      const next = new Map<string, Attempt>();
      for (const attempt of level) {
        if (attempt.replaced > (plans[ALTERNATIVES - 1]?.overridden ?? Infinity)) break;
        if (attempt.moves.some((move) => deadEnds.has(move))) continue;
        if (budget-- <= 0) break;
        const trial = new Trial(this.#base, [...this.#asked, ...attempt.changes]);
        const obstacles = this.#obstacles(trial, attempt.aim);
        if (obstacles.length === 0)
          plans = [...plans, this.#planOf(trial, attempt)].toSorted(byCost).slice(0, ALTERNATIVES);
        if (plans.length > 0) continue;
        isComplete &&= next.size <= MOST_WAITING;
        if (!isComplete) continue;
        const ways = this.#nextAttempts(trial, attempt, obstacles);
        for (const way of ways) next.set(way.moves.join(), way);
        if (ways.length === 0 && attempt.moves.length === 1) deadEnds.add(attempt.moves.join());
      }
      if (plans[0]?.changes.length === 0) return { status: 'fits', plans: [] };
      if (plans.length > 0) return { status: 'found', plans };
      level = budget < 0 ? [] : [...next.values()].toSorted((first, second) => first.replaced - second.replaced);
    }
    return { status: isComplete && budget >= 0 ? 'none' : 'gave-up', plans: [] };
  }

  #obstacles(trial: Trial, aim: Check | undefined): Obstacle[] {
    const { misfits, result } = trial;
    if (misfits.length > 0)
      return misfits.map(({ path, code }) => ({ reads: code === 'unknown-part' ? [] : [`/${parentPath(path)}`] }));
    const failing = (goal: Pick<Check, 'rule' | 'path'> | undefined) => {
      const report = goal && result.at(goal.path);
      return report ? result.checksAt(report, (rule) => rule === goal.rule).filter(({ severity }) => severity) : [];
    };
    const missed = failing(aim).filter(({ severity }) => severity === aim?.severity);
    return (missed.length > 0 ? missed : [...trial.blockers, ...failing(this.#toClear)]).map(obstacleOf);
  }

  /** Extends an attempt by one change, aimed at the obstacle that the fewest slots affect. */
  #nextAttempts(
    { result, changes: steps }: Trial,
    { changes, moves, replaced }: Attempt,
    obstacles: Obstacle[],
  ): Attempt[] {
    const settled = new Set(steps.map(({ path }) => path));
    const { aim, relevantSlots } = obstacles
      .map(({ reads, check }) => ({
        aim: check,
        relevantSlots: this.#relevantSlots.on(reads, result).filter(({ path }) => !settled.has(path)),
      }))
      .reduce((fewest, other) => (other.relevantSlots.length < fewest.relevantSlots.length ? other : fewest));
    return relevantSlots.flatMap((report) => {
      const group = this.#options.together?.(report.path, result) ?? [report.path];
      const paths = group.filter((path) => !settled.has(path));
      const own = paths.filter((path) => isChosen(this.#base.at(path))).length;
      const name = JSON.stringify(paths.toSorted());
      return cached(this.#choices, report, () => otherChoices(report, result)).map((part) => ({
        changes: [...changes, ...paths.map((path) => ({ path, part }))],
        moves: [...moves, name + JSON.stringify(part)].toSorted(),
        replaced: replaced + own,
        aim,
      }));
    });
  }

  #planOf(trial: Trial, { changes, replaced }: Attempt): Plan {
    const setAside = sideEffectsOf(trial).filter(({ kind }) => kind === 'falls-back' || kind === 'dormant');
    const priceDelta = priceBetween(this.#base, trial.result);
    return { changes, steps: trial.changes, priceDelta, overridden: replaced + setAside.length };
  }
}

/** Searches for the fewest further changes that would let the requested ones be accepted. */
export function planFor(base: Snapshot, asked: readonly Change[], options: PlanOptions = {}): PlanSearch {
  return new Search(base, asked, options).run();
}

/** Searches for the fewest changes of parts that clear a rule's finding without causing a block. */
export function planToClear(base: Snapshot, finding: Finding, options: PlanOptions = {}): PlanSearch {
  return new Search(base, [], options, finding).run();
}
