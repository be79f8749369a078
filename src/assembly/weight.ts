/** Measures the work that a built part causes, which the resolver counts against `TREE_LIMITS`. */
import type { CatalogIndex } from '../catalog/catalog.ts';
import { isObject, memoised } from '../catalog/parts.ts';
import type { JsonObject, Part } from '../catalog/schema.ts';

/** The rows that open and close a part's rows in a merged table. */
const MARKER_ROWS = 2;

/** Counts the rows and keys of some sections. A merge copies each of them once for every level above its part. */
export function entriesIn(sections: JsonObject): number {
  let count = 0;
  for (const section of Object.values(sections))
    count += Array.isArray(section)
      ? section.length + MARKER_ROWS
      : isObject(section)
        ? Object.keys(section).length + 1
        : 1;
  return count;
}

const sectionEntriesOf = memoised(({ sections = {} }: Part) => entriesIn(sections));

/** Counts a part's tags once, and its rows, keys and variables once for each level from the root down to it. */
export function entriesOf(part: Part, level: number): number {
  const merged = (part.sections ? sectionEntriesOf(part) : 0) + (part.variables?.length ?? 0);
  return merged * (level + 1) + (part.tags?.length ?? 0);
}

/** Counts the rules, needs and conflicts that a part is checked against. */
export function checksOf(part: Part, index: CatalogIndex): number {
  return index.hasRules ? index.rulesFor(part).length + (part.needs?.length ?? 0) + (part.conflicts?.length ?? 0) : 0;
}
