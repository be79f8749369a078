import { useEffect, useState } from 'react';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import { useSession } from '../session/context.tsx';
import { perSession } from '../session/session.ts';
import type { BuildFraming } from './pictures.ts';
import { useViewState, viewerOf } from './session-viewer.ts';

const FRAMINGS = {
  tile: { width: 480, height: 270, ground: 'clear' },
  card: { width: 800, height: 450, ground: 'clear' },
  paper: { width: 1600, height: 900, ground: 'faded' },
} satisfies Record<string, BuildFraming>;
type Purpose = keyof typeof FRAMINGS;

/** Takes one picture at a time, so that a long list neither loads all its models at once nor blocks the page. */
const pictureQueueOf = perSession((session) => {
  const taken = new WeakMap<Snapshot, Partial<Record<Purpose, string>>>();
  let queue: Promise<unknown> = Promise.resolve();

  async function take(snapshot: Snapshot, purpose: Purpose, signal: AbortSignal): Promise<string> {
    signal.throwIfAborted();
    const known = taken.get(snapshot)?.[purpose];
    if (known) return known;
    const { pictureOfBuild } = await import('./pictures.ts');
    const canvas = await pictureOfBuild(viewerOf(session), snapshot, FRAMINGS[purpose], signal);
    const picture = canvas.toDataURL('image/webp', 0.86);
    taken.set(snapshot, { ...taken.get(snapshot), [purpose]: picture });
    return picture;
  }

  return (snapshot: Snapshot, purpose: Purpose, signal: AbortSignal): Promise<string | null> =>
    (queue = queue.then(() => take(snapshot, purpose, signal)).catch(() => null));
});

/** A build's picture as a data URL. It is `undefined` while it is being taken, and `null` where there can be none. */
export function usePicture(snapshot: Snapshot | undefined, purpose: Purpose = 'card'): string | null | undefined {
  const enqueue = pictureQueueOf(useSession());
  const status = useViewState((view) => view.status);
  const [result, setResult] = useState<{ of: Snapshot; picture: string | null }>();
  useEffect(() => {
    if (!snapshot || status !== 'ready') return undefined;
    const wanted = new AbortController();
    void enqueue(snapshot, purpose, wanted.signal).then(
      (picture) => wanted.signal.aborted || setResult({ of: snapshot, picture }),
    );
    return () => wanted.abort();
  }, [enqueue, snapshot, purpose, status]);
  if (result && result.of === snapshot) return result.picture;
  return snapshot && (status === 'ready' || status === 'starting') ? undefined : null;
}
