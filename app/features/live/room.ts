import { childPath } from '../../../src/assembly/paths.ts';
import { useSession } from '../../session/context.tsx';
import { perSession, type Session } from '../../session/session.ts';
import type { SessionState } from '../../session/state.ts';
import { viewerOf } from '../../viewer/session-viewer.ts';
import { preferencesOf } from '../preferences/preferences.ts';
import { connectCamera } from './follow-camera.ts';
import { createLiveRoom, type LiveRoom } from './live-room.ts';
import { presenceOf } from './presence.ts';
import { connectRoomNotices } from './room-notices.ts';
import { connectRoomPictures } from './room-pictures.ts';

/** Sends this user's name and selection to the room, and copies the room's members to the presence store. */
function connectPresence(session: Session, { room, nameOf, leaveByUrl }: LiveRoom): () => void {
  const presence = presenceOf(session);
  const sendSelection = ({ selection, scope }: SessionState) =>
    room.select(selection.kind === 'slot' ? childPath(scope, selection.path) : null);
  sendSelection(session.store.getState());
  presence.setState({ leave: leaveByUrl });
  const unsubscribes = [
    session.store.subscribe(sendSelection),
    preferencesOf(session).subscribe(({ name = '' }, before) => name !== before.name && room.rename(name)),
    room.store.subscribe(({ id, status, peers, me }, before) => {
      if (id === before.id && status === before.status && peers === before.peers) return;
      const others = peers
        .filter((peer) => peer.id !== me)
        .map((peer) => ({ name: nameOf(peer.id), selected: peer.selected }));
      presence.setState({ id: status === 'ended' ? undefined : id, others });
    }),
  ];
  return () => unsubscribes.forEach((unsubscribe) => unsubscribe());
}

/** The session's live room. It is made when the user first opens or joins a room. */
export const liveRoomOf = perSession((session) => {
  const live = createLiveRoom(session);
  session.onDispose(connectPresence(session, live));
  session.onDispose(connectCamera(viewerOf(session), live.room, live.following));
  session.onDispose(connectRoomNotices(session, live));
  session.onDispose(connectRoomPictures(session, live.room));
  session.onDispose(() => void live.room.leave());
  return live;
});

export function useLiveRoom(): LiveRoom {
  return liveRoomOf(useSession());
}
