import { Plus } from 'lucide-react';
import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useSession, useSessionState } from '../session/context.tsx';
import { PartPicture } from '../session/PartPicture.tsx';
import { Boundary } from '../ui/Boundary.tsx';
import { useSame } from '../ui/same.ts';
import { useViewer, useViewState } from './session-viewer.ts';
import { ViewBar } from './ViewBar.tsx';
import type { Viewer } from './viewer.ts';
import './viewport.css';

/** This does not use `lazy`, because React holds a suspended component back for 300 ms, however soon it arrives. */
function LazyCanvas() {
  const viewer = useViewer();
  const [Loaded, setLoaded] = useState<ComponentType<{ viewer: Viewer }>>();
  useEffect(() => {
    import('./Canvas.tsx').then(
      (module) => setLoaded(() => module.default),
      (error) =>
        setLoaded(() => {
          throw error;
        }),
    );
  }, []);
  return Loaded && <Loaded viewer={viewer} />;
}

function Markers() {
  const { select } = useSession();
  return useViewState(useSame((view) => view.markers)).map(({ path, label, left, top }) => (
    <button
      key={path}
      className="marker"
      aria-label={`Add: ${label}`}
      style={{ left: `${left}%`, top: `${top}%` }}
      onClick={() => select({ kind: 'slot', path })}
    >
      <Plus />
    </button>
  ));
}

function Progress() {
  const loading = useViewState((view) => view.loading);
  const isStarting = useViewState(({ status }) => status === 'starting');
  if (!loading && !isStarting) return null;
  return (
    <div className="progress">
      <progress aria-label="Loading models" value={loading?.done ?? 0} max={loading?.total} />
      {loading && (
        <button className="link" onClick={loading.cancel}>
          Cancel
        </button>
      )}
    </div>
  );
}

function Fallback({ children, action }: { children: ReactNode; action?: ReactNode }) {
  const vehicle = useSessionState(({ committed }) => committed.vehicle);
  return (
    <div className="stand-in" role="status">
      <PartPicture of={vehicle} />
      <p>{children}</p>
      {action}
    </div>
  );
}

/**
 * This is a separate component, so that the busy state, which changes with every swap, does not render its children
 * again.
 */
function Frame({ children }: { children: ReactNode }) {
  const status = useViewState((view) => view.status);
  const isNight = useViewState((view) => view.night);
  const isBusy = useViewState((view) => view.isBusy || view.loading !== undefined);
  return (
    <section
      className="viewport"
      aria-label="3D view"
      aria-busy={isBusy && status !== 'unavailable'}
      data-night={isNight || undefined}
      data-status={status}
    >
      {children}
    </section>
  );
}

export function Viewport() {
  const status = useViewState((view) => view.status);
  const { view: viewStore } = useViewer();
  // A canvas whose context is lost never gets another, so a restart makes a new canvas.
  const [starts, setStarts] = useState(0);
  const restart = () => {
    viewStore.setState({ status: 'starting' });
    setStarts(starts + 1);
  };
  const restartButton = (
    <button className="button" onClick={restart}>
      Restart the 3D view
    </button>
  );
  const fallback = <Fallback>The 3D view did not load. Reload the page to try again; the panels still work.</Fallback>;
  return (
    <Frame>
      {status === 'unavailable' ? (
        <Fallback>This browser has no WebGL, so there is no 3D view. Everything else works.</Fallback>
      ) : (
        <Boundary fallback={fallback}>
          <LazyCanvas key={starts} />
          {status === 'lost' && (
            <Fallback action={restartButton}>The browser has paused the 3D view. Your build is safe.</Fallback>
          )}
          <Markers />
          <Progress />
          <ViewBar />
        </Boundary>
      )}
    </Frame>
  );
}
