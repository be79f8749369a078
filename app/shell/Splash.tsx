import { useEffect, useState } from 'react';
import { brandOf } from '../features/brand/look.ts';
import { useSession } from '../session/context.tsx';
import { useViewState } from '../viewer/session-viewer.ts';
import { exportedSiteName } from './site-name.ts';

/** After this time the panels show without the vehicle, since they work while its models are loading. */
const LONGEST_WAIT_MS = 1000;

/**
 * Holds the panels back until the vehicle's first frame, and shows them in that frame. One GPU queue serves both, and
 * starting WebGL blocks the page until that queue is empty. So panels that are painted first delay the vehicle, and stand
 * frozen meanwhile.
 */
export function Splash() {
  const hasPicture = useViewState(({ status }) => status !== 'starting');
  const { name } = brandOf(useSession());
  const [isDone, setDone] = useState(false);
  useEffect(() => {
    const timer = window.setTimeout(() => setDone(true), LONGEST_WAIT_MS);
    return () => window.clearTimeout(timer);
  }, []);
  if (hasPicture && !isDone) setDone(true);
  if (isDone) return null;
  return (
    <p className="splash cover" aria-hidden>
      {name ?? exportedSiteName() ?? 'Coachwork'}
    </p>
  );
}
