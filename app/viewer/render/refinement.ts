/** Refines the picture once it has come to rest, for a fixed number of frames, on a device that is quick enough. */
import type { PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import type { Accumulator } from '../refine/accumulator.ts';
import { canAverage, hasGpu, untilDrawn } from './gpu.ts';

/** The picture must stand still for this long first, so that a run of clicks starts nothing. */
const REST_MS = 150;
/** A frame that keeps the GPU for longer than this would hold up the answer to the next input. */
const SLOW_FRAME_MS = 50;
/** One slow frame may be only a shader compiling. After this many in a row, the device counts as slow. */
const MOST_SLOW_FRAMES = 3;
/** The buffers take 28 bytes for each pixel. */
const MOST_PIXELS = 9e6;

async function finishesSoon(gl: WebGLRenderer): Promise<boolean> {
  return (await untilDrawn(gl, requestAnimationFrame)) < SLOW_FRAME_MS;
}

export class Refinement {
  readonly #scene: Scene;
  readonly #camera: PerspectiveCamera;
  #accumulator: Accumulator | undefined;
  #isAble: boolean | undefined;
  #slowFrames = 0;
  /** Counts the stops, which tells a run that it is out of date. */
  #run = 0;

  constructor(scene: Scene, camera: PerspectiveCamera) {
    this.#scene = scene;
    this.#camera = camera;
  }

  stop(): void {
    this.#run++;
  }

  /** Call it just after a frame at rest has been rendered. `shade` runs from 0, for no shadows, to 1. */
  start(gl: WebGLRenderer, shade: number): void {
    if (this.#isAble === false || gl.domElement.width * gl.domElement.height > MOST_PIXELS) return;
    if (!this.#accumulator?.fitsCanvas) this.release();
    // A hover or a paint keeps the shadows, which would otherwise flicker as the pointer crosses the vehicle.
    if (this.#accumulator?.restart(this.#scene, this.#camera)) {
      this.#accumulator.addCanvas();
      this.#accumulator.show(shade);
    }
    void this.#refine(gl, shade, ++this.#run);
  }

  /** Frees the buffers. They are made again when they are next needed. */
  release(): void {
    this.stop();
    this.#accumulator?.dispose();
    this.#accumulator = undefined;
  }

  /** Only one sample is ever with the GPU, so input waits for no more than that. */
  async #refine(gl: WebGLRenderer, shade: number, run: number): Promise<void> {
    const isCurrent = () => run === this.#run;
    const [isQuick] = await Promise.all([finishesSoon(gl), new Promise((resolve) => setTimeout(resolve, REST_MS))]);
    if (!isCurrent() || !(this.#isAble ??= hasGpu(gl) && canAverage(gl)) || !isQuick) return;
    // The picture is complete as it is, so a failed download needs no message.
    const loaded = await import('../refine/accumulator.ts').catch(() => undefined);
    if (!isCurrent() || !loaded) return;
    if (!this.#accumulator) {
      this.#accumulator = new loaded.Accumulator(gl);
      this.#accumulator.restart(this.#scene, this.#camera);
    }
    const accumulator = this.#accumulator;
    while (isCurrent() && accumulator.fitsCanvas && !accumulator.isDone) {
      accumulator.addSample(this.#scene, this.#camera);
      accumulator.show(shade);
      this.#slowFrames = (await finishesSoon(gl)) ? 0 : this.#slowFrames + 1;
      if (this.#slowFrames < MOST_SLOW_FRAMES) continue;
      this.#isAble = false;
      this.release();
    }
  }
}
