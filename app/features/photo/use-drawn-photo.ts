import { useEffect, useState } from 'react';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { useViewer, useViewState } from '../../viewer/session-viewer.ts';
import { drawWheels } from './draw-wheels.ts';
import type { MarkedPhoto } from './marked-photo.ts';

/** A pointer that only passes over a card, or a slider that is still moving, starts no drawing. */
const SETTLE_MS = 120;

interface Drawn {
  marked: MarkedPhoto;
  snapshot: Snapshot;
  picture?: HTMLCanvasElement;
  failure?: string;
}

/** The photo with a build's wheels on it. The last picture stays until the next is ready. */
export function useDrawnPhoto(marked: MarkedPhoto, snapshot: Snapshot) {
  const viewer = useViewer();
  const status = useViewState((view) => view.status);
  const [drawn, setDrawn] = useState<Drawn>();
  useEffect(() => {
    if (status !== 'ready') return undefined;
    const wanted = new AbortController();
    const timer = setTimeout(async () => {
      try {
        const picture = await drawWheels(viewer, marked, snapshot, wanted.signal);
        if (!wanted.signal.aborted) setDrawn({ marked, snapshot, picture });
      } catch (error) {
        if (!wanted.signal.aborted) setDrawn({ marked, snapshot, failure: (error as Error).message });
      }
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [viewer, marked, snapshot, status]);
  const isCurrent = drawn?.marked === marked && drawn.snapshot === snapshot;
  const isStopped = status === 'lost' || status === 'unavailable';
  return {
    picture: drawn?.marked.photo === marked.photo ? drawn.picture : undefined,
    failure: isStopped ? 'The 3D view, which draws them, is not running.' : isCurrent ? drawn.failure : undefined,
    isBusy: !isCurrent && !isStopped,
  };
}
