/** Sends the server the pictures that a room's build names, and fetches those that this session lacks. */
import { picturesOf } from '../../../src/assembly/livery.ts';
import type { RoomClient } from '../../../src/rooms/client.ts';
import { ROOM_PICTURES_PATH } from '../../../src/sharing/short-link.ts';
import { fetchPicture } from '../../session/fetch-picture.ts';
import type { Session } from '../../session/session.ts';

/** The server takes a picture only once it has the build, and gives it only once someone has sent it. */
const RETRY_MS = { first: 250, longest: 15_000 };
const NOTICE = 'room-pictures';

/** Tells whether the picture needs no further try. */
async function exchange(session: Session, url: URL, hash: string, signal: AbortSignal): Promise<boolean> {
  const { pictures, notify } = session;
  const [own] = await pictures.load([hash]);
  if (!own) {
    const fetched = await fetchPicture(url, signal);
    if (fetched?.hash === hash) pictures.put(fetched);
    return fetched?.hash === hash;
  }
  if ((await fetch(url, { method: 'HEAD', cache: 'no-store', signal })).ok) return true;
  const answer = await fetch(url, { method: 'PUT', body: own.bytes, signal });
  if (answer.ok) return true;
  if ([409, 502, 503, 504].includes(answer.status)) return false;
  const { message = '' } = (await answer.json().catch(() => ({}))) as { message?: string };
  notify({
    id: NOTICE,
    tone: 'caution',
    text: `The others in the room cannot see a picture of this livery. ${message}`,
  });
  return true;
}

export function connectRoomPictures(session: Session, room: RoomClient): () => void {
  let [wanted, running] = ['', new AbortController()];

  async function keepTrying(url: URL, hash: string, signal: AbortSignal): Promise<void> {
    for (let wait = RETRY_MS.first; !signal.aborted; wait = Math.min(wait * 2, RETRY_MS.longest)) {
      if (await exchange(session, url, hash, signal).catch(() => false)) return;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }

  function follow(): void {
    const { id, status } = room.state;
    const hashes = status === 'live' ? picturesOf(session.assembly.build).toSorted() : [];
    const now = [id, ...hashes].join();
    if (now === wanted) return;
    running.abort();
    [wanted, running] = [now, new AbortController()];
    session.dismiss(NOTICE);
    const site = session.site ?? document.baseURI;
    for (const hash of hashes)
      void keepTrying(new URL(`${ROOM_PICTURES_PATH}${id}/${hash}`, site), hash, running.signal);
  }

  const stops = [session.assembly.store.subscribe(follow), room.store.subscribe(follow), () => running.abort()];
  return () => stops.forEach((stop) => stop());
}
