import { cached, indexBy } from '../catalog/indexes.ts';
import { marksOf, memoised } from '../catalog/parts.ts';
import type { Part } from '../catalog/schema.ts';
import { flatten, type BuiltPart, type SlotReport } from './tree.ts';

const NONE: readonly BuiltPart[] = [];
/** Each mark that is cached by subtree costs a pass over the tree, so further marks share one index of the whole. */
const MOST_CACHED_MARKS = 32;

const markSetOf = memoised((part: Part) => new Set(marksOf(part)));

/** A part that is too large for the build is not counted, so its marks are left out. */
function partIn({ fill, cut }: SlotReport): BuiltPart[] {
  return fill && cut !== 'too-large' ? [fill] : [];
}

const indexOf = memoised((root: SlotReport) => indexBy(flatten(root).flatMap(partIn), ({ part }) => marksOf(part)));

/**
 * Finds the built parts that have a mark (see `marksOf`). Results are cached by subtree, so after an edit only new
 * subtrees are searched.
 */
export class Holders {
  readonly #known = new Map<string, WeakMap<SlotReport, readonly BuiltPart[]>>();

  /** Returns the parts in tree order. */
  under(root: SlotReport, mark: string): readonly BuiltPart[] {
    if (this.#known.size >= MOST_CACHED_MARKS && !this.#known.has(mark)) return indexOf(root).get(mark) ?? NONE;
    const known = cached(this.#known, mark, () => new WeakMap());
    const search = (report: SlotReport): readonly BuiltPart[] => {
      const earlier = known.get(report);
      if (earlier) return earlier;
      const found = partIn(report).filter(({ part }) => markSetOf(part).has(mark));
      for (const inner of report.slots) for (const built of search(inner)) found.push(built);
      // Most reports are leaves, which are quicker to test again than to cache.
      if (report.slots.length > 0) known.set(report, found.length > 0 ? found : NONE);
      return found;
    };
    return search(root);
  }
}
