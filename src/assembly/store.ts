import { temporal } from 'zundo';
import { createStore } from 'zustand/vanilla';
import { sameBuild, type Build } from './build.ts';

export interface BuildState {
  readonly build: Build;
  /** Names the edit that led to this build. */
  readonly step: string;
}

export function createBuildStore(build: Build) {
  return createStore<BuildState>()(
    temporal(() => ({ build, step: '' }), { equality: (past, now) => past.build === now.build }),
  );
}

export type BuildStore = ReturnType<typeof createBuildStore>;

/** Writes edits to a store as undo steps. */
export class History {
  readonly store: BuildStore;
  /** Set during a gesture, with the history as it was before. */
  #gesture?: { start: BuildState; pastStates: Partial<BuildState>[]; futureStates: Partial<BuildState>[] };

  constructor(build: Build) {
    this.store = createBuildStore(build);
  }

  /** An edit that changes nothing is no step. */
  write(build: Build, step: string): void {
    if (sameBuild(this.store.getState().build, build)) return;
    this.store.setState({ build, step });
    if (this.#gesture) this.store.temporal.getState().pause();
  }

  beginGesture(): void {
    const { pastStates, futureStates } = this.store.temporal.getState();
    this.#gesture ??= { start: this.store.getState(), pastStates, futureStates };
  }

  endGesture(): void {
    if (!this.#gesture) return;
    const { start, pastStates, futureStates } = this.#gesture;
    this.#gesture = undefined;
    if (sameBuild(start.build, this.store.getState().build)) {
      this.store.setState(start);
      this.store.temporal.setState({ pastStates, futureStates });
    }
    this.store.temporal.getState().resume();
  }

  move(direction: 'undo' | 'redo'): void {
    this.endGesture();
    this.store.temporal.getState()[direction]();
  }
}
