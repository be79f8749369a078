import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSession, useSessionState } from '../session/context.tsx';
import { PartPicture } from '../session/PartPicture.tsx';
import { Boundary } from '../ui/Boundary.tsx';
import { LoadStatusLine, onDemand, useOnDemand } from '../ui/OnDemand.tsx';
import { useSame } from '../ui/same.ts';
import { useViewer, useViewState } from './session-viewer.ts';
import { ViewBar } from './ViewBar.tsx';
import './viewport.css';

const CANVAS = { what: 'The 3D view', load: () => import('./Canvas.tsx') };
const PoseMarks = onDemand('The marks of contact', () => import('./PoseMarks.tsx'));

/** The view has a progress bar of its own, so only a failure is shown here. */
function LazyCanvas() {
  const viewer = useViewer();
  const { module, status } = useOnDemand(CANVAS);
  if (module) return <module.default viewer={viewer} />;
  return (
    status?.tone === 'caution' && (
      <div className="stand-in">
        <LoadStatusLine {...status} />
      </div>
    )
  );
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
  const isBusy = useViewState((view) => view.isBusy || view.isDetailing || view.loading !== undefined);
  return (
    <section
      className="viewport"
      part="view"
      aria-label="3D view"
      aria-busy={isBusy && status !== 'unavailable'}
      data-night={isNight || undefined}
      data-status={status}
    >
      {children}
    </section>
  );
}

export function Viewport({ hasViewBar, hasMarkers }: { hasViewBar: boolean; hasMarkers: boolean }) {
  const status = useViewState((view) => view.status);
  const isPosed = useViewState(({ pose }) => pose !== undefined);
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
  const fallback = <Fallback>The 3D view has stopped. Reload the page to try again; the panels still work.</Fallback>;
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
          {hasMarkers && <Markers />}
          {isPosed && <PoseMarks />}
          <Progress />
          {hasViewBar && <ViewBar />}
        </Boundary>
      )}
    </Frame>
  );
}
