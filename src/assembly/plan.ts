import type { Change, Choice } from './changes.ts';
import { isChosen, sideEffectsOf } from './effects.ts';
import { Levers, otherChoices } from './moves.ts';
import { parentPath } from './paths.ts';
import type { Finding } from './rules.ts';
import type { Snapshot } from './snapshot.ts';
import { pairOf, Trial } from './trial.ts';

export interface Plan {
  /** The further changes. */
  readonly changes: readonly Change[];
  /** What was asked for and the further changes, ready for `apply`. */
  readonly steps: readonly Change[];
  /** How much all the steps add to the price. */
  readonly priceDelta: number;
  /** How many of the user's own choices the steps replace or set aside. */
  readonly overridden: number;
}

export interface PlanSearch {
  /** `fits`: nothing else must change. `none`: no changes would do. `gave-up`: the search ran out before it knew. */
  readonly status: 'fits' | 'found' | 'none' | 'gave-up';
  /** Up to three with equally few changes, the best first. */
  readonly plans: readonly Plan[];
}

export interface PlanOptions {
  /** The paths that change together with one, itself among them. They count as one change. */
  together?: (path: string, snapshot: Snapshot) => readonly string[];
  /** How many builds the search may try. */
  budget?: number;
}

const DEFAULT_BUDGET = 3000;
const ALTERNATIVES = 3;

/**
 * Breadth first, so the first plans found are the shortest. A rule can come out otherwise only if something that it
 * read changes. So each step takes one obstacle and tries just the slots that bear on it, and no plan is missed.
 */
class Search {
  readonly #base: Snapshot;
  readonly #asked: readonly Change[];
  readonly #options: PlanOptions;
  readonly #toClear: Finding | undefined;
  readonly #levers: Levers;

  constructor(base: Snapshot, asked: readonly Change[], options: PlanOptions, toClear?: Finding) {
    this.#base = base;
    this.#asked = asked;
    this.#options = options;
    this.#toClear = toClear;
    this.#levers = new Levers(base.edition);
  }

  run(): PlanSearch {
    let budget = this.#options.budget ?? DEFAULT_BUDGET;
    let level: (readonly Change[])[] = [[]];
    while (level.length > 0) {
      const plans: Plan[] = [];
      const next = new Map<string, readonly Change[]>();
      for (const changes of level) {
        if (budget-- <= 0) break;
        const trial = new Trial(this.#base, [...this.#asked, ...changes]);
        const obstacles = this.#obstacles(trial);
        if (obstacles.length === 0) plans.push(this.#planOf(trial, changes));
        else if (plans.length === 0 && next.size <= budget) {
          for (const move of this.#moves(trial, obstacles)) {
            const longer = [...changes, ...move];
            next.set(JSON.stringify(longer.map(({ path, part }) => JSON.stringify([path, part])).toSorted()), longer);
          }
        }
      }
      if (plans[0]?.changes.length === 0) return { status: 'fits', plans: [] };
      if (plans.length > 0) {
        plans.sort((first, second) => first.overridden - second.overridden || first.priceDelta - second.priceDelta);
        return { status: 'found', plans: plans.slice(0, ALTERNATIVES) };
      }
      if (budget < 0) return { status: 'gave-up', plans: [] };
      level = [...next.values()];
    }
    return { status: 'none', plans: [] };
  }

  /** For each thing that is still in the way, what it read. */
  #obstacles(trial: Trial): string[][] {
    const misfits = trial.misfits.map(({ path, code }) => (code === 'unknown-part' ? [] : [`/${parentPath(path)}`]));
    if (misfits.length > 0) return misfits;
    const report = this.#toClear && trial.result.at(this.#toClear.path);
    const goal = this.#toClear && pairOf(this.#toClear);
    const uncleared = report
      ? trial.result.checksAt(report).filter((check) => check.severity && pairOf(check) === goal)
      : [];
    return [...trial.blockers, ...uncleared].map(({ path, reads }) => [`/${path}`, ...reads]);
  }

  /** The ways on from the obstacle that has the fewest slots bearing on it. */
  #moves({ result, changes }: Trial, obstacles: string[][]): Change[][] {
    const settled = new Set(changes.map(({ path }) => path));
    const levers = obstacles
      .map((reads) => this.#levers.on(reads, result).filter(({ path }) => !settled.has(path)))
      .reduce((fewest, other) => (other.length < fewest.length ? other : fewest));
    return levers.flatMap((report) => {
      const paths = (this.#options.together?.(report.path, result) ?? [report.path]).filter(
        (path) => !settled.has(path),
      );
      return otherChoices(report, result).map((part: Choice) => paths.map((path) => ({ path, part })));
    });
  }

  #planOf(trial: Trial, changes: readonly Change[]): Plan {
    const setAside = sideEffectsOf(trial).filter(({ kind }) => kind === 'falls-back' || kind === 'dormant');
    const replaced = changes.filter(({ path }) => isChosen(this.#base.at(path)));
    const priceDelta = trial.result.price - this.#base.price;
    return { changes, steps: trial.changes, priceDelta, overridden: replaced.length + setAside.length };
  }
}

/** The fewest further changes with which the asked ones would be accepted. */
export function planFor(base: Snapshot, asked: readonly Change[], options: PlanOptions = {}): PlanSearch {
  return new Search(base, asked, options).run();
}

/** The fewest changes of parts that clear a rule's finding and block nothing. */
export function planToClear(base: Snapshot, finding: Finding, options: PlanOptions = {}): PlanSearch {
  return new Search(base, [], options, finding).run();
}
