import { useEffect, useRef } from 'react';
import { drawOn } from './drawing.ts';
import type { Viewer } from './viewer.ts';

/** The canvas that a viewer draws on. This module imports three.js, so it loads separately from the panels. */
export default function Canvas({ viewer }: { viewer: Viewer }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => (canvas.current ? drawOn(canvas.current, viewer) : undefined), [viewer]);
  return <canvas ref={canvas} />;
}
