/** Keeps a canvas showing the shot: plainly while it changes, and then with all its samples. After that it draws nothing. */
import { Quality } from '../../viewer/render/quality.ts';
import { samplesOf } from './output/output.ts';
import { PLACES } from './places/places.ts';
import type { PhotoRenderer } from './render/photo-renderer.ts';
import type { Settings } from './settings.ts';
import { SHAPES } from './render/shot.ts';

/** The shot must stand still for this long before it is refined. */
const REST_MS = 200;
/** The buffers take about 70 bytes for each pixel. */
const MOST_PIXELS = 3e6;

export interface PreviewEvents {
  onBusy: (isBusy: boolean) => void;
  onError: (error: Error) => void;
}

export function startPreview(
  canvas: HTMLCanvasElement,
  renderer: PhotoRenderer,
  settings: Settings,
  { onBusy, onError }: PreviewEvents,
): () => void {
  const [lifetime, quality] = [new AbortController(), new Quality()];
  let change = new AbortController();
  let isRunning = false;

  async function draw(samples: number, scale: number, signal: AbortSignal): Promise<void> {
    const shot = settings.shot.getState();
    const aspect = SHAPES[shot.shape];
    const height = Math.ceil(Math.min(canvas.clientHeight * scale, Math.sqrt(MOST_PIXELS / aspect))) || 1;
    const size = { width: Math.round(height * aspect), height };
    const onSample = () => Object.assign(canvas, size).getContext('2d')?.drawImage(renderer.canvas, 0, 0);
    await renderer.render(shot, { ...size, samples, onSample }, signal);
  }

  /** A plain frame is always finished, so that a drag shows on a slow device too. */
  async function drawUntil(changed: AbortSignal): Promise<void> {
    await renderer.lightOf(PLACES[settings.shot.getState().place], changed);
    const start = performance.now();
    await draw(1, quality.pixelRatio(devicePixelRatio, true), lifetime.signal);
    quality.observe((performance.now() - start) / 1000);
    changed.throwIfAborted();
    await new Promise((resolve) => {
      setTimeout(resolve, REST_MS);
      changed.addEventListener('abort', resolve);
    });
    await draw(samplesOf(settings.output.getState()), quality.pixelRatio(devicePixelRatio, false), changed);
  }

  async function redraw(): Promise<void> {
    change.abort();
    if (isRunning) return;
    isRunning = true;
    onBusy(true);
    while (change.signal.aborted && !lifetime.signal.aborted) {
      const { signal } = (change = new AbortController());
      await drawUntil(signal).catch((error: Error) => signal.aborted || onError(error));
    }
    isRunning = false;
    if (!lifetime.signal.aborted) onBusy(false);
  }

  // The observer also reports the first size, which starts the first picture.
  const resizes = new ResizeObserver(() => void redraw());
  resizes.observe(canvas);
  const unsubscribes = [
    settings.shot.subscribe(() => void redraw()),
    settings.output.subscribe((now, before) => samplesOf(now) !== samplesOf(before) && void redraw()),
  ];
  return () => {
    lifetime.abort();
    change.abort();
    resizes.disconnect();
    for (const unsubscribe of unsubscribes) unsubscribe();
  };
}
