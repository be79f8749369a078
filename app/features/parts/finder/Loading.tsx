import { useEffect, useState } from 'react';
import { kindsOf } from '../../../../src/catalog/parts.ts';
import type { Slot } from '../../../../src/catalog/schema.ts';
import { useSession } from '../../../session/context.tsx';
import { LoadStatusLine } from '../../../ui/OnDemand.tsx';

/** Loads the chunks of a slot's parts, or only the first `most`. If that fails, a notice gives the cause. */
export function Loading({ slot, most }: { slot: Slot; most: number | undefined }) {
  const { loadParts } = useSession();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (!hasFailed)
      void loadParts({ kinds: kindsOf(slot), guids: [], most }).then((hasLoaded) => setFailed(!hasLoaded));
  }, [loadParts, slot, most, hasFailed]);
  if (hasFailed)
    return (
      <LoadStatusLine
        tone="caution"
        text="Some parts did not load."
        actions={[{ label: 'Try again', run: () => setFailed(false) }]}
      />
    );
  return <LoadStatusLine tone="note" text="Loading the parts…" />;
}
