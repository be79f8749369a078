import type { RangeVariable } from '../catalog/schema.ts';
import { withEntries } from './build.ts';
import { planToClear, type PlanOptions } from './plan.ts';
import type { PlanSearch } from './changes.ts';
import type { Check, Finding } from './rules.ts';
import type { Snapshot } from './snapshot.ts';
import { pairOf } from './trial.ts';

export interface Tuning {
  readonly variable: RangeVariable;
  readonly value: number;
}

/** The ways to clear a finding: by moving one slider, and by changing parts. */
export interface Fix extends PlanSearch {
  readonly tuning: Tuning | undefined;
}

const MOST_STOPS = 200;

/** Lists the values that a slider can take, the nearest to `value` first. */
function stopsNear(variable: RangeVariable, value: number): number[] {
  const low = Math.min(variable.min, variable.max);
  const span = Math.abs(variable.max - variable.min);
  const step = Math.max(variable.step ?? span / 100, span / MOST_STOPS) || 1;
  const stops = Array.from({ length: Math.floor(span / step + 1e-9) + 1 }, (_, at) =>
    Number((low + at * step).toPrecision(12)),
  );
  return stops.toSorted((first, second) => Math.abs(first - value) - Math.abs(second - value));
}

/** Finds the smallest move of one slider that clears a check without causing another block or caution. */
function tuningFor(base: Snapshot, check: Check): Tuning | undefined {
  const clears = (name: string, value: number) => {
    const tuned = base.with({ ...base.build, vars: withEntries(base.build.vars, [[name, value]]) });
    if (check.again(tuned.evaluator).severity) return false;
    const isQuiet = ({ severity }: Check) => !severity || severity === 'note';
    return [...base.checksDisturbedBy(tuned)].filter(isQuiet).every((other) => isQuiet(other.again(tuned.evaluator)));
  };
  for (const [name, { variable, value: now }] of base.settings) {
    if (!check.reads.has(`$${name}`) || !('min' in variable) || typeof now !== 'number') continue;
    const value = stopsNear(variable, now).find((stop) => clears(name, stop));
    if (value !== undefined) return { variable, value };
  }
  return undefined;
}

export function fixFor(base: Snapshot, finding: Finding, options?: PlanOptions): Fix {
  if (finding.rule === 'unused-choice') {
    const forget = [{ path: finding.path, part: null }];
    return {
      status: 'found',
      plans: [{ changes: forget, steps: forget, priceDelta: 0, overridden: 0 }],
      tuning: undefined,
    };
  }
  const check = base.checks.find((other) => other.severity && pairOf(other) === pairOf(finding));
  if (!check) return { status: 'none', plans: [], tuning: undefined };
  return { ...planToClear(base, finding, options), tuning: tuningFor(base, check) };
}
