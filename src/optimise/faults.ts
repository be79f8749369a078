/** Finds the failing checks that keep a build from being an answer. */
import type { Check } from '../assembly/rules.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { pairOf } from '../assembly/trial.ts';

export interface Standard {
  readonly avoidsCautions: boolean;
  /** The failing checks that an answer may have, as `pairOf` names them. */
  readonly tolerated: ReadonlySet<string>;
}

export function isFault(check: Check, { avoidsCautions, tolerated }: Standard): boolean {
  const counts = check.severity === 'block' || (avoidsCautions && check.severity === 'caution');
  return counts && !tolerated.has(pairOf(check));
}

/** `result` must have been resolved from `from`. If anything blocks, the cautions are left out, since they cost more. */
export function faultsOf(result: Snapshot, from: Snapshot, standard: Standard): Check[] {
  if (!from.index.hasRules) return [];
  const disturbed = from.checksDisturbedBy(result);
  const gone = new Set(result.rebuilt.before.map(({ path }) => path));
  const faultsAmong = (blocks: boolean) =>
    [
      ...result.rebuilt.after.flatMap((report) => result.checksAt(report, (_rule, canBlock) => canBlock === blocks)),
      ...from.checks
        .filter(({ canBlock, path }) => canBlock === blocks && !gone.has(path))
        .map((check) => (disturbed.has(check) ? check.again(result.evaluator) : check)),
    ].filter((check) => isFault(check, standard));
  const blocks = faultsAmong(true);
  return blocks.length > 0 || !standard.avoidsCautions ? blocks : faultsAmong(false);
}
