import { UserX } from 'lucide-react';
import { useEffect, useState, type MouseEvent } from 'react';
import { useStore } from 'zustand';
import type { RoomError } from '../../../src/rooms/errors.ts';
import { LONGEST_NAME } from '../../../src/rooms/protocol.ts';
import type { Peer } from '../../../src/rooms/state.ts';
import { useSession } from '../../session/context.tsx';
import { useHost } from '../../session/host.ts';
import { slotName } from '../../session/names.ts';
import { together } from '../../session/pairs.ts';
import { copyText, CopyField } from '../../ui/CopyField.tsx';
import { Reason } from '../../ui/Tone.tsx';
import { preferencesOf } from '../preferences/preferences.ts';
import { useLiveRoom } from './room.ts';
import './live.css';

function Person({ peer }: { peer: Peer }) {
  const { room, attempt, nameOf } = useLiveRoom();
  const { me, owner, isGuest } = useStore(room.store);
  const { assembly, notify } = useSession();
  const { snapshot } = assembly;
  const name = nameOf(peer.id);
  const at = peer.selected && slotName(peer.selected, snapshot, together(peer.selected, snapshot, new Set()));
  const remove = async ({ currentTarget }: MouseEvent) => {
    // The button is about to go, and would take the focus with it.
    currentTarget.closest('ul')?.focus();
    if (await attempt(() => room.remove(peer.id)))
      notify({ id: 'room', tone: 'note', text: `${name} has been removed from the room.` });
  };
  return (
    <li className="row">
      <span className="avatar" aria-hidden>
        {Array.from(name)[0]}
      </span>
      <span className="grow">
        <b>{name}</b> {peer.id === me && <span className="badge">You</span>}{' '}
        {peer.id === owner && <span className="badge">In control</span>}
        {at && <small className="clipped">Looking at: {at}</small>}
      </span>
      {!isGuest && peer.id !== me && (
        <>
          <button
            className="button small"
            aria-label={`Hand control to ${name}`}
            onClick={() => attempt(() => room.handOver(peer.id))}
          >
            Hand control
          </button>
          <button
            className="button small icon"
            title="Remove from the room"
            aria-label={`Remove ${name} from the room`}
            onClick={remove}
          >
            <UserX />
          </button>
        </>
      )}
    </li>
  );
}

function Invitation({ id }: { id: string }) {
  const { announce } = useSession();
  const link = useHost().urlWith(`#room=${id}`);
  const [isCopied, setCopied] = useState(false);
  const copy = async () => {
    const hasCopied = await copyText(link);
    setCopied(hasCopied);
    if (hasCopied) announce('The link is on the clipboard.');
    return hasCopied;
  };
  return <CopyField label="Room link" link={link} isCopied={isCopied} copy={copy} />;
}

function CreateFailure({ error }: { error: RoomError }) {
  if (error.code !== 'no-server') return <Reason tone="caution">{error.message}</Reason>;
  return (
    <>
      <p>Live rooms need the Coachwork server, and this site is on a plain static host.</p>
      <p className="muted">
        Whoever runs it can turn rooms on by serving it with <code>coachwork serve</code>. Share works without one.
      </p>
    </>
  );
}

/** Mounting this creates a room, unless this tab is already in one. */
export default function RoomSheet({ close }: { close: () => void }) {
  const { room, attempt, nameOf, leave, keepCopy, askForControl } = useLiveRoom();
  const preferences = preferencesOf(useSession());
  const { id, me, peers, isGuest, canTakeOver, controlRequest } = useStore(room.store);
  const name = useStore(preferences).name ?? '';
  const [failure, setFailure] = useState<RoomError>();
  useEffect(() => {
    if (['idle', 'ended'].includes(room.state.status)) room.create().catch(setFailure);
  }, [room]);
  const exit = (label: string, run: () => unknown) => (
    <button
      className="button"
      onClick={() => {
        close();
        void attempt(run);
      }}
    >
      {label}
    </button>
  );

  return (
    <div className="sheet">
      <h2>Build together, live</h2>
      {failure && <CreateFailure error={failure} />}
      {!failure && !me && <p className="muted">Opening a room…</p>}
      {id && me && (
        <>
          <p className="muted">Anyone with this link sees each change as it happens. No account is needed.</p>
          <Invitation id={id} />
          <label className="row">
            Your name
            <input
              className="field"
              value={name}
              maxLength={LONGEST_NAME}
              placeholder={nameOf(me)}
              onChange={({ target }) => preferences.setState({ name: target.value })}
            />
          </label>
          <ul className="people" aria-label="In the room" tabIndex={-1}>
            {peers.map((peer) => (
              <Person key={peer.id} peer={peer} />
            ))}
          </ul>
          <div className="row exits">
            {isGuest &&
              controlRequest !== 'open' &&
              exit(canTakeOver ? 'Take control' : 'Ask for control', askForControl)}
            {isGuest && exit('Keep a copy', () => keepCopy())}
            {exit('Leave', leave)}
            {!isGuest && exit('End the room', () => room.end())}
          </div>
        </>
      )}
    </div>
  );
}
