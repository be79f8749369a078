/** Renders a large picture in tiles, since a phone may not have the memory to render it at once. */
import type { Exposure, PhotoRenderer } from '../render/photo-renderer.ts';
import type { Shot, Size } from '../render/shot.ts';

const LONGEST_TILE = 1920;
/** A lamp's halo is drawn only if its centre is in the tile. So tiles overlap, by this share of the picture's length. */
const OVERLAP = 0.04;

/** A stretch of one side of the picture. It is rendered with `margin` more at each end. */
function spansOf(length: number, overlap: number): { start: number; length: number; margin: number }[] {
  const count = Math.ceil(length / LONGEST_TILE);
  const span = { length: Math.ceil(length / count), margin: count > 1 ? overlap : 0 };
  return Array.from({ length: count }, (_, at) => ({ ...span, start: at * span.length }));
}

function tilesOf({ width, height }: Size) {
  const overlap = Math.round(Math.max(width, height) * OVERLAP);
  return spansOf(height, overlap).flatMap((down) => spansOf(width, overlap).map((across) => ({ across, down })));
}

/** Fills the whole of `context` with a shot. `onSample` is given the share of the whole picture that is done. */
export async function renderInTiles(
  renderer: PhotoRenderer,
  shot: Shot,
  context: CanvasRenderingContext2D,
  exposure: Pick<Exposure, 'samples' | 'spinDeg' | 'onSample'>,
  signal: AbortSignal,
): Promise<void> {
  const { width, height } = context.canvas;
  const tiles = tilesOf({ width, height });
  for (const [at, { across, down }] of tiles.entries()) {
    const part = {
      left: across.start - across.margin,
      top: down.start - down.margin,
      width: across.length + 2 * across.margin,
      height: down.length + 2 * down.margin,
    };
    const onSample = (share: number) => exposure.onSample?.((at + share) / tiles.length);
    await renderer.render(shot, { ...exposure, width, height, part, onSample }, signal);
    const kept = [across.length, down.length] as const;
    context.drawImage(renderer.canvas, across.margin, down.margin, ...kept, across.start, down.start, ...kept);
  }
}
