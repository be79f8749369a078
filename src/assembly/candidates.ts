import type { Part } from '../catalog/schema.ts';
import { MANY_CHOICES, mountableParts } from './moves.ts';
import { Sieve } from './sieve.ts';
import type { Snapshot } from './snapshot.ts';
import type { SlotReport } from './tree.ts';
import { Trial } from './trial.ts';

/** Lists the parts on offer that a slot would accept. Of many parts, only those that pass the sieve are tried. */
export function fittingParts(report: SlotReport, snapshot: Snapshot): Part[] {
  const { path } = report;
  const parts = mountableParts(report, snapshot);
  const sieve = parts.length > MANY_CHOICES ? new Sieve(snapshot, [path]) : undefined;
  // A block that the slot already has refuses no part.
  const standing = new Set(
    snapshot.checksAt(report).flatMap(({ rule, severity }) => (severity === 'block' ? rule : [])),
  );
  return parts.filter((part) => {
    const block = sieve?.blockOf(part);
    return (!block || standing.has(block.id)) && new Trial(snapshot, [{ path, part }]).blockers.length === 0;
  });
}
