import { createRoot, invalidate, useFrame } from '@react-three/fiber';
import { useEffect, useRef, useState, type KeyboardEvent } from 'react';
import { NeutralToneMapping, WebGLRenderer } from 'three';
import { useMode } from '../features/editor/editor-mode.ts';
import { useStudio } from '../session/state.ts';
import { notify } from '../ui/notices.ts';
import { Director } from './render/frame-loop.ts';
import { followBuild, useDrawing } from './models/build-models.ts';
import { loadLighting } from './models/lighting.ts';
import { listenForPicks, type Tip } from './render/picking.ts';
import { Vehicle } from './render/SlotNode.tsx';
import { useStage, type Stage } from './state/view-state.ts';

const DRAWN: (keyof Stage)[] = ['aim', 'open', 'xray', 'explode', 'night', 'turntable'];
/** Radians round, radians up, and a share of the distance nearer. */
const KEY_MOVES: Record<string, [number, number, number]> = {
  ArrowLeft: [-0.25, 0, 0],
  ArrowRight: [0.25, 0, 0],
  ArrowUp: [0, -0.12, 0],
  ArrowDown: [0, 0.12, 0],
  '+': [0, 0, 0.15],
  '=': [0, 0, 0.15],
  '-': [0, 0, -0.15],
};

function redraw(): void {
  if (!useStage.getState().isBusy) useStage.setState({ isBusy: true });
  invalidate();
}

function onOrbit(): void {
  if (!useStage.getState().isOrbited) useStage.setState({ isOrbited: true });
  redraw();
}

function Frames({ director }: { director: Director }) {
  // With a priority, fiber leaves the rendering to the callback.
  useFrame(({ gl }, seconds) => director.frame(gl, seconds), 1);
  return null;
}

function light(director: Director): void {
  loadLighting('studio.light').then(
    (environment) => {
      director.scene.environment = environment;
      redraw();
    },
    (error: Error) => {
      const actions = [{ label: 'Retry', run: () => light(director) }];
      notify({
        id: 'lighting',
        tone: 'caution',
        text: `The studio's lighting did not load. ${error.message}`,
        actions,
      });
    },
  );
}

/** Fiber's own Canvas would bring the whole of three.js along. Throws where there is no WebGL. */
function start(canvas: HTMLCanvasElement, director: Director, signal: AbortSignal): void {
  const gl = new WebGLRenderer({ canvas, antialias: true, alpha: true, powerPreference: 'high-performance' });
  const root = createRoot(canvas);
  const measure = () => canvas.parentElement?.getBoundingClientRect() ?? canvas.getBoundingClientRect();
  const { width, height, top, left } = measure();
  void root.configure({
    gl,
    scene: director.scene,
    camera: director.rig.camera,
    frameloop: 'demand',
    size: { width, height, top, left },
  });
  gl.toneMapping = NeutralToneMapping;
  const store = root.render(
    <>
      <Vehicle cast={director.cast} />
      <Frames director={director} />
    </>,
  );
  const resizes = new ResizeObserver(
    () => measure().height > 0 && store.getState().setSize(measure().width, measure().height),
  );
  resizes.observe(canvas.parentElement ?? canvas);

  canvas.addEventListener('webglcontextlost', () => useStage.setState({ status: 'lost' }), { signal });
  // Three has by then forgotten what it had uploaded, and uploads it again with the next frame.
  const onRestored = () => {
    useStage.setState({ status: 'starting' });
    redraw();
  };
  canvas.addEventListener('webglcontextrestored', onRestored, { signal });
  director.rig.controls.addEventListener('control', onOrbit);
  const stops = [
    useDrawing.subscribe(redraw),
    useStage.subscribe((now, before) => DRAWN.some((key) => now[key] !== before[key]) && redraw()),
    useStudio.subscribe((now, before) => now.hovered !== before.hovered && redraw()),
    followBuild(),
    () => resizes.disconnect(),
    () => director.rig.controls.dispose(),
    () => root.unmount(),
  ];
  signal.addEventListener('abort', () => stops.forEach((stop) => stop()));
  useMode.setState({ view: { director, gl } });
  light(director);
}

export default function Scene() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const director = useRef<Director>(undefined);
  const [tip, setTip] = useState<Tip>();
  useEffect(() => {
    if (!canvas.current) return undefined;
    const running = new AbortController();
    try {
      director.current = new Director(canvas.current);
      start(canvas.current, director.current, running.signal);
      listenForPicks(canvas.current, director.current, setTip, running.signal);
    } catch {
      useStage.setState({ status: 'unavailable' });
    }
    return () => running.abort();
  }, []);

  const onKeyDown = (event: KeyboardEvent) => {
    const [move, controls] = [KEY_MOVES[event.key], director.current?.rig.controls];
    if (!move || !controls || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    void controls.rotate(move[0], move[1], true);
    void controls.dolly(move[2] * controls.distance, true);
    onOrbit();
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
