/** Connects a viewer to a session: it draws the session's build, and a click on a part selects that part's slot. */
import { useStore } from 'zustand';
import { sameVehicle } from '../../src/assembly/build.ts';
import { childPath } from '../../src/assembly/paths.ts';
import { useSession } from '../session/context.tsx';
import { slotName } from '../session/names.ts';
import { together } from '../session/pairs.ts';
import { perSession, type Session } from '../session/session.ts';
import { showcaseOf } from '../session/showcase.ts';
import type { SessionState } from '../session/state.ts';
import type { PartLabel } from './render/viewer-core.ts';
import type { SceneSlot } from './state/scene-slots.ts';
import type { Subject, ViewState } from './state/view-state.ts';
import { Viewer } from './viewer.ts';

function subjectOf({ assembly, store }: Session): Subject {
  const { scope, preview, working, hovered } = store.getState();
  const shown = preview ?? working;
  return {
    snapshot: scope ? assembly.snapshot : shown,
    carried: scope ? { scope, snapshot: shown } : undefined,
    highlighted: preview ? [] : hovered,
  };
}

/** The body of the edited vehicle has no slot to select, so clicking it selects the paint. */
function isShell({ fullPath }: SceneSlot, { store }: Session): boolean {
  return !fullPath || fullPath === store.getState().scope;
}

function pointAt(sceneSlot: SceneSlot | undefined, session: Session): PartLabel | undefined {
  if (!sceneSlot || showcaseOf(session).getState().isOpen) return void session.hover([]);
  const { report, snapshot, scope } = sceneSlot;
  const part = report.fill?.part.name ?? '';
  if (isShell(sceneSlot, session)) {
    session.hover([]);
    return { slot: 'Paint', part };
  }
  const paths = together(report.path, snapshot, session.store.getState().separated);
  session.hover(paths.map((path) => childPath(scope, path)));
  return { slot: slotName(report.path, snapshot, paths), part };
}

function aimAtSelection(viewer: Viewer, { selection, scope, committed }: SessionState, before: SessionState): void {
  const { view } = viewer.view.getState().aim;
  const isOtherVehicle = scope !== before.scope || !sameVehicle(committed.build, before.committed.build);
  if (selection.kind === 'slot') viewer.aimAt({ view: 'slot', path: selection.path });
  else if (isOtherVehicle || (view === 'slot' && ['paint', 'tuning'].includes(selection.kind)))
    viewer.aimAt({ view: 'Front' });
}

export const viewerOf = perSession((session) => {
  const viewer = new Viewer(subjectOf(session), {
    source: session.source,
    pictures: session.pictures,
    lightingUrl: session.lightingUrl ?? 'studio.light',
    yieldsScrolling: session.yieldsScrolling,
    notify: session.notify,
    dismiss: session.dismiss,
    onPoint: (sceneSlot) => pointAt(sceneSlot, session),
    onClick(sceneSlot) {
      if (showcaseOf(session).getState().isOpen) return;
      if (isShell(sceneSlot, session)) session.select({ kind: 'paint' }, sceneSlot.fullPath);
      else session.select({ kind: 'slot', path: sceneSlot.report.path }, sceneSlot.scope);
    },
  });
  const unsubscribe = session.store.subscribe((now, before) => {
    viewer.subject.setState(subjectOf(session));
    if (now.selection !== before.selection) aimAtSelection(viewer, now, before);
  });
  session.onDispose(() => {
    unsubscribe();
    viewer.dispose();
  });
  return viewer;
});

export function useViewer(): Viewer {
  return viewerOf(useSession());
}

export function useViewState<Value>(selector: (view: ViewState) => Value): Value {
  return useStore(useViewer().view, selector);
}
