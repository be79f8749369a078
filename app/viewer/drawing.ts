/** Draws a viewer on a canvas, and takes the pointer and the keys there. It imports three.js, and not React DOM. */
import { yieldScrolling } from './camera/scrolling.ts';
import { listenForPicks, type Tip } from './render/picking.ts';
import { startRenderer, type Renderer } from './render/renderer.tsx';
import type { Viewer } from './viewer.ts';

/** For each key, the arguments of `moveCamera`. */
const KEY_MOVES: Record<string, [number, number, number]> = {
  ArrowLeft: [-0.25, 0, 0],
  ArrowRight: [0.25, 0, 0],
  ArrowUp: [0, -0.12, 0],
  ArrowDown: [0, 0.12, 0],
  '+': [0, 0, 0.15],
  '=': [0, 0, 0.15],
  '-': [0, 0, -0.15],
};

/** Makes a function that shows the label at the pointer, beside the canvas. */
function createTip(canvas: HTMLCanvasElement): (tip: Tip | undefined) => void {
  const label = Object.assign(document.createElement('div'), { className: 'tip', role: 'tooltip' });
  return (tip) => {
    if (!tip) return label.remove();
    label.replaceChildren(Object.assign(document.createElement('b'), { textContent: tip.slot }), ` ${tip.part}`);
    Object.assign(label.style, { left: `${tip.x}px`, top: `${tip.y}px` });
    if (!label.isConnected) canvas.after(label);
  };
}

/** The canvas fills its parent. Returns a way to stop, which also frees the WebGL context. */
export function drawOn(canvas: HTMLCanvasElement, viewer: Viewer): () => void {
  Object.assign(canvas, {
    tabIndex: 0,
    role: 'img',
    ariaLabel: 'The vehicle in 3D. Arrow keys turn it; plus and minus zoom.',
  });
  let renderer: Renderer;
  try {
    renderer = startRenderer(canvas, viewer);
  } catch {
    viewer.view.setState({ status: 'unavailable' });
    return () => {};
  }
  const { signal, frameLoop } = renderer;
  const onKeyDown = (event: KeyboardEvent) => {
    const move = KEY_MOVES[event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    renderer.moveCamera(...move);
  };
  canvas.addEventListener('keydown', onKeyDown, { signal });
  const showTip = createTip(canvas);
  listenForPicks(renderer, viewer, showTip);
  if (viewer.options.yieldsScrolling) yieldScrolling(canvas, frameLoop.orbit.controls, signal);
  viewer.renderer.setState(renderer, true);
  return () => {
    if (viewer.renderer.getState() === renderer) viewer.renderer.setState(undefined, true);
    showTip(undefined);
    renderer.dispose();
  };
}
