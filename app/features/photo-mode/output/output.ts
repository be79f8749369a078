/** What a shot is saved as. */
import type { PhotoRenderer } from '../render/photo-renderer.ts';
import type { Shot, SIZES } from '../render/shot.ts';

export interface Output {
  kind: 'picture' | 'video';
  size: keyof typeof SIZES;
  quality: 'draft' | 'fine';
  /** The length of one turn of the video. */
  seconds: number;
}

export interface Job {
  renderer: PhotoRenderer;
  shot: Shot;
  output: Output;
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

const SAMPLES = { picture: { draft: 10, fine: 96 }, video: { draft: 1, fine: 20 } };

/** How many renders are averaged for each picture. The preview takes as many. */
export function samplesOf({ kind, quality }: Output): number {
  return SAMPLES[kind][quality];
}
