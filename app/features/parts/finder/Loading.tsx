import { useEffect, useState } from 'react';
import { kindsOf } from '../../../../src/catalog/parts.ts';
import type { Slot } from '../../../../src/catalog/schema.ts';
import { useSession } from '../../../session/context.tsx';
import { LoadStatusLine } from '../../../ui/OnDemand.tsx';

/** Loads the chunks of a slot's parts. If that fails, a notice gives the cause. */
export function Loading({ slot }: { slot: Slot }) {
  const { loadParts } = useSession();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (!hasFailed) void loadParts({ kinds: kindsOf(slot), guids: [] }).then((hasLoaded) => setFailed(!hasLoaded));
  }, [loadParts, slot, hasFailed]);
  if (hasFailed)
    return (
      <LoadStatusLine
        tone="caution"
        text="The parts did not load."
        actions={[{ label: 'Try again', run: () => setFailed(false) }]}
      />
    );
  return (
    <div className="load-status row" role="status">
      <span className="muted">Loading the parts…</span> <progress className="grow" aria-label="Loading" />
    </div>
  );
}
