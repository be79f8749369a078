import type { PlanSearch, Step } from './changes.ts';
import { byPlanCost } from './plan-costs.ts';
import { ALTERNATIVES, Search, type Goal, type PlanOptions } from './search.ts';
import { finish, type Sliced } from './slices.ts';
import type { Snapshot } from './snapshot.ts';

/**
 * Searches for the fewest further changes that would let the requested ones be accepted, and that clear the findings in
 * `clears`. A plan that only moves sliders is free, so it comes first even if it is longer.
 */
export function* searchPlans(
  base: Snapshot,
  asked: readonly Step[],
  options: PlanOptions = {},
  clears: Goal['clears'] = [],
): Sliced<PlanSearch> {
  const goal = { ...options, asked, clears, movesSliders: true, byCost: byPlanCost };
  const free = yield* new Search(base, { ...goal, changesParts: false }).run();
  if (free.status === 'fits') return free;
  const any = yield* new Search(base, { ...goal, changesParts: true }).run();
  if (free.status !== 'found') return any;
  const withParts = any.plans.filter(({ changes }) => changes.length > 0);
  // The last place is kept for a change of parts, for the user who wants the sliders as they are.
  return { status: 'found', plans: [...free.plans.slice(0, ALTERNATIVES - 1), ...withParts].slice(0, ALTERNATIVES) };
}

/** Runs `searchPlans` to its end. */
export function planFor(base: Snapshot, asked: readonly Step[], options?: PlanOptions): PlanSearch {
  return finish(searchPlans(base, asked, options));
}
