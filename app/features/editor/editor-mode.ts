/** All that the rest of the app knows of the editor, which loads on demand. */
import type { ComponentType } from 'react';
import type { WebGLRenderer } from 'three';
import type { TemporalState } from 'zundo';
import { create, type StoreApi } from 'zustand';
import type { Director } from '../../viewer/render/frame-loop.ts';

type Steps = Pick<TemporalState<{ step: string }>, 'pastStates' | 'futureStates'>;
type Readable<State> = Pick<StoreApi<State>, 'getState' | 'getInitialState' | 'subscribe'>;

/** What Undo and Redo act on. */
export interface Undoable {
  store: Readable<{ step: string }> & { temporal: Readable<Steps> };
  undo: () => void;
  redo: () => void;
}

export interface OpenEditor {
  /** These stand in for the slot tree and the parts panel. */
  Outline: ComponentType;
  Panel: ComponentType;
  history: Undoable;
  close: () => void;
}

export interface View {
  director: Director;
  gl: WebGLRenderer;
}

export const useMode = create<{ editor?: OpenEditor; view?: View }>(() => ({}));

const KEY = 'coachwork.editing';

/** The editor opens again when this tab next loads the local catalog with this id. */
export function resumeWith(id: string | undefined): void {
  try {
    sessionStorage.setItem(KEY, id ?? '');
  } catch {
    // It is then one click away.
  }
}

export function resumes(id: string): boolean {
  try {
    return sessionStorage.getItem(KEY) === id;
  } catch {
    return false;
  }
}
