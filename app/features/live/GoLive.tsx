import { Radio } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { Boundary } from '../../ui/Boundary.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { usePresence } from './presence.ts';

const RoomSheet = lazy(() => import('./RoomSheet.tsx'));
const RoomNotices = lazy(() => import('./RoomNotices.tsx'));
const UNLOADED = <p className="sheet">Live rooms did not load. Check the connection, and reload the page.</p>;

export function GoLive() {
  const isLive = usePresence(({ id }) => id !== undefined);
  const label = isLive ? 'Room' : 'Go live';
  const button = (
    <>
      <Radio className={isLive ? 'pass' : undefined} /> <span className="wide-only">{label}</span>
    </>
  );
  return (
    <Popover label={label} className="button quiet" button={button}>
      {(close) => (
        <Boundary fallback={UNLOADED}>
          <Suspense fallback={<p className="sheet muted">Opening a room…</p>}>
            <RoomSheet close={close} />
          </Suspense>
        </Boundary>
      )}
    </Popover>
  );
}

/** Rendered over the 3D view while this tab is in a room. */
export function LiveNotices() {
  const isLive = usePresence(({ id }) => id !== undefined);
  return (
    <Boundary fallback={null}>
      <Suspense>{isLive && <RoomNotices />}</Suspense>
    </Boundary>
  );
}
