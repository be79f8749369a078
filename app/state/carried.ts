import { carriedIn } from '../../src/assembly/carried.ts';
import type { Snapshot } from '../../src/assembly/snapshot.ts';

export { carriedIn };

/** The price of a build with all that it carries. */
export function totalPrice(snapshot: Snapshot): number {
  return [...carriedIn(snapshot).values()].reduce((sum, inner) => sum + inner.price, snapshot.price);
}
