import { Check, Columns2, Copy, Pencil, Trash2, Undo2, type LucideIcon } from 'lucide-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { SAVED_BUILDS_LIMITS, tidyName } from '../../../src/sharing/saved-builds-file.ts';
import { useSession } from '../../session/context.tsx';
import { usePartsOf } from '../../session/use-parts.ts';
import { useFormat } from '../../ui/format.ts';
import { useInView } from '../../ui/use-in-view.ts';
import { BuildPicture } from '../../viewer/BuildPicture.tsx';
import type { SavedBuild } from './build-store.ts';
import { useSavedBuilds } from './saved-builds.ts';
import { useSavedPicture } from './use-saved-picture.ts';

const DAY = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });

function NameField({ saved, onDone }: { saved: SavedBuild; onDone: () => void }) {
  const { attempt, rename } = useSavedBuilds();
  const submit = (form: HTMLFormElement) => {
    const name = tidyName(form.querySelector('input')?.value ?? '');
    onDone();
    if (!name || name === saved.name) return;
    attempt(() => rename(saved, name));
  };
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        // This keeps Escape from closing the dialog.
        event.preventDefault();
        onDone();
      }}
    >
      <input
        className="field"
        aria-label="New name"
        defaultValue={saved.name}
        maxLength={SAVED_BUILDS_LIMITS.nameLength}
        autoFocus
        onFocus={({ target }) => target.select()}
      />
      <button className="button primary icon" aria-label="Save the name">
        <Check />
      </button>
    </form>
  );
}

interface SavedCardProps {
  saved: SavedBuild;
  /** It has been deleted, and keeps its place so that this can be undone. */
  isGone: boolean;
  onOpen: () => void;
  onCompare: () => void;
  onDelete: () => void;
  onRestore: () => void;
}

export function SavedCard({ saved, isGone, onOpen, onCompare, onDelete, onRestore }: SavedCardProps) {
  const { formatPrice } = useFormat();
  const { assembly, catalog } = useSession();
  const { attempt, duplicate, snapshotOf } = useSavedBuilds();
  const { name, build, savedAt } = saved;
  const element = useRef<HTMLLIElement>(null);
  const [isRenaming, setRenaming] = useState(false);
  const snapshot = snapshotOf(build);
  const isInView = useInView(element);
  const picture = useSavedPicture(isInView ? saved : undefined);
  const hasParts = usePartsOf([build], isInView);
  const stopRenaming = () => {
    flushSync(() => setRenaming(false));
    element.current?.querySelector<HTMLElement>('[title=Rename]')?.focus();
  };
  const action = (verb: string, Icon: LucideIcon, onClick: () => void) => (
    <button className="button quiet small icon" title={verb} aria-label={`${verb} ${name}`} onClick={onClick}>
      <Icon />
    </button>
  );
  const price = (hasParts && snapshot?.price) || 0;
  return (
    <li ref={element} className="saved" data-gone={isGone || undefined}>
      <button className="exhibit" aria-label={`Open ${name}`} disabled={isGone} onClick={onOpen}>
        <BuildPicture picture={picture} vehicle={snapshot?.vehicle} />
        {snapshot === assembly.snapshot && !isGone && <span className="badge is-open">Open</span>}
        <span className="row">
          <b className="grow">{name}</b>
          {price > 0 && formatPrice(price, catalog.currency)}
        </span>
        <small>
          {snapshot?.vehicle.name ?? 'Unknown vehicle'} · {DAY.format(savedAt)}
        </small>
      </button>
      {isRenaming ? (
        <NameField saved={saved} onDone={stopRenaming} />
      ) : (
        <div className="saved-actions">
          {!isGone && (
            <>
              {action('Compare', Columns2, onCompare)}
              {action('Rename', Pencil, () => setRenaming(true))}
              {action('Duplicate', Copy, () => attempt(() => duplicate(saved)))}
            </>
          )}
          {isGone && <b className="grow">Deleted</b>}
          {/* One button for both, so that it keeps the focus. */}
          <button
            className={isGone ? 'button small' : 'button quiet small icon'}
            title={isGone ? undefined : 'Delete'}
            aria-label={`${isGone ? 'Undo deleting' : 'Delete'} ${name}`}
            onClick={isGone ? onRestore : onDelete}
          >
            {isGone ? <Undo2 /> : <Trash2 />}
            {isGone && 'Undo'}
          </button>
        </div>
      )}
    </li>
  );
}
