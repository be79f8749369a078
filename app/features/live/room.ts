/** This tab's room client, and what it tells the rest of the app. */
import { childPath } from '../../../src/assembly/paths.ts';
import { RoomClient } from '../../../src/rooms/client.ts';
import type { RoomState } from '../../../src/rooms/state.ts';
import { assembly } from '../../session/session.ts';
import { usePreferences } from '../preferences/preferences.ts';
import { useStudio, type Studio } from '../../session/state.ts';
import { notify } from '../../ui/notices.ts';
import { usePresence } from './presence.ts';

/** The owner's secret lasts as long as the tab, so a second tab of the same browser joins as a guest. */
function tabStorage(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}

export const room = new RoomClient(assembly, {
  url: document.baseURI,
  storage: tabStorage(),
  name: usePreferences.getState().name,
});

export function nameOf(peer: string | undefined, { peers }: RoomState = room.state): string {
  const found = peers.find(({ id }) => id === peer);
  return found ? found.name || `Visitor ${found.id.slice(0, 3).toUpperCase()}` : 'The owner';
}

export function roomLink(id: string): string {
  return new URL(`#room=${id}`, location.href).href;
}

/** Runs a request, and shows why it failed. Tells whether it worked. */
export async function attempt(request: () => unknown): Promise<boolean> {
  try {
    await request();
    return true;
  } catch (error) {
    const { code, message } = error as Error & { code?: string };
    if (code !== 'left') notify({ id: 'room', tone: 'caution', text: message });
    return false;
  }
}

function tellSelection({ selection, scope }: Studio): void {
  room.select(selection.kind === 'slot' ? childPath(scope, selection.path) : null);
}

tellSelection(useStudio.getState());
useStudio.subscribe(tellSelection);
usePreferences.subscribe(({ name = '' }, before) => name !== before.name && room.rename(name));
usePresence.setState({
  isReceiving: () => assembly.store.getState().origin === 'remote',
  leave: () => void room.leave(),
});
room.store.subscribe((state, before) => {
  const { id, status, peers, me } = state;
  if (id === before.id && status === before.status && peers === before.peers) return;
  const others = peers
    .filter((peer) => peer.id !== me)
    .map((peer) => ({ name: nameOf(peer.id, state), selected: peer.selected }));
  usePresence.setState({ id: status === 'ended' ? undefined : id, others });
});
