import { Radio } from 'lucide-react';
import { onDemand } from '../../ui/OnDemand.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { usePresence } from './presence.ts';

const RoomSheet = onDemand('The room', () => import('./RoomSheet.tsx'));
const RoomNotices = onDemand("The room's status", () => import('./RoomNotices.tsx'));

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
      {(close) => <RoomSheet close={close} />}
    </Popover>
  );
}

/** Rendered over the 3D view while this tab is in a room. */
export function LiveNotices() {
  const isLive = usePresence(({ id }) => id !== undefined);
  return isLive && <RoomNotices />;
}
