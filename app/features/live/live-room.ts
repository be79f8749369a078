import { createStore } from 'zustand';
import type { Build } from '../../../src/assembly/build.ts';
import { RoomClient } from '../../../src/rooms/client.ts';
import type { Session } from '../../session/session.ts';
import type { Notice } from '../../ui/notices.ts';
import { draftsOf } from '../drafts/drafts.ts';
import { preferencesOf } from '../preferences/preferences.ts';

/** The owner's secret lasts as long as the tab, so a second tab of the same browser joins as a guest. */
function tabStorage(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}

/** A session's room client, with the ways to enter and leave a room that lose none of the user's own work. */
export function createLiveRoom(session: Session) {
  const { assembly, notify, dismiss } = session;
  const drafts = draftsOf(session);
  const { name } = preferencesOf(session).getState();
  const storage = session.isGuest ? undefined : tabStorage();
  const room = new RoomClient(assembly, { url: session.site ?? document.baseURI, storage, name });

  /** Runs a request, and shows why it failed. Tells whether it worked. */
  async function attempt(request: () => unknown): Promise<boolean> {
    try {
      await request();
      return true;
    } catch (error) {
      const { code, message } = error as Error & { code?: string };
      if (code !== 'left') notify({ id: 'room', tone: 'caution', text: message });
      return false;
    }
  }

  function join(id: string): Promise<boolean> {
    drafts.dismissOffer();
    dismiss('room');
    return attempt(() => room.join(id));
  }

  function offerToRejoin(): Notice['actions'] {
    const { id } = room.state;
    return id ? [{ label: 'Rejoin', run: () => void join(id) }] : [];
  }

  return {
    room,
    attempt,
    /** Whether a guest's camera follows the owner's. */
    following: createStore(() => false),
    nameOf: (peer: string | undefined): string => {
      const found = room.state.peers.find(({ id }) => id === peer);
      return found ? found.name || `Visitor ${found.id.slice(0, 3).toUpperCase()}` : 'The owner';
    },
    join,
    /** Leaves because the URL no longer names the room, as after the browser's Back. */
    leaveByUrl: (): void => {
      const actions = offerToRejoin();
      void room.leave();
      notify({ id: 'room', tone: 'note', text: 'You have left the room.', actions });
    },
    /** The room's last build stays on screen, and is stored only if the user keeps or edits it. */
    leave: (): void => {
      const rejoin = offerToRejoin();
      void room.leave();
      drafts.offerOwnBuild('You have left the room. This is its last build.', rejoin);
    },
    /** Leaves with a copy of the room's build, or of what a refused edit would have made of it. */
    keepCopy: (build: Build = assembly.build): void => {
      void room.leave();
      if (drafts.replace({ build, step: 'Keep a copy', isOwn: true }))
        notify({ id: 'room', tone: 'note', text: 'You have left the room with a copy of your own.' });
    },
    askForControl: (): void => void attempt(() => (room.state.canTakeOver ? room.takeOver() : room.askForControl())),
  };
}

export type LiveRoom = ReturnType<typeof createLiveRoom>;
