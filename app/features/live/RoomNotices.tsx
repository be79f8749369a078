import { Eye, Hand, Lightbulb, WifiOff } from 'lucide-react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { buildAt } from '../../../src/assembly/carried.ts';
import type { Attempt } from '../../../src/assembly/errors.ts';
import type { RoomClient } from '../../../src/rooms/client.ts';
import type { Suggestion } from '../../../src/rooms/state.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { usePartsOf } from '../../session/use-parts.ts';
import { usePreview } from '../../session/use-preview.ts';
import { Reason, ToneIcon } from '../../ui/Tone.tsx';
import { useUnits } from '../../ui/units.ts';
import { describeAttempt } from './describe-attempt.ts';
import { useLiveRoom } from './room.ts';
import './live.css';

/** Only this many of a kind are shown at once, so that the car stays in sight. */
const SHOWN = 2;

function AttemptName({ attempt }: { attempt: Attempt }) {
  const [{ assembly }, units] = [useSession(), useUnits()];
  return useMemo(() => describeAttempt(attempt, assembly.snapshot, units), [attempt, assembly, units]);
}

function Status() {
  const { room, following, nameOf, askForControl } = useLiveRoom();
  const { status, owner, isGuest, peers, takeOverAt, canTakeOver, controlRequest } = useStore(room.store);
  const isFollowing = useStore(following);
  const control = !isGuest ? 'You have control' : takeOverAt ? 'The owner is away' : `${nameOf(owner)} has control`;
  if (status === 'connecting' || !owner) return <output className="notice room-status">Joining the room…</output>;
  return (
    <div className="notice room-status" role="status" aria-label="Room">
      <span className="live-mark" data-status={status} />
      <span className="clipped">
        <b>{control}</b> <span className="muted">· {peers.length} here</span>
        {controlRequest === 'open' && <span className="muted"> · you have asked for it</span>}
      </span>
      {canTakeOver && (
        <button className="button small primary" onClick={askForControl}>
          Take control
        </button>
      )}
      {isGuest && !takeOverAt && (
        <button className="button small" aria-pressed={isFollowing} onClick={() => following.setState(!isFollowing)}>
          <Eye /> Follow camera
        </button>
      )}
    </div>
  );
}

function ConnectionNotice() {
  const { room } = useLiveRoom();
  const { status, problem, unsent } = useStore(room.store);
  if (status !== 'reconnecting' && !problem) return null;
  return (
    <div className="notice" role="alert">
      <WifiOff className="caution" />
      <div className="notice-text">
        {problem?.message ?? 'The connection is lost. Reconnecting…'}
        {unsent.length > 0 && (
          <ul aria-label="Not yet sent">
            {[...new Set(unsent)].map((step) => (
              <li key={step}>Not yet sent: {step}</li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}

const AWAITED = { snapshot: undefined, refusals: [{ reason: 'Its parts have not loaded yet' }] };

function previewOf(room: RoomClient, id: string) {
  try {
    return room.preview(id);
  } catch (error) {
    return { snapshot: undefined, refusals: [{ reason: (error as Error).message }] };
  }
}

function Suggested({ suggestion }: { suggestion: Suggestion }) {
  const { id, from, name } = suggestion;
  const { room, attempt, nameOf } = useLiveRoom();
  const scope = useSessionState((state) => state.scope);
  // Whether it still fits depends on the build as it is now.
  useSessionState((state) => state.committed);
  const { snapshot, refusals } = usePartsOf([suggestion.build]) ? previewOf(room, id) : AWAITED;
  const previewing = usePreview(() => snapshot && buildAt(snapshot, scope), true);
  const author = room.state.peers.some((peer) => peer.id === from) ? nameOf(from) : name || 'A visitor';
  return (
    <div className="notice" role="status" aria-label="Suggestion" {...previewing}>
      <Lightbulb />
      <div className="notice-text">
        {author} suggests{' '}
        <b>
          <AttemptName attempt={suggestion} />
        </b>
        {refusals[0] ? (
          <Reason tone="block">{refusals[0].reason}</Reason>
        ) : (
          <small className="hint">Point or tap here to see it on the vehicle</small>
        )}
      </div>
      <div className="notice-actions">
        <button
          className="button small primary"
          disabled={refusals.length > 0}
          onClick={() => attempt(() => room.accept(id))}
        >
          Accept
        </button>
        <button className="button small" onClick={() => attempt(() => room.decline(id))}>
          Decline
        </button>
      </div>
    </div>
  );
}

function Requests() {
  const { room, attempt, nameOf } = useLiveRoom();
  const { peers, isGuest, me } = useStore(room.store);
  const asking = isGuest ? [] : peers.filter(({ id, wantsControl }) => wantsControl && id !== me);
  return asking.slice(0, SHOWN).map(({ id }) => (
    <div key={id} className="notice" role="status">
      <Hand />
      <div className="notice-text">{nameOf(id)} asks for control</div>
      <div className="notice-actions">
        <button className="button small primary" onClick={() => attempt(() => room.handOver(id))}>
          Hand over
        </button>
        <button className="button small" onClick={() => attempt(() => room.declineControl(id))}>
          Not now
        </button>
      </div>
    </div>
  ));
}

function OwnSuggestions() {
  const { room, attempt } = useLiveRoom();
  const suggested = useStore(room.store, (state) => state.suggested);
  const words = { open: 'Suggested', accepted: 'Accepted', declined: 'Declined' };
  return suggested.slice(-SHOWN).map(({ id, outcome, ...edit }) => (
    <div key={id} className="notice" role="status">
      <ToneIcon tone={outcome === 'accepted' ? 'pass' : 'note'} />
      <div className="notice-text">
        {words[outcome]}: <AttemptName attempt={edit} />
      </div>
      <button className="button small" onClick={() => attempt(() => room.withdraw(id))}>
        {outcome === 'open' ? 'Withdraw' : 'OK'}
      </button>
    </div>
  ));
}

export default function RoomNotices() {
  const { room } = useLiveRoom();
  const suggestions = useStore(room.store, (state) => state.suggestions);
  return (
    <>
      <Status />
      <ConnectionNotice />
      <Requests />
      {suggestions.slice(0, SHOWN).map((suggestion) => (
        <Suggested key={suggestion.id} suggestion={suggestion} />
      ))}
      <OwnSuggestions />
    </>
  );
}
