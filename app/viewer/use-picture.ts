import { useEffect, useState } from 'react';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import { useStage } from './state/view-state.ts';
import type { Framing } from './pictures/take-picture.ts';

const FRAMINGS = {
  card: { width: 800, height: 450, ground: 'clear' },
  paper: { width: 1600, height: 900, ground: 'faded' },
} satisfies Record<string, Framing>;
type Purpose = keyof typeof FRAMINGS;

const taken = { card: new WeakMap<Snapshot, string>(), paper: new WeakMap<Snapshot, string>() };
/** One at a time, so that a full shelf neither fetches all its models at once nor holds up the page. */
let queue: Promise<unknown> = Promise.resolve();

async function take(snapshot: Snapshot, purpose: Purpose, signal: AbortSignal): Promise<string> {
  const known = taken[purpose].get(snapshot);
  if (known) return known;
  const { photograph } = await import('./pictures/take-picture.ts');
  const picture = (await photograph(snapshot, FRAMINGS[purpose], signal)).toDataURL('image/webp', 0.86);
  taken[purpose].set(snapshot, picture);
  return picture;
}

/** A build's picture as a data address. It is `undefined` while it is being taken, and `null` where there can be none. */
export function usePicture(snapshot: Snapshot | undefined, purpose: Purpose = 'card'): string | null | undefined {
  const status = useStage((stage) => stage.status);
  const [result, setResult] = useState<{ of: Snapshot; picture: string | null }>();
  useEffect(() => {
    if (!snapshot || status !== 'ready') return undefined;
    const wanted = new AbortController();
    queue = queue
      .then(() => (wanted.signal.aborted ? null : take(snapshot, purpose, wanted.signal)))
      .catch(() => null)
      .then((picture) => wanted.signal.aborted || setResult({ of: snapshot, picture }));
    return () => wanted.abort();
  }, [snapshot, purpose, status]);
  if (result && result.of === snapshot) return result.picture;
  return snapshot && (status === 'ready' || status === 'starting') ? undefined : null;
}
