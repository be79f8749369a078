/** What a plan costs the user, and the order in which plans are offered. */
import type { Plan } from './changes.ts';
import { byGravity } from './findings.ts';
import { findingsOf, type Finding, type FindingSeverity } from './rules.ts';
import { pairOf, type Trial } from './trial.ts';
import { broughtBy } from './verdict.ts';

export type Cost = Pick<Plan, 'changes' | 'adds' | 'overridden' | 'priceDelta'>;

/** Lists the findings that a trial brings or makes worse, the gravest first. */
export function findingsAddedBy(trial: Trial): Finding[] {
  const { base, result } = trial;
  const brought = findingsOf(broughtBy(trial));
  // The engine's own findings, such as a missing default, come from no check.
  const known = new Set([...base.findings, ...brought].map(pairOf));
  const others = result.findings.filter((finding) => !known.has(pairOf(finding)));
  return [...brought, ...others].toSorted(byGravity(result.index));
}

function added({ adds }: Cost, severity: FindingSeverity): number {
  return adds.filter((finding) => finding.severity === severity).length;
}

/** A plan whose price is not known counts as the dearest. */
function priceOf({ priceDelta }: Cost): number {
  return priceDelta ?? Number.MAX_VALUE;
}

/** Compares by the first of the measures that differs. */
function orderBy(measuresOf: (cost: Cost) => number[]): (first: Cost, second: Cost) => number {
  return (first, second) => {
    const others = measuresOf(second);
    return (
      measuresOf(first)
        .map((measure, at) => measure - (others[at] ?? 0))
        .find(Boolean) ?? 0
    );
  };
}

/** A plan that only moves sliders is free, so it comes first. One that is known to fit comes before a cheaper one. */
export const byPlanCost = orderBy((cost) => [
  Math.sign(cost.changes.length),
  cost.overridden,
  added(cost, 'unchecked'),
  priceOf(cost),
]);

/** A fix is meant to leave fewer findings, so the one that adds the least comes first. */
export const byFixCost = orderBy((cost) => [
  added(cost, 'block'),
  added(cost, 'caution'),
  added(cost, 'unchecked'),
  added(cost, 'note'),
  cost.overridden,
  priceOf(cost),
]);
