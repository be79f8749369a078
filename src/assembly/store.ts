import { temporal } from 'zundo';
import { createStore } from 'zustand/vanilla';
import { sameBuild } from './build-fields.ts';
import type { Build } from './build.ts';
import type { Step } from './changes.ts';
import { NotOwnerError, type Attempt } from './errors.ts';

/** Where a change of the store came from: an edit, a build that was opened, undo or redo, or someone else in a room. */
export type ChangeOrigin = 'edit' | 'open' | 'history' | 'remote';

/** Changes that are being tried on top of a build, and that the rules may not allow yet. */
export interface Staged {
  /** The path of the carried build that they change, or `''` for the vehicle. */
  readonly scope: string;
  readonly changes: readonly Step[];
}

export interface BuildState {
  readonly build: Build;
  /** Names the edit that led to this build. */
  readonly step: string;
  readonly origin: ChangeOrigin;
  /** Staged changes share the build's undo history. They last until they are ended or another build is opened. */
  readonly staged?: Staged;
}

/** Each step holds a whole build, so the oldest is forgotten once there are this many. */
export const MOST_UNDO_STEPS = 500;

function createBuildStore(build: Build) {
  let owner: string | undefined;
  let isReceiving = false;
  const assertOwned = (attempt?: Attempt) => {
    if (owner !== undefined) throw new NotOwnerError(owner, attempt);
  };
  const store = createStore<BuildState>()(
    temporal((): BuildState => ({ build, step: '', origin: 'open' }), {
      limit: MOST_UNDO_STEPS,
      // Undo and redo restore a recorded state unchanged, so states are recorded with the origin `history`.
      partialize: (state): BuildState => ({ ...state, staged: state.staged, origin: 'history' }),
      equality: (past, now) => past.build === now.build && past.staged === now.staged,
    }),
  );

  // Undo and redo do not go through `setState`, so they need their own ownership check.
  const { setState } = store;
  const { undo, redo, pause, resume, clear } = store.temporal.getState();
  const guarded =
    (move: typeof undo, states: 'pastStates' | 'futureStates') =>
    (steps = 1) => {
      // A guest may undo and redo staged changes, since they leave the build as it is.
      if (store.temporal.getState()[states].at(-steps)?.build !== store.getState().build) assertOwned();
      move(steps);
    };
  store.temporal.setState({ undo: guarded(undo, 'pastStates'), redo: guarded(redo, 'futureStates') });
  store.setState = (change) => {
    const now = store.getState();
    const given = typeof change === 'function' ? change(now) : change;
    const origin = isReceiving ? 'remote' : (given.origin ?? 'edit');
    const { build = now.build } = given;
    const isOtherBuild = build !== now.build && (origin === 'open' || build.vehicle !== now.build.vehicle);
    const next: BuildState = { ...now, ...(isOtherBuild && now.staged && { staged: undefined }), ...given, origin };
    if (next.build !== now.build) assertOwned({ base: now.build, build: next.build, step: next.step });
    if (change !== now) setState(next);
  };

  return Object.assign(store, {
    /**
     * Drops the staged changes, and removes the steps that gathered them from the history. The other edits that were
     * made meanwhile stay as steps.
     */
    unstage(): void {
      const [now, { pastStates }] = [store.getState(), store.temporal.getState()];
      if (!now.staged) return;
      const states = [...pastStates, now];
      const first = states.findLastIndex(({ staged }) => !staged) + 1;
      const edits = states.filter((state, at) => at >= first && state.build !== states[at - 1]?.build);
      const kept = [...states.slice(0, first), ...edits.map((state) => ({ ...state, staged: undefined }))];
      store.setState({ staged: undefined, step: kept.pop()?.step ?? '' });
      store.temporal.setState({ pastStates: kept, futureStates: [] });
    },
    /** Makes edits, undo and redo throw a `NotOwnerError` with this id. `undefined` unlocks the store. */
    lock(to: string | undefined): void {
      owner = to;
    },
    /**
     * Runs an edit with the origin `remote`, even if the store is locked. It adds no undo step, and it clears the
     * history, because undoing any earlier step would revert the edit.
     */
    receive<Result>(edit: () => Result): Result {
      const locked = owner;
      owner = undefined;
      isReceiving = true;
      clear();
      pause();
      try {
        return edit();
      } finally {
        owner = locked;
        isReceiving = false;
        resume();
      }
    },
  });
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

  /** An edit that changes nothing adds no undo step. */
  write(build: Build, step: string, origin: ChangeOrigin): void {
    if (sameBuild(this.store.getState().build, build)) return;
    this.store.setState({ build, step, origin });
    if (this.#gesture) this.store.temporal.getState().pause();
  }

  beginGesture(): void {
    const { pastStates, futureStates } = this.store.temporal.getState();
    this.#gesture ??= { start: this.store.getState(), pastStates: [...pastStates], futureStates };
  }

  endGesture(): void {
    if (!this.#gesture) return;
    const { start, pastStates, futureStates } = this.#gesture;
    this.#gesture = undefined;
    const now = this.store.getState();
    if (sameBuild(start.build, now.build) && start.staged === now.staged) {
      this.store.setState({ ...start, origin: 'history' });
      this.store.temporal.setState({ pastStates, futureStates });
    }
    this.store.temporal.getState().resume();
  }

  move(direction: 'undo' | 'redo'): void {
    this.endGesture();
    this.store.temporal.getState()[direction]();
  }
}
