import { AssemblyError } from '../assembly/errors.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import type { Option } from './selection.ts';

/** A figure's name, or a function that gives a build's figure. A build for which it gives no finite number is left out. */
export type GoalOption = string | ((snapshot: Snapshot) => number | undefined);
export type Better = 'less' | 'more';

/** The built-in figures of which more is better. Any other goal is made as small as it can be. */
const MORE_IS_BETTER = new Set(['powerKw', 'torqueNm', 'topSpeedKmh', 'corneringG', 'downforceKg']);

export interface Goal {
  /** A figure times this is its score, of which more is always better. */
  readonly sign: 1 | -1;
  scoreOf(snapshot: Snapshot): number;
  /** What the figure read of a build. A function may read anything, so it has none. */
  readonly readsOf?: (snapshot: Snapshot) => ReadonlySet<string>;
  /** Present if the figure is a plain sum over the parts. */
  readonly shareOf?: (option: Option) => number;
}

export function goalOf(goal: GoalOption, better: Better | undefined, start: Snapshot): Goal {
  const isNamed = typeof goal === 'string';
  if (isNamed ? !start.figureNames.includes(goal) : typeof goal !== 'function') {
    const names = start.figureNames.join(', ');
    throw new AssemblyError(
      'invalid-value',
      `The goal '${String(goal)}' is no figure. Give a function, or one of: ${names}.`,
    );
  }
  const sign = (better ? better === 'more' : isNamed && MORE_IS_BETTER.has(goal)) ? 1 : -1;
  const scoreOf = (snapshot: Snapshot) => {
    const value = isNamed ? snapshot.figure(goal) : goal(snapshot);
    return typeof value === 'number' && Number.isFinite(value) ? sign * value : NaN;
  };
  if (!isNamed) return { sign, scoreOf };
  const readsOf = (snapshot: Snapshot) => {
    const reads = new Set<string>();
    snapshot.evaluator.tracking(reads, () => snapshot.figure(goal));
    return reads;
  };
  const isSum = goal === 'massKg' || goal === 'price';
  return { sign, scoreOf, readsOf, ...(isSum && { shareOf: (option) => sign * option[goal] }) };
}
