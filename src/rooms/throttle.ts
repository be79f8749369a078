import { RoomError } from './errors.ts';

const RETRY_MS = 1000;

/**
 * Runs a task one call at a time, with a pause after each. Requests that arrive meanwhile are combined into one more
 * run. A run that fails with a transient error is retried.
 */
export class Throttle {
  readonly #task: () => Promise<unknown>;
  readonly #pauseMs: number;
  #isWanted = false;
  #isBusy = false;
  #isStopped = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(pauseMs: number, task: () => Promise<unknown>) {
    this.#pauseMs = pauseMs;
    this.#task = task;
  }

  request(): void {
    this.#isWanted = true;
    if (this.#isBusy) return;
    this.#isBusy = true;
    queueMicrotask(() => void this.#run());
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }

  async #run(): Promise<void> {
    this.#isBusy = this.#isWanted && !this.#isStopped;
    if (!this.#isBusy) return;
    this.#isWanted = false;
    let pauseMs = this.#pauseMs;
    try {
      await this.#task();
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      if (error.isTransient) [this.#isWanted, pauseMs] = [true, RETRY_MS];
    } finally {
      if (!this.#isStopped) this.#timer = setTimeout(() => void this.#run(), pauseMs);
    }
  }
}
