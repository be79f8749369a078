import type { Host } from '../../session/host.ts';
import type { Session } from '../../session/session.ts';
import { editableId, editorModeOf, resumeWith, type Undoable } from './editor-mode.ts';
import { Outline } from './Outline.tsx';
import { EditorPanel } from './Panel.tsx';
import { takePictures } from './scene/pictures.ts';
import { listenForClicks, listenForPartDrops } from './scene/pointer.ts';
import { editorOf, type Editor } from './state/editor.ts';
import './editor.css';

/** The catalog's undo history, with announcements for screen readers. */
function undoableCatalog({ history, session: { announce } }: Editor): Undoable {
  return {
    store: history.store,
    undo() {
      announce(`Undone: ${history.store.getState().step}`);
      history.undo();
    },
    redo() {
      history.redo();
      announce(`Redone: ${history.store.getState().step}`);
    },
  };
}

/** Lets the editor handle clicks and drops, and takes part pictures whenever the 3D view is idle. Returns a way to stop. */
function connectEditor(editor: Editor, { element }: Host): () => void {
  const running = new AbortController();
  const { view } = editor.viewer;
  const unsubscribes = [
    editor.followSelection(),
    view.subscribe(({ isBusy }, before) => before.isBusy && !isBusy && void takePictures(editor)),
  ];
  listenForClicks(editor, element, running.signal);
  listenForPartDrops(editor, element, running.signal);
  view.setState({ isPickable: false });
  return () => {
    running.abort();
    for (const unsubscribe of unsubscribes) unsubscribe();
    view.setState({ isPickable: true });
  };
}

export function openEditor(session: Session, host: Host): void {
  const mode = editorModeOf(session);
  if (mode.getState().editor || session.signal.aborted || !session.requireUnstaged()) return;
  const editor = editorOf(session);
  const disconnect = connectEditor(editor, host);
  session.onDispose(disconnect);

  const close = () => {
    disconnect();
    void takePictures(editor);
    session.hover([]);
    session.dismiss('editor');
    resumeWith(undefined);
    mode.setState({ editor: undefined, isDone: true });
    session.select({ ...session.store.getState().selection });
  };
  resumeWith(editableId(session));
  mode.setState({ editor: { Outline, Panel: EditorPanel, history: undoableCatalog(editor), close } });
  editor.open({ kind: session.store.getState().committed.root.slots.length > 0 ? 'pieces' : 'size' });
}
