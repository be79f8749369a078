/** Draws a still picture with the 3D view's renderer and light. Only photo mode draws its pictures elsewhere. */
import { PerspectiveCamera, Scene, Vector2, type Camera, type Matrix4, type Vector3 } from 'three';
import { contextOf } from '../../ui/canvas.ts';
import { frame } from '../camera/framing.ts';
import type { PartModel } from '../scene/part-model.ts';
import { GroundShadow, type ShadowCasters } from '../scene/shadow.ts';
import type { Renderer } from './renderer.tsx';

export interface PictureSubject {
  /** Models that are in no scene, each with its matrix in the world. */
  parts: { model: PartModel | undefined; world: Matrix4 }[];
  /** What casts a shadow on the ground. Without it there is no shadow. */
  shadow?: ShadowCasters;
}

export interface Framing {
  width: number;
  height: number;
  /** From the subject to the camera. */
  direction: Vector3;
  fov: number;
  /** The camera's distance, as a multiple of the least distance from which it sees the whole subject. */
  margin: number;
  /** The background: a grey gradient, transparent, or transparent with edges that fade out. */
  ground: 'backdrop' | 'clear' | 'faded';
  onProgress?: (share: number) => void;
}

/** A larger picture is drawn in tiles, since a phone may not have the memory to draw it at once. */
const TILE = { width: 1920, height: 1080 };
/** The width of a faded edge, as a share of the picture. */
const FADED_EDGE = 0.08;

function cameraOn({ parts }: PictureSubject, { width, height, direction, fov, margin }: Framing): PerspectiveCamera {
  const points = parts.flatMap(
    ({ model, world }) => model?.outline.map((point) => point.clone().applyMatrix4(world)) ?? [],
  );
  const aspect = width / height;
  const { target, distance } = frame(points, direction, { fov, aspect });
  const camera = new PerspectiveCamera(fov, aspect, distance / 20, distance * 6);
  camera.position
    .copy(direction)
    .setLength(distance * margin)
    .add(target);
  camera.lookAt(target);
  return camera;
}

function sceneOf(parts: PictureSubject['parts']): Scene {
  const scene = new Scene();
  for (const { model, world } of parts) {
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

/** The ground shadow extends past the frame, so without a fade it would end in a hard edge. */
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
 * Resizes the view's canvas for `draw`, because only that canvas has tone mapping and antialiasing. The canvas gets its
 * size back, and the view is drawn again before the browser next shows it.
 */
function withCanvasSize({ gl, invalidate }: Renderer, width: number, height: number, draw: () => void): void {
  const [size, ratio] = [gl.getSize(new Vector2()), gl.getPixelRatio()];
  try {
    gl.setDrawingBufferSize(width, height, 1);
    draw();
  } finally {
    gl.setDrawingBufferSize(size.x, size.y, ratio);
    invalidate();
  }
}

function requireContext({ gl }: Renderer): void {
  if (gl.getContext().isContextLost()) throw new Error('The browser has paused the 3D view. Try again in a moment.');
}

/** Draws parts through a given camera, with no ground. The picture is drawn at once, so it must be no larger than a tile. */
export function drawThrough(
  renderer: Renderer,
  parts: PictureSubject['parts'],
  camera: Camera,
  { width, height }: Pick<Framing, 'width' | 'height'>,
): HTMLCanvasElement {
  const { gl, frameLoop } = renderer;
  const context = contextOf(width, height);
  const scene = Object.assign(sceneOf(parts), { environment: frameLoop.scene.environment });
  withCanvasSize(renderer, width, height, () => {
    gl.render(scene, camera);
    context.drawImage(gl.domElement, 0, 0);
  });
  requireContext(renderer);
  return context.canvas;
}

/** Throws an error whose message can be shown to the user if the picture cannot be drawn. */
export async function drawPicture(
  renderer: Renderer,
  subject: PictureSubject,
  framing: Framing,
  signal: AbortSignal,
): Promise<HTMLCanvasElement> {
  const { gl, frameLoop } = renderer;
  const { width, height, ground, onProgress } = framing;
  const context = contextOf(width, height);
  const camera = cameraOn(subject, framing);
  const scene = Object.assign(sceneOf(subject.parts), { environment: frameLoop.scene.environment });
  const shadow = new GroundShadow();
  shadow.castFrom(subject.shadow ?? { bodies: [], parts: [] });
  scene.add(shadow);
  if (ground === 'backdrop') paintBackdrop(context);

  const [across, down] = [Math.ceil(width / TILE.width), Math.ceil(height / TILE.height)];
  const [tileWidth, tileHeight] = [Math.ceil(width / across), Math.ceil(height / down)];
  try {
    for (let tile = 0; tile < across * down; tile++) {
      onProgress?.(tile / (across * down));
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      if (gl.getContext().isContextLost()) break;
      const [left, top] = [(tile % across) * tileWidth, Math.floor(tile / across) * tileHeight];
      camera.setViewOffset(width, height, left, top, tileWidth, tileHeight);
      withCanvasSize(renderer, tileWidth, tileHeight, () => {
        gl.render(scene, camera);
        context.drawImage(gl.domElement, left, top);
      });
    }
  } finally {
    shadow.dispose();
  }
  requireContext(renderer);
  if (ground === 'faded') fadeEdges(context);
  return context.canvas;
}
