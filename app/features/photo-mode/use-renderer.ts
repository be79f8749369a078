import { useEffect, useState } from 'react';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { withPosedBuild } from '../../viewer/posed-build.ts';
import { useViewer } from '../../viewer/session-viewer.ts';
import { PhotoRenderer } from './render/photo-renderer.ts';
import { PosedVehicle } from './render/posed-vehicle.ts';

/** Holds a build's models and a renderer for them while the component is mounted. Each new `attempt` starts afresh. */
export function useRenderer(
  snapshot: Snapshot,
  attempt: number,
  onError: (error: Error) => void,
): PhotoRenderer | undefined {
  const viewer = useViewer();
  const [renderer, setRenderer] = useState<PhotoRenderer>();
  useEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    // The 3D view is out of sight, and would go on drawing.
    viewer.view.setState({ turntable: false });
    withPosedBuild(
      viewer,
      snapshot,
      signal,
      async (layout) => {
        signal.throwIfAborted();
        const made = new PhotoRenderer(new PosedVehicle(layout, snapshot));
        setRenderer(made);
        await new Promise((resolve) => signal.addEventListener('abort', resolve));
        made.dispose();
      },
      { isFine: true },
    ).catch((error: Error) => signal.aborted || onError(error));
    return () => {
      lifetime.abort();
      setRenderer(undefined);
    };
  }, [viewer, snapshot, attempt, onError]);
  return renderer;
}
