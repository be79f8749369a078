import { Plus } from 'lucide-react';
import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { select, useStudio } from '../session/state.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { Picture } from '../session/PartPicture.tsx';
import { useSame } from '../ui/same.ts';
import { useStage } from './state/view-state.ts';
import { ViewBar } from './ViewBar.tsx';
import './viewport.css';

/** Not `lazy`: React holds back what has suspended for 300 ms, however soon it arrives. */
function Scene() {
  const [Loaded, setLoaded] = useState<ComponentType>();
  useEffect(() => {
    import('./Canvas.tsx').then(
      (module) => setLoaded(() => module.default),
      (error) =>
        setLoaded(() => {
          throw error;
        }),
    );
  }, []);
  return Loaded && <Loaded />;
}

function Markers() {
  return useStage(useSame((stage) => stage.markers)).map(({ path, label, left, top }) => (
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
      <progress aria-label="Loading models" value={loading?.done ?? 0} max={loading?.total} />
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

/** Apart from its contents, since it turns busy and idle with every swap. */
function Frame({ children }: { children: ReactNode }) {
  const status = useStage((stage) => stage.status);
  const isNight = useStage((stage) => stage.night);
  const isBusy = useStage((stage) => stage.isBusy || stage.loading !== undefined);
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
  const status = useStage((stage) => stage.status);
  const fallback = <StandIn>The 3D view did not load. Reload the page to try again; the panels still work.</StandIn>;
  return (
    <Frame>
      {status === 'unavailable' ? (
        <StandIn>This browser has no WebGL, so there is no 3D view. Everything else works.</StandIn>
      ) : (
        <Boundary fallback={fallback}>
          <Scene />
          {status === 'lost' && (
            <StandIn>The browser has paused the 3D view. It comes back by itself, and your build is safe.</StandIn>
          )}
          <Markers />
          <Progress />
          <ViewBar />
        </Boundary>
      )}
    </Frame>
  );
}
