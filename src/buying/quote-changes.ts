/** Compares what was quoted with what the catalog says today. */
import type { Snapshot } from '../assembly/snapshot.ts';
import { indexBy } from '../catalog/indexes.ts';
import { groupsToQuote, type QuoteLine, type QuoteOption } from './quote.ts';

export interface QuoteChange {
  /** Absent for a part that the build has only today. */
  quoted?: QuoteLine;
  /** Absent for a part that the build no longer has. */
  today?: QuoteLine;
}

function hasChanged({ quoted, today }: QuoteChange): boolean {
  if (!quoted || !today || quoted.quantity !== today.quantity) return true;
  // The writer priced such a line because the catalog did not.
  if (quoted.status === 'by-hand' && today.price === null) return false;
  return quoted.price !== today.price || (quoted.status !== 'by-hand' && quoted.status !== today.status);
}

/** Lists the lines of an option that would be quoted otherwise today. `snapshot` is its build in today's catalog. */
export function changesSinceQuoted(option: QuoteOption, snapshot: Snapshot): QuoteChange[] {
  const now = groupsToQuote({ snapshot });
  return Array.from({ length: Math.max(now.length, option.groups.length) }, (_group, at): QuoteChange[] => {
    const unmatched = indexBy(now[at]?.lines ?? [], ({ sku, name }) => [sku ?? name]);
    const pairs = (option.groups[at]?.lines ?? []).map((quoted) => ({
      quoted,
      today: unmatched.get(quoted.sku ?? quoted.name)?.shift(),
    }));
    return [...pairs, ...[...unmatched.values()].flat().map((today) => ({ today }))].filter(hasChanged);
  }).flat();
}
