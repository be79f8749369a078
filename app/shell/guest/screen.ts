/** Shows an open session in a shadow root. */
import '../../ui/theme.css';
import '../../ui/controls.css';
import '../../viewer/viewport.css';
import '../screen.css';
import './guest.css';
import { connectLook, pageAccentOf } from '../../features/brand/look.ts';
import { presenceOf } from '../../features/live/presence.ts';
import { connectTheme } from '../../features/preferences/preferences.ts';
import type { Session } from '../../session/session.ts';
import { viewerOf } from '../../viewer/session-viewer.ts';
import { panelsOf } from '../component/panels.ts';
import { showBareView } from './bare-view.ts';
import type { OpenGuest } from './open.ts';
import { watchPageAccent } from './page-accent.ts';
import { adoptStyles } from './styles.ts';

/** After this time the panels show without the vehicle, since they work while its models are loading. */
const LONGEST_WAIT_MS = 3000;

interface Showing {
  /** Called when the poster can go. */
  onDrawn: () => void;
  onFailure: (error: Error) => void;
  signal: AbortSignal;
}

/** Whether there is more to show than the vehicle: a panel, a notice, a room, or why there is no 3D view. */
function needsPanelView(session: Session): boolean {
  const { status } = viewerOf(session).view.getState();
  return (
    panelsOf(session).getState().length > 0 ||
    session.noticeStore.getState().notices.length > 0 ||
    presenceOf(session).getState().id !== undefined ||
    status === 'unavailable' ||
    status === 'lost'
  );
}

/** Starts with the bare view if that will do, and moves to the other for good when it no longer does. */
function showView(open: OpenGuest, { onDrawn, onFailure, signal }: Showing): void {
  const { session, host } = open;
  const viewer = viewerOf(session);
  const bare = new AbortController();
  let hasMoved = false;

  async function move(): Promise<void> {
    const { showPanelView } = await import('./panel-view.tsx');
    if (signal.aborted) return;
    const pose = viewer.cameraPose.getState();
    bare.abort();
    if (pose && viewer.view.getState().isOrbited) viewer.aimAt({ view: 'given', ...pose });
    if (viewer.view.getState().status === 'ready') viewer.view.setState({ status: 'starting' });
    showPanelView(open, signal);
    setTimeout(onDrawn, LONGEST_WAIT_MS);
  }
  function follow(): void {
    if (viewer.view.getState().status !== 'starting') onDrawn();
    if (hasMoved || !needsPanelView(session)) return;
    hasMoved = true;
    move().catch(onFailure);
  }

  for (const store of [viewer.view, panelsOf(session), session.noticeStore, presenceOf(session)])
    signal.addEventListener('abort', store.subscribe(follow));
  signal.addEventListener('abort', () => {
    bare.abort();
    viewer.view.setState({ status: 'starting' });
  });
  follow();
  if (!hasMoved) showBareView(session, host.element, bare.signal).catch(onFailure);
}

export function showScreen(open: OpenGuest, shadow: ShadowRoot, showing: Showing): void {
  const { session, host } = open;
  const { signal } = showing;
  viewerOf(session).prefetch();
  adoptStyles(shadow, signal);
  shadow.prepend(host.element);
  watchPageAccent(shadow, (accent) => pageAccentOf(session).setState(accent, true), signal);
  for (const stop of [connectTheme(session, host.element), connectLook(session, host.element)])
    signal.addEventListener('abort', stop);
  showView(open, showing);
  signal.addEventListener('abort', () => host.element.remove());
}
