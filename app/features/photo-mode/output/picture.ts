import { contextOf } from '../../../ui/canvas.ts';
import { pngOf } from '../../../viewer/pictures.ts';
import { sizeOf } from '../render/shot.ts';
import { samplesOf, type Job } from './output.ts';
import { renderInTiles } from './tiles.ts';

export async function pictureOf({ renderer, shot, output, signal, onProgress }: Job): Promise<Blob> {
  const { width, height } = sizeOf(shot.shape, output.size);
  const context = contextOf(width, height);
  await renderInTiles(renderer, shot, context, { samples: samplesOf(output), onSample: onProgress }, signal);
  return pngOf(context.canvas);
}
