import { createRoot, useFrame, type RootStore } from '@react-three/fiber';
import { NeutralToneMapping, WebGLRenderer } from 'three';
import type { StoreApi } from 'zustand';
import { loadLighting } from '../models/lighting.ts';
import type { ViewState } from '../state/view-state.ts';
import { followSubject } from './drawn-build.ts';
import { withFineDetail } from './fine-detail.ts';
import { FrameLoop } from './frame-loop.ts';
import { Vehicle } from './SlotNode.tsx';
import type { ViewerCore, ViewerOptions } from './viewer-core.ts';

/** A running 3D view on one canvas. */
export interface Renderer {
  readonly gl: WebGLRenderer;
  readonly frameLoop: FrameLoop;
  /** Aborts when the renderer is disposed of. */
  readonly signal: AbortSignal;
  /** Marks the view as busy and asks for a frame, after a change to the scene. */
  redraw: () => void;
  /** Asks for a frame of the unchanged scene, after something else has drawn on the canvas. */
  invalidate: () => void;
  /** Turns the camera by radians sideways and up, and moves it nearer by a share of its distance. */
  moveCamera: (sideways: number, up: number, nearer: number) => void;
  dispose: () => void;
}

/** A change of any of these needs a new frame. */
const DRAWN: (keyof ViewState)[] = ['aim', 'open', 'xray', 'explode', 'night', 'turntable', 'pose'];

function Frames({ frameLoop }: { frameLoop: FrameLoop }) {
  // With a priority, fiber leaves the rendering to the callback.
  useFrame(({ gl }, seconds) => frameLoop.frame(gl, seconds), 1);
  return null;
}

function loadLight({ frameLoop, redraw }: Renderer, options: ViewerOptions): void {
  const load = (): void =>
    void loadLighting(options.lightingUrl).then(
      (environment) => {
        frameLoop.scene.environment = environment;
        redraw();
      },
      (error: Error) => {
        const text = `The studio's lighting did not load. ${error.message}`;
        options.notify({ id: 'lighting', tone: 'caution', text, actions: [{ label: 'Retry', run: load }] });
      },
    );
  load();
}

/**
 * On a transparent canvas, three clears what lies behind transmissive glass to half-opaque white, and has no setting for
 * it. Nothing else sets a clear colour, so ignoring the call lets the page's backdrop show through the glass.
 */
function keepClearTransparent(gl: WebGLRenderer): void {
  gl.setClearColor = () => {};
}

/** Rounded up to whole pixels, since the browser would otherwise stretch the picture and blur it. */
function sizeOf(element: Element) {
  const { width, height, top, left } = element.getBoundingClientRect();
  return { width: Math.ceil(width), height: Math.ceil(height), top, left };
}

function watchContext({ gl, frameLoop, signal, redraw }: Renderer, view: StoreApi<ViewState>): void {
  const onLost = () => {
    frameLoop.refinement.release();
    view.setState({ status: 'lost' });
  };
  gl.domElement.addEventListener('webglcontextlost', onLost, { signal });
  // By then three.js has forgotten what it had uploaded, and it uploads that again with the next frame.
  const onRestored = () => {
    view.setState({ status: 'starting' });
    redraw();
  };
  gl.domElement.addEventListener('webglcontextrestored', onRestored, { signal });
}

/**
 * Starts drawing a viewer on a canvas, which fills its parent. It throws where there is no WebGL. Fiber's own `Canvas` is
 * not used, because it would pull all of three.js into the bundle.
 */
export function startRenderer(canvas: HTMLCanvasElement, viewer: ViewerCore): Renderer {
  const { view, subject } = viewer;
  const gl = new WebGLRenderer({ canvas, antialias: true, alpha: true, powerPreference: 'high-performance' });
  keepClearTransparent(gl);
  const lifetime = new AbortController();
  const { signal } = lifetime;
  // After a restart the models are at hand, and ask for a frame before `render` has returned the store.
  let fiber: RootStore | undefined;
  const invalidate = (): void => void (signal.aborted || fiber?.getState().invalidate());
  const distanceTo = (path: string): number =>
    frameLoop.layout.places.get(path)?.box.distanceToPoint(camera.position) ?? 0;
  const drawnBuild = withFineDetail(followSubject(viewer, signal), viewer, distanceTo, signal);
  const frameLoop = new FrameLoop(canvas, viewer, drawnBuild, invalidate);
  const { camera, controls } = frameLoop.orbit;

  const root = createRoot(canvas);
  const frame = canvas.parentElement ?? canvas;
  void root.configure({ gl, scene: frameLoop.scene, camera, frameloop: 'demand', size: sizeOf(frame) });
  gl.toneMapping = NeutralToneMapping;
  fiber = root.render(
    <>
      <Vehicle registry={frameLoop.registry} drawnBuild={drawnBuild} />
      <Frames frameLoop={frameLoop} />
    </>,
  );
  const resizes = new ResizeObserver(() => {
    const size = sizeOf(frame);
    if (size.height > 0) fiber?.getState().setSize(size.width, size.height);
  });
  resizes.observe(frame);

  const redraw = () => frameLoop.redraw();
  const onOrbit = () => {
    if (!view.getState().isOrbited) view.setState({ isOrbited: true });
    redraw();
  };
  controls.addEventListener('control', onOrbit);
  const unsubscribes = [
    drawnBuild.subscribe(redraw),
    view.subscribe((now, before) => DRAWN.some((key) => now[key] !== before[key]) && redraw()),
    subject.subscribe((now, before) => now.highlighted.join() !== before.highlighted.join() && redraw()),
  ];
  signal.addEventListener('abort', () => {
    for (const unsubscribe of unsubscribes) unsubscribe();
    resizes.disconnect();
    controls.dispose();
    frameLoop.dispose();
    // Unmounting also releases the WebGL context.
    root.unmount();
    gl.dispose();
  });

  const renderer: Renderer = {
    gl,
    frameLoop,
    signal,
    redraw,
    invalidate,
    moveCamera(sideways, up, nearer) {
      void controls.rotate(sideways, up, true);
      void controls.dolly(nearer * controls.distance, true);
      onOrbit();
    },
    dispose: () => lifetime.abort(),
  };
  watchContext(renderer, view);
  loadLight(renderer, viewer.options);
  return renderer;
}
