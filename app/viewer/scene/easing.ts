import { MathUtils } from 'three';

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Animates values between 0 and 1 by elapsed time, so a slow device draws fewer frames but takes no longer. */
export class Easings<Key> {
  /** Whether any value has changed in this frame. */
  hasMoved = false;
  #shares = new Map<Key, number>();
  #earlier = new Map<Key, number>();
  #seconds = 0;

  /** Starts a frame. A key that the last frame did not ask for is forgotten. */
  advance(seconds: number): void {
    this.#seconds = prefersReducedMotion() ? Infinity : seconds;
    [this.#earlier, this.#shares] = [this.#shares, new Map()];
    this.hasMoved = false;
  }

  /** A new key starts at `from`, or else at its goal. */
  toward(key: Key, isOn: boolean, duration: number, from?: number): number {
    const share = this.#earlier.get(key) ?? from ?? Number(isOn);
    const next = MathUtils.clamp(share + ((isOn ? 1 : -1) * this.#seconds) / duration, 0, 1);
    this.hasMoved ||= next !== share;
    this.#shares.set(key, next);
    return MathUtils.smootherstep(next, 0, 1);
  }
}
