/** Says what a search has found, and how sure that is. */
import type { BestBuild } from '../../../src/optimise/best-build.ts';
import type { Format } from '../../ui/format.ts';
import type { Asked } from './search-store.ts';

/** Says why there is no answer. The nearest build is shown after it. */
export function failureWords({ status, proved }: BestBuild, { base, goal, options }: Asked, format: Format): string {
  const none = proved ? 'There is no build' : 'The search found no build';
  const kept = options.keep?.length ? ' with the parts that you keep' : '';
  if (status === 'over-budget') {
    const budget = format.formatPrice(options.budget ?? 0, base.index.source.currency ?? 'USD');
    return `${none} within ${budget}${kept}. This is the cheapest.`;
  }
  if (status === 'out-of-reach')
    return `${none} that reaches ${goal.number(options.target ?? 0)} ${goal.unit}${kept}. This is the nearest.`;
  return `${none} that passes the checks${kept}.`;
}

export function proofWords({ proved, doubts, evaluations }: BestBuild, { options }: Asked, format: Format): string {
  const best = options.target === undefined ? 'best' : 'cheapest';
  const tried = `${format.formatNumber(evaluations)} builds`;
  if (proved) return `Proved ${best}: every other build is ruled out.`;
  if (doubts.includes('cancelled')) return `Cancelled. This is the ${best} of the ${tried} that were tried.`;
  if (doubts.every((doubt) => doubt === 'sizes'))
    return `Proved ${best} of the listed parts. Another size may do better.`;
  const lacking = doubts.includes('chunks') ? ' Some parts were not loaded.' : '';
  return `The ${best} of ${tried} tried. It is not proved ${best}.${lacking}`;
}
