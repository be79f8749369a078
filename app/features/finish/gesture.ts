/** Makes one undo step of a drag, of a held key, and of all that is typed in a field. */
import type { PointerEvent } from 'react';
import { useSession } from '../../session/context.tsx';
import { perSession, type Session } from '../../session/session.ts';

const RELEASES = { pointer: ['pointerup', 'pointercancel', 'blur'], key: ['keyup', 'blur'] };
type Hold = keyof typeof RELEASES | 'typing';

/** What keeps the step open. They overlap: a press that starts a drag comes before the blur of the field that it leaves. */
const holdsOf = perSession(() => new Set<Hold>());

export function beginHold(session: Session, hold: Hold): void {
  if (hold !== 'typing') endHold(session, 'typing');
  holdsOf(session).add(hold);
  session.assembly.beginGesture();
}

export function endHold(session: Session, hold: Hold): void {
  const holds = holdsOf(session);
  if (holds.delete(hold) && holds.size === 0) session.assembly.endGesture();
}

/** Makes one undo step of all edits until the pointer or key is released, wherever on the page that happens. */
export function beginDrag(session: Session, hold: keyof typeof RELEASES): void {
  beginHold(session, hold);
  const released = new AbortController();
  const end = () => {
    released.abort();
    // A slider reports its last value after the release.
    setTimeout(() => endHold(session, hold));
  };
  for (const type of RELEASES[hold])
    window.addEventListener(type, end, { signal: AbortSignal.any([released.signal, session.signal]) });
}

/** Gives the props for a control that is dragged, or stepped by holding a key. */
export function useDragAsOneStep() {
  const session = useSession();
  return {
    onPointerDownCapture: ({ button }: PointerEvent) => button === 0 && beginDrag(session, 'pointer'),
    onKeyDownCapture: () => beginDrag(session, 'key'),
  };
}
