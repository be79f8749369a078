/** Makes the turntable video. Each frame is rendered in its own time, so a slow device drops none. */
import { BufferTarget, CanvasSource, getFirstEncodableVideoCodec, Mp4OutputFormat, Output, Quality } from 'mediabunny';
import { contextOf } from '../../../ui/canvas.ts';
import { sizeOf } from '../render/shot.ts';
import { samplesOf, type Job } from './output.ts';
import { renderInTiles } from './tiles.ts';

const FRAME_RATE = 30;

/** The first frame is the shot. The last is one step short of it, so the video loops with no pause. */
export async function videoOf({ renderer, shot, output, signal, onProgress }: Job): Promise<Blob> {
  const { width, height } = sizeOf(shot.shape, output.size);
  const quality = new Quality('very-high');
  // H.264 comes first, because every site that takes a video takes that.
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'av1'], { width, height, quality });
  if (!codec)
    throw new Error(
      `This browser cannot encode a video of ${width} × ${height}. Try a smaller size, or another browser.`,
    );

  const context = contextOf(width, height);
  const source = new CanvasSource(context.canvas, { codec, quality });
  const file = new Output({ format: new Mp4OutputFormat({ fastStart: 'in-memory' }), target: new BufferTarget() });
  file.addVideoTrack(source, { frameRate: FRAME_RATE });
  const [frames, samples] = [output.seconds * FRAME_RATE, samplesOf(output)];
  try {
    await file.start();
    for (let frame = 0; frame < frames; frame++) {
      const onSample = (share: number) => onProgress((frame + share) / frames);
      await renderInTiles(renderer, shot, context, { samples, spinDeg: (360 * frame) / frames, onSample }, signal);
      await source.add(frame / FRAME_RATE, 1 / FRAME_RATE);
    }
  } catch (error) {
    await file.cancel();
    throw error;
  }
  await file.finalize();
  return new Blob([file.target.buffer ?? ''], { type: 'video/mp4' });
}
