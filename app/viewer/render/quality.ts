const SLOW_S = 1 / 28;
const QUICK_S = 1 / 50;
const COARSEST = 0.35;

/** The share of the full resolution that the device can keep up while the picture moves. A still picture gets it all. */
export class Quality {
  share = 1;
  #slowFrames = 0;

  /** Learns from the time between two frames of a movement. One slow frame may be only a shader or a model arriving. */
  observe(seconds: number): void {
    this.#slowFrames = seconds > SLOW_S ? this.#slowFrames + 1 : 0;
    if (this.#slowFrames > 1) this.share = Math.max(COARSEST, this.share * Math.sqrt(SLOW_S / seconds) * 0.95);
    else if (seconds < QUICK_S) this.share = Math.min(1, this.share * 1.01);
  }

  /** In steps, since each change makes the browser allocate the canvas anew. */
  pixelRatio(deviceRatio: number, isMoving: boolean): number {
    return Math.min(deviceRatio, 2) * (isMoving ? Math.ceil(this.share * 8) / 8 : 1);
  }
}
