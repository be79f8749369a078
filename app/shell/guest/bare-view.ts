/** The 3D view with no panels. It is plain DOM, since React DOM would be a sixth of all that it downloads. */
import type { Session } from '../../session/session.ts';
import { viewerOf } from '../../viewer/session-viewer.ts';

function boxIn<Tag extends 'div' | 'section'>(parent: Element, tag: Tag, className: string) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

/** It has the elements that `Viewport` has, so the same styles serve both. */
export async function showBareView(session: Session, parent: HTMLElement, signal: AbortSignal): Promise<void> {
  const { drawOn } = await import('../../viewer/drawing.ts');
  if (signal.aborted) return;
  const viewer = viewerOf(session);
  const screen = boxIn(parent, 'div', 'screen');
  const frame = Object.assign(boxIn(boxIn(screen, 'div', 'showpiece'), 'section', 'viewport'), {
    ariaLabel: '3D view',
  });
  frame.part.add('view');
  const canvas = frame.appendChild(document.createElement('canvas'));
  const bar = Object.assign(document.createElement('div'), { className: 'progress' });
  const progress = bar.appendChild(Object.assign(document.createElement('progress'), { ariaLabel: 'Loading models' }));

  function follow(): void {
    const { status, isBusy, loading } = viewer.view.getState();
    frame.dataset.status = status;
    frame.ariaBusy = String(isBusy || loading !== undefined);
    if (!loading) return bar.remove();
    Object.assign(progress, { max: loading.total, value: loading.done });
    if (!bar.isConnected) frame.append(bar);
  }
  follow();
  const stops = [viewer.view.subscribe(follow), drawOn(canvas, viewer), () => screen.remove()];
  const stop = () => stops.forEach((each) => each());
  // Where there is no WebGL, this view has already given way to the one that says so.
  if (signal.aborted) stop();
  else signal.addEventListener('abort', stop);
}
