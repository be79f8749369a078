import { useEffect, useRef, useState, type CSSProperties } from 'react';
import { useStore } from 'zustand';
import { listenForGestures } from './gestures.ts';
import { startPreview } from './preview.ts';
import type { PhotoRenderer } from './render/photo-renderer.ts';
import type { Settings } from './settings.ts';
import { SHAPES } from './render/shot.ts';

interface ViewfinderProps {
  renderer: PhotoRenderer | undefined;
  settings: Settings;
  /** While a file is being made, the renderer is taken and the picture stands still. */
  isPaused: boolean;
  onError: (error: Error) => void;
}

/** The picture in its shape. Its edges are those of the saved file. */
export function Viewfinder({ renderer, settings, isPaused, onError }: ViewfinderProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shape = useStore(settings.shot, (shot) => shot.shape);
  const [isBusy, setBusy] = useState(true);
  const [focused, setFocused] = useState<{ left: string; top: string }>();
  useEffect(() => {
    if (!canvas.current || !renderer || isPaused) return;
    const focusAt = (left: number, top: number) => {
      const focus = renderer.pointAt(settings.shot.getState(), left, top);
      settings.shot.setState({ focus });
      setFocused(focus && { left: `${left * 100}%`, top: `${top * 100}%` });
    };
    const stops = [
      settings.shot.subscribe(() => setFocused(undefined)),
      startPreview(canvas.current, renderer, settings, { onBusy: setBusy, onError }),
      listenForGestures(canvas.current, settings.shot, focusAt),
    ];
    return () => stops.forEach((stop) => stop());
  }, [renderer, settings, isPaused, onError]);
  return (
    <div className="viewfinder-frame" style={{ '--aspect': SHAPES[shape] } as CSSProperties}>
      <canvas
        ref={canvas}
        role="img"
        tabIndex={0}
        aria-busy={isBusy}
        aria-label="The photo. Arrow keys turn it, and move it with Shift; plus and minus zoom; Enter focuses on the middle."
      />
      {focused && <span key={focused.left + focused.top} className="focus-mark" style={focused} />}
      {isBusy && !isPaused && <small className="rendering">Rendering…</small>}
    </div>
  );
}
