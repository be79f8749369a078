import { assembly } from '../../session/session.ts';

/** Makes one undo step of the edits until the pointer or key is let go, wherever that happens. */
function begin(): void {
  assembly.beginGesture();
  const released = new AbortController();
  const end = () => {
    released.abort();
    // A slider reports its last value after the release.
    setTimeout(() => assembly.endGesture());
  };
  for (const type of ['pointerup', 'pointercancel', 'keyup', 'blur'])
    window.addEventListener(type, end, { signal: released.signal });
}

/** Props for a control that is dragged, or stepped by holding a key. */
export const DRAG_AS_ONE_STEP = { onPointerDownCapture: begin, onKeyDownCapture: begin };
