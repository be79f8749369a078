/** Pictures of a build, made with the 3D view's renderer and light. */
import { invalidate } from '@react-three/fiber';
import { PerspectiveCamera, Scene, Vector2, Vector3, type WebGLRenderer } from 'three';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { useMode } from '../../features/editor/editor-mode.ts';
import { LENS } from '../camera/rig.ts';
import { frame } from '../camera/framing.ts';
import type { Layout } from '../scene/layout.ts';
import { NIGHT } from '../scene/materials.ts';
import { GroundShadow } from '../scene/shadow.ts';
import { useStage, VIEWS } from '../state/view-state.ts';
import { atRest } from './posed-build.ts';

export interface Framing {
  width: number;
  height: number;
  /** From the side that the 3D view shows, where others are from the front. */
  isAsSeen?: boolean;
  /** What is behind the vehicle: the studio, nothing, or nothing and a shadow that fades before the edge. */
  ground: 'backdrop' | 'clear' | 'faded';
  onProgress?: (share: number) => void;
}

/** A larger picture is drawn in tiles, since a phone may not have the memory to draw it at once. */
const TILE = { width: 1920, height: 1080 };
const MARGIN = 1.24;
/** As a share of the picture, and within the margin. */
const FADED_EDGE = 0.08;
/** One for all pictures, so that its shader is compiled once. */
const shadow = new GroundShadow();

function cameraOn(layout: Layout, direction: Vector3, aspect: number): PerspectiveCamera {
  const points = [...layout.places.values()].flatMap(
    ({ model, world }) => model?.outline.map((point) => point.clone().applyMatrix4(world)) ?? [],
  );
  const { target, distance } = frame(points, direction, { fov: LENS.outside, aspect });
  const camera = new PerspectiveCamera(LENS.outside, aspect, distance / 20, distance * 6);
  camera.position
    .copy(direction)
    .setLength(distance * MARGIN)
    .add(target);
  camera.lookAt(target);
  return camera;
}

function sceneOf(layout: Layout): Scene {
  const scene = new Scene();
  for (const { model, world } of layout.places.values()) {
    if (!model) continue;
    model.root.matrixAutoUpdate = false;
    model.root.matrix.copy(world);
    model.root.updateMatrixWorld(true);
    scene.add(model.root);
  }
  return scene;
}

function paintBackdrop(context: CanvasRenderingContext2D): void {
  const { width, height } = context.canvas;
  const glow = context.createRadialGradient(width / 2, height * 0.55, 0, width / 2, height * 0.55, width * 0.7);
  glow.addColorStop(0, '#f6f7f9');
  glow.addColorStop(0.5, '#e6e8ec');
  glow.addColorStop(1, '#cbcfd6');
  context.fillStyle = glow;
  context.fillRect(0, 0, width, height);
}

/** The ground shadow reaches past the frame, and would end in a hard line on whatever the picture is laid on. */
function fadeEdges(context: CanvasRenderingContext2D): void {
  const { width, height } = context.canvas;
  context.globalCompositeOperation = 'destination-in';
  for (const fade of [context.createLinearGradient(0, 0, width, 0), context.createLinearGradient(0, 0, 0, height)]) {
    for (const [at, stop] of [0, FADED_EDGE, 1 - FADED_EDGE, 1].entries())
      fade.addColorStop(stop, at % 3 ? '#000' : '#0000');
    context.fillStyle = fade;
    context.fillRect(0, 0, width, height);
  }
}

/**
 * Tone mapping and antialiasing come only with the view's own canvas. It has its size back, and is drawn again, before
 * the browser next shows it.
 */
function borrow(gl: WebGLRenderer, width: number, height: number, draw: () => void): void {
  const [size, ratio, night] = [gl.getSize(new Vector2()), gl.getPixelRatio(), NIGHT.value];
  try {
    NIGHT.value = 0;
    gl.setDrawingBufferSize(width, height, 1);
    draw();
  } finally {
    NIGHT.value = night;
    gl.setDrawingBufferSize(size.x, size.y, ratio);
    invalidate();
  }
}

export function photograph(snapshot: Snapshot, framing: Framing, signal: AbortSignal): Promise<HTMLCanvasElement> {
  const { width, height, isAsSeen, ground, onProgress } = framing;
  return atRest(snapshot, signal, async (layout) => {
    const { view } = useMode.getState();
    const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
    if (!view || !context) throw new Error('A picture needs the 3D view, which is not running.');
    const { gl, director } = view;
    const isOutside = isAsSeen && useStage.getState().aim.view !== 'Cabin';
    const direction = isOutside ? director.rig.camera.getWorldDirection(new Vector3()).negate() : undefined;
    const camera = cameraOn(layout, direction ?? new Vector3(...VIEWS.Front), width / height);
    const scene = Object.assign(sceneOf(layout), { environment: director.scene.environment });
    if (ground === 'backdrop') paintBackdrop(context);

    const [across, down] = [Math.ceil(width / TILE.width), Math.ceil(height / TILE.height)];
    const [tileWidth, tileHeight] = [Math.ceil(width / across), Math.ceil(height / down)];
    for (let tile = 0; tile < across * down; tile++) {
      onProgress?.(tile / (across * down));
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      const [left, top] = [(tile % across) * tileWidth, Math.floor(tile / across) * tileHeight];
      camera.setViewOffset(width, height, left, top, tileWidth, tileHeight);
      shadow.castFrom({ bodies: layout.bodies(), parts: [...layout.places.values()].map(({ box }) => box) });
      borrow(gl, tileWidth, tileHeight, () => {
        gl.render(scene.add(shadow), camera);
        context.drawImage(gl.domElement, left, top);
      });
      shadow.removeFromParent();
      if (gl.getContext().isContextLost())
        throw new Error('The browser has paused the 3D view. Try again in a moment.');
    }
    if (ground === 'faded') fadeEdges(context);
    return context.canvas;
  });
}
