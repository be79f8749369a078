import { useEffect, useState } from 'react';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import { useStage } from '../viewport/stage.ts';

const ASPECT = 16 / 9;
const taken = new WeakMap<Snapshot, { width: number; picture: string }>();
/** One at a time, so that a full shelf neither fetches all its models at once nor holds up the page. */
let queue: Promise<unknown> = Promise.resolve();

async function take(snapshot: Snapshot, width: number, signal: AbortSignal): Promise<string> {
  const known = taken.get(snapshot);
  if (known && known.width >= width) return known.picture;
  const { photograph } = await import('./photograph.ts');
  const picture = (await photograph(snapshot, { width, height: width / ASPECT }, signal)).toDataURL('image/webp', 0.86);
  taken.set(snapshot, { width, picture });
  return picture;
}

/** A build's picture as a data address. It is `undefined` while it is being taken, and `null` where there can be none. */
export function usePicture(snapshot: Snapshot | undefined, width = 800): string | null | undefined {
  const status = useStage((stage) => stage.status);
  const [result, setResult] = useState<{ of: Snapshot; picture: string | null }>();
  useEffect(() => {
    if (!snapshot || status !== 'ready') return undefined;
    const wanted = new AbortController();
    queue = queue
      .then(() => (wanted.signal.aborted ? null : take(snapshot, width, wanted.signal)))
      .catch(() => null)
      .then((picture) => wanted.signal.aborted || setResult({ of: snapshot, picture }));
    return () => wanted.abort();
  }, [snapshot, width, status]);
  if (result && result.of === snapshot) return result.picture;
  return snapshot && (status === 'ready' || status === 'starting') ? undefined : null;
}
