import CameraControls from 'camera-controls';
import { targetOf } from '../../ui/shadow-dom.ts';

/**
 * Leaves the wheel and vertical swipes to the page around the view, until the user engages the view with a click, a tap
 * or a sideways drag. They go back to the page when the user turns to something else, or the view leaves the screen.
 */
export function yieldScrolling(canvas: HTMLCanvasElement, controls: CameraControls, signal: AbortSignal): void {
  const setEngaged = (isEngaged: boolean) => {
    controls.mouseButtons.wheel = isEngaged ? CameraControls.ACTION.DOLLY : CameraControls.ACTION.NONE;
    canvas.style.touchAction = isEngaged ? 'none' : 'pan-y';
  };
  const release = () => setEngaged(false);
  release();

  // A touch that scrolls the page is cancelled, and so has no `pointerup`.
  canvas.addEventListener('pointerup', () => setEngaged(true), { signal });
  canvas.addEventListener('pointerdown', ({ pointerType }) => pointerType === 'mouse' && setEngaged(true), { signal });
  const screen = canvas.closest<HTMLElement>('.screen') ?? canvas;
  screen.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'mouse' && release(), { signal });
  document.addEventListener('pointerdown', (event) => targetOf(event) !== canvas && release(), {
    capture: true,
    signal,
  });
  window.addEventListener('blur', release, { signal });
  const sight = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting || release());
  sight.observe(canvas);
  signal.addEventListener('abort', () => sight.disconnect());
}
