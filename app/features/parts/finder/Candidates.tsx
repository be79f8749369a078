import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import type { SlotReport } from '../../../../src/assembly/tree.ts';
import { kindsOf } from '../../../../src/catalog/parts.ts';
import { onDemand } from '../../../ui/OnDemand.tsx';
import type { CandidatesProps } from '../candidates-props.ts';
import { MOST_CARDS, ShortList } from '../ShortList.tsx';

const Finder = onDemand('The list of parts', () => import('./Finder.tsx'));

function needsFinder({ slot }: SlotReport, { index }: Snapshot): boolean {
  const parts = index.offeredFor(slot);
  const isInChunks = index.source.chunks?.some(({ fits }) => kindsOf(slot).some((kind) => fits.includes(kind)));
  if (isInChunks || parts.length > MOST_CARDS) return true;
  return new Set(parts.map(({ design, guid }) => design ?? guid)).size < parts.length;
}

/** A slot with few parts lists them all. One with many, or with designs in several sizes, gets the finder. */
export function Candidates(props: CandidatesProps) {
  return needsFinder(props.report, props.snapshot) ? <Finder {...props} /> : <ShortList {...props} />;
}
