import { useEffect, useRef, useState, type KeyboardEvent } from 'react';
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

/** The canvas that a viewer draws on. This module imports three.js, so it loads separately from the panels. */
export default function Canvas({ viewer }: { viewer: Viewer }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [tip, setTip] = useState<Tip>();
  useEffect(() => {
    if (!canvas.current) return undefined;
    let renderer: Renderer;
    try {
      renderer = startRenderer(canvas.current, viewer);
    } catch {
      return void viewer.view.setState({ status: 'unavailable' });
    }
    listenForPicks(renderer, viewer, setTip);
    viewer.renderer.setState(renderer, true);
    return () => {
      viewer.renderer.setState(undefined, true);
      renderer.dispose();
    };
  }, [viewer]);

  const onKeyDown = (event: KeyboardEvent) => {
    const move = KEY_MOVES[event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    viewer.renderer.getState()?.moveCamera(...move);
  };
  return (
    <>
      <canvas
        ref={canvas}
        tabIndex={0}
        role="img"
        aria-label="The vehicle in 3D. Arrow keys turn it; plus and minus zoom."
        onKeyDown={onKeyDown}
      />
      {tip && (
        <div className="tip" role="tooltip" style={{ left: tip.x, top: tip.y }}>
          <b>{tip.slot}</b> {tip.part}
        </div>
      )}
    </>
  );
}
