import { useSession } from '../../session/context.tsx';
import type { Session } from '../../session/session.ts';

/** Makes one undo step of all edits until the pointer or key is released, wherever on the page that happens. */
export function beginDrag({ assembly, signal }: Session): void {
  assembly.beginGesture();
  const released = new AbortController();
  const end = () => {
    released.abort();
    // A slider reports its last value after the release.
    setTimeout(() => assembly.endGesture());
  };
  for (const type of ['pointerup', 'pointercancel', 'keyup', 'blur'])
    window.addEventListener(type, end, { signal: AbortSignal.any([released.signal, signal]) });
}

/** Gives the props for a control that is dragged, or stepped by holding a key. */
export function useDragAsOneStep() {
  const session = useSession();
  const begin = () => beginDrag(session);
  return { onPointerDownCapture: begin, onKeyDownCapture: begin };
}
