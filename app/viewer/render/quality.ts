const SLOW_S = 1 / 28;
const QUICK_S = 1 / 50;
const COARSEST = 0.35;

/** Lowers the resolution during movement until the device keeps up. A still picture is rendered at full resolution. */
export class Quality {
  share = 1;
  #slowFrames = 0;

  /**
   * Adapts to the time between two frames. It ignores a single slow frame, which may be only a shader or a model
   * loading.
   */
  observe(seconds: number): void {
    this.#slowFrames = seconds > SLOW_S ? this.#slowFrames + 1 : 0;
    if (this.#slowFrames > 1) this.share = Math.max(COARSEST, this.share * Math.sqrt(SLOW_S / seconds) * 0.95);
    else if (seconds < QUICK_S) this.share = Math.min(1, this.share * 1.01);
  }

  /** The ratio changes in steps, because each change makes the browser reallocate the canvas. */
  pixelRatio(deviceRatio: number, isMoving: boolean): number {
    return Math.min(deviceRatio, 2) * (isMoving ? Math.ceil(this.share * 8) / 8 : 1);
  }
}
