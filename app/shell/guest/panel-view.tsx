import { createRoot } from 'react-dom/client';
import { ignoreSecondClicks } from '../../ui/double-clicks.ts';
import { PortalContext } from '../../ui/portal.ts';
import { Screen } from '../Screen.tsx';
import { EmbedBar } from '../embed/EmbedBar.tsx';
import { connectShortcuts } from '../shortcuts.ts';
import { addOwnFont } from './font.ts';
import type { OpenGuest } from './open.ts';

/** Outside the shadow root, a key seems to be pressed on the element, so the page's shortcuts could not tell typing. */
function keepTypingInside(event: KeyboardEvent): void {
  const isField = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  if (isField && event.key?.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
}

/** Shows the screen with its panels and notices, until `signal` aborts. */
export function showPanelView({ session, host }: OpenGuest, signal: AbortSignal): void {
  const { element } = host;
  addOwnFont();
  const container = element.appendChild(document.createElement('div'));
  container.style.display = 'contents';
  const root = createRoot(container);
  ignoreSecondClicks(element, signal);
  for (const type of ['keydown', 'keyup', 'keypress'] as const)
    element.addEventListener(type, keepTypingInside, { signal });
  signal.addEventListener('abort', connectShortcuts(session, host));
  root.render(
    <PortalContext value={element}>
      <Screen session={session} host={host} bar={<EmbedBar />} isCompact />
    </PortalContext>,
  );
  signal.addEventListener('abort', () => {
    container.remove();
    // The page's own React may be rendering, and no root can be unmounted meanwhile.
    queueMicrotask(() => root.unmount());
  });
}
