import { cached } from '../catalog/indexes.ts';
import { marksOf } from '../catalog/parts.ts';
import type { BuiltPart, SlotReport } from './tree.ts';

const NONE: readonly BuiltPart[] = [];

/**
 * Finds the built parts that have a mark (see `marksOf`). Results are cached by subtree, so after an edit only new
 * subtrees are searched.
 */
export class Holders {
  readonly #known = new Map<string, WeakMap<SlotReport, readonly BuiltPart[]>>();

  /** Returns the parts in tree order. */
  under(root: SlotReport, mark: string): readonly BuiltPart[] {
    const known = cached(this.#known, mark, () => new WeakMap());
    const search = (report: SlotReport): readonly BuiltPart[] => {
      const earlier = known.get(report);
      if (earlier) return earlier;
      const found = report.fill && marksOf(report.fill.part).includes(mark) ? [report.fill] : [];
      for (const inner of report.slots) for (const built of search(inner)) found.push(built);
      known.set(report, found.length > 0 ? found : NONE);
      return found;
    };
    return search(root);
  }
}
