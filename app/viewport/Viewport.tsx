import { Plus } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { select, useStudio } from '../state/studio.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { Picture } from '../ui/Picture.tsx';
import { useStage } from './stage.ts';
import { ViewBar } from './ViewBar.tsx';
import './viewport.css';

const Scene = lazy(() => import('./Scene.tsx'));

function Markers() {
  return useStage((stage) => stage.markers).map(({ path, label, left, top }) => (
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
  const loading = useStage((stage) => stage.loading);
  const isStarting = useStage(({ status }) => status === 'starting');
  if (!loading && !isStarting) return null;
  return (
    <div className="progress">
      <progress aria-label="Loading models" value={loading?.done || undefined} max={loading?.total} />
      {loading && (
        <button className="link" onClick={loading.cancel}>
          Cancel
        </button>
      )}
    </div>
  );
}

function StandIn({ children }: { children: ReactNode }) {
  const vehicle = useStudio(({ committed }) => committed.vehicle);
  return (
    <div className="stand-in" role="status">
      <Picture of={vehicle} />
      <p>{children}</p>
    </div>
  );
}

export function Viewport() {
  const status = useStage((stage) => stage.status);
  const isNight = useStage((stage) => stage.night);
  const isBusy = useStage((stage) => stage.isBusy || stage.loading !== undefined);
  const fallback = <StandIn>The 3D view did not load. Reload the page to try again; the panels still work.</StandIn>;
  return (
    <section
      className="viewport"
      aria-label="3D view"
      aria-busy={isBusy && status !== 'unavailable'}
      data-night={isNight || undefined}
      data-status={status}
    >
      {status === 'unavailable' ? (
        <StandIn>This browser has no WebGL, so there is no 3D view. Everything else works.</StandIn>
      ) : (
        <Boundary fallback={fallback}>
          <Suspense>
            <Scene />
          </Suspense>
          {status === 'lost' && (
            <StandIn>The browser has paused the 3D view. It comes back by itself, and your build is safe.</StandIn>
          )}
          <Markers />
          <Progress />
          <ViewBar />
        </Boundary>
      )}
    </section>
  );
}
