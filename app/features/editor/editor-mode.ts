/** All that the rest of the app knows of the editor, which loads on demand. */
import type { ComponentType } from 'react';
import type { TemporalState } from 'zundo';
import { createStore, useStore, type StoreApi } from 'zustand';
import { useSession } from '../../session/context.tsx';
import { perSession, type Session } from '../../session/session.ts';

type Steps = Pick<TemporalState<{ step: string }>, 'pastStates' | 'futureStates'>;
type Readable<State> = Pick<StoreApi<State>, 'getState' | 'getInitialState' | 'subscribe'>;

/** What Undo and Redo act on. */
export interface Undoable {
  store: Readable<{ step: string }> & { temporal: Readable<Steps> };
  undo: () => void;
  redo: () => void;
}

export interface OpenEditor {
  /** These replace the slot tree and the parts panel. */
  Outline: ComponentType;
  Panel: ComponentType;
  history: Undoable;
  close: () => void;
}

/** `isDone` is set once the user has pressed Done, which shows the catalog as a customer sees it. */
export const editorModeOf = perSession(() => createStore<{ editor?: OpenEditor; isDone?: boolean }>(() => ({})));

export function useOpenEditor(): OpenEditor | undefined {
  return useStore(editorModeOf(useSession()), (mode) => mode.editor);
}

/** The id of the open catalog, if the editor can change it. */
export function editableId({ source: { ref, storage } }: Session): string | undefined {
  return storage && ref.kind === 'local' ? ref.id : undefined;
}

const KEY = 'coachwork.editing';

/** The editor opens again when this tab next loads the local catalog with this id. */
export function resumeWith(id: string | undefined): void {
  try {
    sessionStorage.setItem(KEY, id ?? '');
  } catch {
    // Without storage, the user opens the editor again with one click.
  }
}

export function resumes(id: string): boolean {
  try {
    return sessionStorage.getItem(KEY) === id;
  } catch {
    return false;
  }
}
