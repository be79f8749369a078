import type { Part } from '../catalog/schema.ts';
import type { SlotReport } from './tree.ts';
import type { Trial } from './trial.ts';

/** The effect of a change on a slot that the change does not name. */
export interface SideEffect {
  /**
   * `falls-back`: the user's choice no longer fits, so the default is built. `dormant`: the slot of the user's choice
   * no longer exists. `returns`: an earlier choice applies again. `follows`: one default is replaced by another.
   */
  readonly kind: 'falls-back' | 'dormant' | 'returns' | 'follows';
  readonly report: SlotReport;
  readonly from: Part | undefined;
  readonly to: Part | undefined;
}

export function isChosen(report: SlotReport | undefined): boolean {
  return report?.source === 'config' || report?.source === 'empty';
}

function kindOf(before: SlotReport | undefined, after: SlotReport | undefined): SideEffect['kind'] | undefined {
  if (before?.fill?.part === after?.fill?.part) return undefined;
  if (isChosen(before)) return after ? 'falls-back' : 'dormant';
  if (isChosen(after)) return 'returns';
  return before && after ? 'follows' : undefined;
}

export function sideEffectsOf({ result, changes }: Trial): SideEffect[] {
  const named = new Set(changes.map(({ path }) => path));
  const [before, after] = [result.rebuilt.before, result.rebuilt.after].map(
    (list) => new Map(list.map((report) => [report.path, report])),
  );
  return [...new Map([...(before ?? []), ...(after ?? [])])].flatMap(([path, report]) => {
    const [was, is] = [before?.get(path), after?.get(path)];
    const kind = named.has(path) ? undefined : kindOf(was, is);
    return kind ? [{ kind, report, from: was?.fill?.part, to: is?.fill?.part }] : [];
  });
}
