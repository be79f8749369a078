import { useEffect, useState } from 'react';
import { useViewState } from '../viewer/session-viewer.ts';
import { exportedSiteName } from './site-name.ts';

/** After this time the panels show without the vehicle, since they work while its models are loading. */
const LONGEST_WAIT_MS = 1000;

/**
 * Lets the vehicle reach the screen before the panels do. One GPU queue serves both, and starting WebGL blocks the page
 * until that queue is empty: panels that are painted first delay the vehicle, and stand frozen meanwhile.
 */
export function Splash() {
  const hasPicture = useViewState(({ status }) => status !== 'starting');
  const [isDone, setDone] = useState(false);
  useEffect(() => {
    const timer = window.setTimeout(() => setDone(true), LONGEST_WAIT_MS);
    return () => window.clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (hasPicture) requestAnimationFrame(() => requestAnimationFrame(() => setDone(true)));
  }, [hasPicture]);
  if (isDone) return null;
  return (
    <p className="splash curtain" aria-hidden>
      {!hasPicture && (exportedSiteName() ?? 'Coachwork')}
    </p>
  );
}
