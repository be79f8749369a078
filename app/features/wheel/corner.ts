import { lineage } from '../../../src/assembly/paths.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { knownCornerAt } from '../../../src/fitment/corner.ts';

/** The slot path of the measurable wheel that is in this slot or holds it. */
export function wheelAbove(path: string, snapshot: Snapshot): string | undefined {
  return lineage(path).find((above) => knownCornerAt(above, snapshot));
}
