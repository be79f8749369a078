import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { matcher } from '../../ui/search-words.ts';
import { resizableWheel } from '../wheel/size/axles.ts';
import type { Row } from './rows.ts';

/** The readers of sizes load on demand, so this only tells that a text may hold one: 18x9.5, 8Jx18, 265/35 or ET38. */
const MAY_BE_SIZE = /\d\d["″]? ?j? ?[x×х*] ?\d|\d ?j? ?[x×х*] ?\d\d|\d{3} ?\/ ?\d\d|\bet ?[-+−]?\d/i;
const WORDS =
  'Wheel size, tyre size, offset, ET, width, diameter, fitment, flush, poke, rubbing, clearance, lock, bump';

/** The row that leads a search for a size, or for the words of fitment, to the wheels' size field. */
export function sizeRows(snapshot: Snapshot, query: string): Row[] {
  const text = query.trim();
  const isSize = MAY_BE_SIZE.test(text);
  if (!isSize && !(text && matcher(text)(WORDS))) return [];
  const wheel = snapshot.root.slots.find((report) => resizableWheel(report, snapshot));
  if (!wheel) return [];
  return [
    {
      id: 'size',
      selection: { kind: 'slot', path: wheel.path, view: 'size', ...(isSize && { typed: text }) },
      category: 'Will it fit?',
      label: isSize ? 'Try this size' : 'Size and fit',
      value: isSize ? text : 'Any wheel and tyre',
      level: 1,
      paths: [],
      isChanged: false,
    },
  ];
}
