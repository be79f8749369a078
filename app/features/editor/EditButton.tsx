import { Check, PencilRuler } from 'lucide-react';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../../session/context.tsx';
import { useHost, type Host } from '../../session/host.ts';
import type { Session } from '../../session/session.ts';
import { loadOnDemand } from '../../ui/load-on-demand.ts';
import { editableId, editorModeOf, resumes, useOpenEditor } from './editor-mode.ts';

function open(session: Session, host: Host): void {
  void loadOnDemand(session, 'The editor', () => import('./connect.ts')).then(({ openEditor }) =>
    openEditor(session, host),
  );
}

export function EditButton() {
  const [session, host, editor] = [useSession(), useHost(), useOpenEditor()];
  const id = editableId(session);
  useEffect(() => {
    if (id && resumes(id)) open(session, host);
  }, [id, session, host]);
  if (!id) return null;
  const [label, Icon] = editor ? ['Done', Check] : ['Edit catalog', PencilRuler];
  return (
    <button className="button" aria-label={label} title={label} onClick={editor?.close ?? (() => open(session, host))}>
      <Icon /> <span>{label}</span>
    </button>
  );
}

/** Rendered in place of the slot tree, for a model that has no slots yet. */
export function EditInvitation() {
  const [session, host] = [useSession(), useHost()];
  const isDone = useStore(editorModeOf(session), (mode) => mode.isDone);
  if (!editableId(session) || isDone) return null;
  return (
    <button className="button primary invitation" onClick={() => open(session, host)}>
      <PencilRuler /> Make its parts swappable
    </button>
  );
}

/** Offers to copy a catalog that the editor cannot write to: one on a server, or one of several files. */
export function EditCopyButton({ onClick }: { onClick: () => void }) {
  const [session, host] = [useSession(), useHost()];
  if (session.source.storage ?? session.source.createModelGenerator) return null;
  const copy = () => {
    onClick();
    void loadOnDemand(session, 'The editor', () => import('./edit-copy.ts')).then(({ editCopy }) =>
      editCopy(session, host),
    );
  };
  return (
    <button className="button" onClick={copy}>
      <PencilRuler /> Edit a copy of this catalog
    </button>
  );
}
