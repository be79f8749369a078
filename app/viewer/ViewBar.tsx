import { DoorOpen, Expand, Moon, Rotate3d, ScanEye } from 'lucide-react';
import { useShallow } from 'zustand/react/shallow';
import { useSessionState } from '../session/context.tsx';
import { useViewer, useViewState } from './session-viewer.ts';
import { VIEWS } from './state/view-state.ts';
import type { Viewer } from './viewer.ts';

const MODES = [
  { mode: 'open', label: 'Open doors and hood', Icon: DoorOpen },
  { mode: 'xray', label: 'X-ray', Icon: ScanEye },
  { mode: 'explode', label: 'Explode', Icon: Expand },
  { mode: 'night', label: 'Night', Icon: Moon },
  { mode: 'turntable', label: 'Turntable', Icon: Rotate3d },
] as const;

function toggle(viewer: Viewer, mode: (typeof MODES)[number]['mode']): void {
  const { aim, [mode]: wasOn } = viewer.view.getState();
  const needsWhole = mode === 'explode' || mode === 'turntable';
  if (needsWhole && !wasOn) viewer.aimAt(aim.view in VIEWS ? { ...aim } : { view: 'Front' });
  viewer.view.setState({ [mode]: !wasOn, ...(mode === 'turntable' && { isOrbited: true }) });
}

export function ViewBar() {
  const viewer = useViewer();
  const current = useViewState(({ aim, isOrbited }) => (isOrbited && aim.view !== 'Cabin' ? undefined : aim.view));
  const pressed = useViewState(useShallow((view) => MODES.filter(({ mode }) => view[mode])));
  const hasCabin = useSessionState(({ committed }) => committed.vehicle.cabin !== undefined);
  const hasHinges = useSessionState(({ committed }) => committed.reports.some(({ slot }) => slot.hinge));
  const views = [...Object.keys(VIEWS), ...(hasCabin ? ['Cabin'] : [])] as (keyof typeof VIEWS | 'Cabin')[];
  return (
    <div className="view-bar" part="views" role="group" aria-label="Views">
      {views.map((view) => (
        <button key={view} aria-pressed={view === current} onClick={() => viewer.aimAt({ view })}>
          {view}
        </button>
      ))}
      <div className="modes">
        {MODES.filter(({ mode }) => mode !== 'open' || hasHinges).map(({ mode, label, Icon }) => (
          <button
            key={mode}
            className="mode"
            aria-label={label}
            aria-pressed={pressed.some((each) => each.mode === mode)}
            onClick={() => toggle(viewer, mode)}
          >
            <Icon />
          </button>
        ))}
      </div>
    </div>
  );
}
