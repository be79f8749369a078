import type { PlanSearch } from './changes.ts';
import { byFixCost } from './plan-costs.ts';
import type { Check, Finding } from './rules.ts';
import { Search, type PlanOptions } from './search.ts';
import { finish, type Sliced } from './slices.ts';
import { slidersReadBy, smallestMove, tunedTo, type Tuning } from './sliders.ts';
import type { Snapshot } from './snapshot.ts';
import { pairOf, Trial } from './trial.ts';
import { broughtBy } from './verdict.ts';

/** The ways to clear a finding: by moving one slider, and by changing parts. */
export interface Fix extends PlanSearch {
  readonly tuning: Tuning | undefined;
}

/**
 * Finds the smallest move of one slider that clears a check, and that brings no finding and makes none worse. If the
 * slider can also clear the other faults of that part which read it, the move goes that far.
 */
function* tuningFor(base: Snapshot, check: Check): Sliced<Tuning | undefined> {
  const clears = (checks: readonly Check[]) => (moved: Tuning) => {
    const { evaluator } = tunedTo(base, moved);
    if (checks.some((other) => other.again(evaluator).severity)) return false;
    return broughtBy(new Trial(base, [{ variable: moved.variable.name, value: moved.value }])).length === 0;
  };
  const others = base.checks.filter(
    (other) =>
      other !== check && other.path === check.path && (other.severity === 'block' || other.severity === 'caution'),
  );
  for (const slider of slidersReadBy(check, base)) {
    const related = others.filter(({ reads }) => reads.has(`$${slider.variable.name}`));
    const whole = related.length > 0 ? yield* smallestMove(slider, clears([check, ...related])) : undefined;
    const cure = whole ?? (yield* smallestMove(slider, clears([check])));
    if (cure) return cure;
  }
  return undefined;
}

/** Searches for a slider's move, and for the fewest changes of parts, that clear a finding without causing a block. */
export function* searchFix(base: Snapshot, finding: Finding, options?: PlanOptions): Sliced<Fix> {
  if (finding.rule === 'unused-choice') {
    const steps = [{ path: finding.path, part: null }];
    const reasons = [{ steps, message: finding.message }];
    const plan = { changes: steps, steps, reasons, adds: [], priceDelta: 0, overridden: 0 };
    return { status: 'found', plans: [plan], tuning: undefined };
  }
  const check = base.checks.find((other) => other.severity && pairOf(other) === pairOf(finding));
  if (!check) return { status: 'none', plans: [], tuning: undefined };
  const goal = { ...options, asked: [], clears: [finding], changesParts: true, movesSliders: false, byCost: byFixCost };
  return { ...(yield* new Search(base, goal).run()), tuning: yield* tuningFor(base, check) };
}

/** Runs `searchFix` to its end. */
export function fixFor(base: Snapshot, finding: Finding, options?: PlanOptions): Fix {
  return finish(searchFix(base, finding, options));
}
