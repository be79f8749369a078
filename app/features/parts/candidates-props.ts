import type { ReactNode } from 'react';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { SlotReport } from '../../../src/assembly/tree.ts';

export interface CandidatesProps {
  report: SlotReport;
  snapshot: Snapshot;
  /** The controls of the fitted part. They stand in its card, so that fitting a part adds nothing above the list. */
  children: ReactNode;
}
