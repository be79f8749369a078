/** Turns what a rule or a figure read into the options that decided it. */
import { isWithin } from '../assembly/paths.ts';
import { cached } from '../catalog/indexes.ts';
import { marksOf, memoised } from '../catalog/parts.ts';
import type { Decision, Option, Selection } from './selection.ts';

const leadsOf = memoised((_decision: Decision) => new Map<string, boolean>());

/** Tells whether a decision, or one below it, can add or remove a mark (see `marksOf`), or set the slider of that name. */
function leadsTo(decision: Decision, mark: string): boolean {
  const brings = ({ part, isClosed, decisions }: Option) =>
    isClosed || (part && marksOf(part).includes(mark)) || decisions.some((inner) => leadsTo(inner, mark));
  return cached(leadsOf(decision), mark, () =>
    decision.slider ? decision.place === mark : decision.options.some(brings),
  );
}

/** Tells whether a decision can change any of the keys that an `Evaluator` recorded. */
export function affects(decision: Decision, reads: Iterable<string>): boolean {
  for (const key of reads) {
    const isPath = key.startsWith('/');
    if (isPath ? decision.sites.some(({ path }) => isWithin(key.slice(1), path)) : leadsTo(decision, key)) return true;
  }
  return false;
}

/** Lists the options that settle what was read. Every build that has them all reads the same. */
export function causesOf(selection: Selection, reads: Iterable<string>): Option[] {
  return selection.filter(({ decision }) => decision && affects(decision, reads));
}
