/** Pictures of whole builds and of single parts. */
import { Matrix4, Vector3 } from 'three';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import { LENS } from './camera/orbit-camera.ts';
import type { ParsedModel } from './models/gltf.ts';
import { withPosedBuild } from './posed-build.ts';
import { drawPicture, type Framing } from './render/draw-picture.ts';
import type { Renderer } from './render/renderer.tsx';
import type { Shape } from './scene/model-space.ts';
import { PartModel } from './scene/part-model.ts';
import { VIEWS } from './state/view-state.ts';
import type { Viewer } from './viewer.ts';

export interface BuildFraming extends Pick<Framing, 'width' | 'height' | 'ground' | 'onProgress'> {
  /** Takes the picture from the side that the 3D view shows. Without it, the picture is from the front. */
  isAsSeen?: boolean;
}

/** A narrower picture would not show what the fine models add. */
const FINE_FROM_PX = 1600;
const BUILD_LENS = { fov: LENS.outside, margin: 1.24 };
/** How many pixels a livery is drawn with, for each pixel of a picture. */
const LIVERY_PIXELS = 4;
const PART_FRAMING = { width: 256, height: 256, fov: 20, margin: 1.15, ground: 'clear' } as const;

export function rendererOf(viewer: Viewer): Renderer {
  const renderer = viewer.renderer.getState();
  if (!renderer) throw new Error('A picture needs the 3D view, which is not running.');
  return renderer;
}

export function pictureOfBuild(
  viewer: Viewer,
  snapshot: Snapshot,
  { isAsSeen, ...framing }: BuildFraming,
  signal: AbortSignal,
): Promise<HTMLCanvasElement> {
  return withPosedBuild(
    viewer,
    snapshot,
    signal,
    (layout) => {
      const renderer = rendererOf(viewer);
      const direction =
        isAsSeen && viewer.view.getState().aim.view !== 'Cabin'
          ? renderer.frameLoop.orbit.camera.getWorldDirection(new Vector3()).negate()
          : new Vector3(...VIEWS.Front);
      const subject = { parts: [...layout.places.values()], shadow: layout.shadowCasters() };
      return drawPicture(renderer, subject, { ...framing, ...BUILD_LENS, direction }, signal);
    },
    { isFine: framing.width >= FINE_FROM_PX, liveryPixels: framing.width * framing.height * LIVERY_PIXELS },
  );
}

/** Takes a picture for a part's card, from the part's broad side. A part with no meshes has none. */
export async function pictureOfPart(
  viewer: Viewer,
  loaded: ParsedModel,
  shape: Shape,
  signal: AbortSignal,
): Promise<HTMLCanvasElement | undefined> {
  const model = new PartModel(loaded, shape);
  try {
    if (model.box.isEmpty()) return undefined;
    const size = model.box.getSize(new Vector3());
    const direction = size.x < size.z ? new Vector3(1, 0.22, 0.42) : new Vector3(0.6, 0.5, 1);
    const subject = { parts: [{ model, world: new Matrix4() }] };
    return await drawPicture(rendererOf(viewer), subject, { ...PART_FRAMING, direction }, signal);
  } finally {
    model.dispose();
  }
}

export async function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The browser has too little memory for the picture.');
  return blob;
}
