import { Check, PencilRuler } from 'lucide-react';
import { useEffect } from 'react';
import { opened } from '../../session/session.ts';
import { notify } from '../../ui/notices.ts';
import { resumes, useMode } from './editor-mode.ts';

function onFailure(): void {
  notify({ id: 'editor', tone: 'caution', text: 'The editor did not load. Reload the page to try again.' });
}

function open(): void {
  import('./connect.ts').then(({ openEditor }) => openEditor(), onFailure);
}

/** Only a catalog that is kept in this browser can be edited. */
const id = opened.shelved?.kind === 'catalog' ? opened.shelved.id : undefined;

export function EditButton() {
  const editor = useMode((mode) => mode.editor);
  useEffect(() => {
    if (id && resumes(id)) open();
  }, []);
  if (!id) return null;
  const [label, Icon] = editor ? ['Done', Check] : ['Edit catalog', PencilRuler];
  return (
    <button className="button" aria-label={label} title={label} onClick={editor?.close ?? open}>
      <Icon /> <span>{label}</span>
    </button>
  );
}

/** In place of the tree, for a model that has just been opened. */
export function EditInvitation() {
  if (!id) return null;
  return (
    <button className="button primary invitation" onClick={open}>
      <PencilRuler /> Make its parts swappable
    </button>
  );
}

/** For a catalog on a server, which the editor cannot write to. */
export function EditCopyButton({ onClick }: { onClick: () => void }) {
  if (opened.shelved) return null;
  const copy = () => {
    onClick();
    import('./edit-copy.ts').then(({ editCopy }) => editCopy(), onFailure);
  };
  return (
    <button className="button" onClick={copy}>
      <PencilRuler /> Edit a copy of this catalog
    </button>
  );
}
