import { editorModeOf, type OpenEditor, type Undoable } from '../features/editor/editor-mode.ts';
import type { Host } from '../session/host.ts';
import type { Session } from '../session/session.ts';

/** Undo and Redo act on the catalog while the editor is open, and on the build otherwise. */
export function undoableOf({ assembly, undo, redo }: Session, editor: OpenEditor | undefined): Undoable {
  return editor?.history ?? { store: assembly.store, undo, redo };
}

/** Listens for the keys of Undo and Redo inside the host's element. */
export function connectShortcuts(session: Session, { element }: Host): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    const { target, ctrlKey, metaKey, altKey, shiftKey } = event;
    const key = event.key?.toLowerCase();
    // A text field has an undo of its own.
    const isTyping = target instanceof HTMLInputElement && ['text', 'search'].includes(target.type) && !target.readOnly;
    if (isTyping || altKey || !(ctrlKey || metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    const { undo, redo } = undoableOf(session, editorModeOf(session).getState().editor);
    if (key === 'y' || shiftKey) redo();
    else undo();
  }
  element.addEventListener('keydown', onKeyDown);
  return () => element.removeEventListener('keydown', onKeyDown);
}
