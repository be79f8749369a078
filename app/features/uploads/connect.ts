/** Keeps the uploaded pictures of liveries through a reload, and says when a build lacks some. */
import { picturesOf } from '../../../src/assembly/livery.ts';
import type { Session } from '../../session/session.ts';

const MISSING = 'missing-pictures';
/** A room sends a picture after the build that names it. */
const ROOM_WAIT_MS = 8000;

const storage = () => import('./picture-storage.ts');

export function connectPictureStorage({ pictures, notify }: Session): () => void {
  const text =
    'This browser could not store a picture, so a reload will lose it. The build file, under Share, holds it.';
  const stops = [
    pictures.addSource(async (hash) => (await storage()).readStoredPicture(hash)),
    pictures.subscribe((picture) => {
      storage()
        .then(({ storePicture }) => storePicture(picture))
        .catch(() => notify({ id: 'picture-storage', tone: 'caution', text }));
    }),
  ];
  // One sweep is enough for a session, and one that has no pictures adds none.
  const stopSweep = pictures.subscribe(() => {
    stopSweep();
    storage()
      .then(({ sweepPictures }) => sweepPictures())
      .catch(() => {});
  });
  return () => [...stops, stopSweep].forEach((stop) => stop());
}

export function connectMissingPictures({ assembly, pictures, notify, dismiss }: Session): () => void {
  let [named, timer] = ['', 0];
  const missing = () => picturesOf(assembly.build).filter((hash) => !pictures.get(hash)).length;

  async function report(): Promise<void> {
    const asked = named;
    await pictures.load(picturesOf(assembly.build));
    const count = asked === named ? missing() : 0;
    if (count === 0) return;
    const what = count === 1 ? 'One picture of this livery is' : `${count} pictures of this livery are`;
    const text = `${what} not in this browser. A long link leaves pictures out; a short link or the build file has them.`;
    notify({ id: MISSING, tone: 'caution', text });
  }

  function follow(): void {
    const { build, origin } = assembly.store.getState();
    const now = picturesOf(build).toSorted().join();
    if (now === named) return;
    named = now;
    dismiss(MISSING);
    clearTimeout(timer);
    timer = window.setTimeout(report, origin === 'remote' ? ROOM_WAIT_MS : 0);
  }

  follow();
  const stops = [assembly.store.subscribe(follow), pictures.subscribe(() => missing() === 0 && dismiss(MISSING))];
  return () => {
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
}
