import { useEffect, useState } from 'react';
import { useStage } from '../viewer/state/view-state.ts';

/** After this the panels show without the vehicle, since they work while its models are on their way. */
const LONGEST_WAIT_MS = 1000;

/**
 * Lets the vehicle reach the screen before the panels do. One GPU queue serves both, and starting WebGL blocks the page
 * until that queue is empty: panels that are painted first delay the vehicle, and stand frozen meanwhile.
 */
export function Curtain() {
  const hasPicture = useStage(({ status }) => status !== 'starting');
  const [isUp, setUp] = useState(false);
  useEffect(() => {
    const timer = window.setTimeout(() => setUp(true), LONGEST_WAIT_MS);
    return () => window.clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (hasPicture) requestAnimationFrame(() => requestAnimationFrame(() => setUp(true)));
  }, [hasPicture]);
  if (isUp) return null;
  return (
    <p className="splash curtain" aria-hidden>
      {!hasPicture && 'Coachwork'}
    </p>
  );
}
