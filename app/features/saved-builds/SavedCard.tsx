import { Check, Columns2, Copy, Pencil, Trash2, Undo2, type LucideIcon } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { SAVED_BUILDS_LIMITS, tidyName } from '../../../src/sharing/saved-builds-file.ts';
import { BuildPicture } from '../../viewer/BuildPicture.tsx';
import { usePicture } from '../../viewer/use-picture.ts';
import { formatPrice } from '../../ui/format.ts';
import { useInView } from '../../ui/idle-task.ts';
import { totalPrice } from '../../../src/assembly/carried.ts';
import { assembly, catalog } from '../../session/session.ts';
import { announce } from '../../ui/notices.ts';
import { keepPicture, rename, type Saved } from './build-store.ts';
import { attempt, duplicate, snapshotOf } from './saved-builds.ts';
import { useSource } from './opened-from.ts';

const DAY = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });

function NameField({ saved, onDone }: { saved: Saved; onDone: () => void }) {
  const submit = (form: HTMLFormElement) => {
    const name = tidyName(form.querySelector('input')?.value ?? '');
    onDone();
    if (!name || name === saved.name) return;
    attempt(async () => {
      if (await rename(saved.id, name)) announce(`Renamed to ${name}.`);
      useSource.setState(({ source }) => (source?.id === saved.id ? { source: { ...source, name } } : {}));
    });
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
        // The dialog stays open.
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
  saved: Saved;
  /** It has been deleted, and keeps its place so that this can be undone. */
  isGone: boolean;
  onOpen: () => void;
  onCompare: () => void;
  onDelete: () => void;
  onRestore: () => void;
}

export function SavedCard({ saved, isGone, onOpen, onCompare, onDelete, onRestore }: SavedCardProps) {
  const { id, name, build, savedAt, picture } = saved;
  const element = useRef<HTMLLIElement>(null);
  const [isRenaming, setRenaming] = useState(false);
  const snapshot = snapshotOf(build);
  const taken = usePicture(useInView(element) && !picture ? snapshot : undefined);
  useEffect(() => {
    // One that cannot be stored is taken again next time.
    if (taken) keepPicture(id, build, taken).catch(() => {});
  }, [id, build, taken]);
  const stopRenaming = () => {
    flushSync(() => setRenaming(false));
    element.current?.querySelector<HTMLElement>('[title=Rename]')?.focus();
  };
  const action = (verb: string, Icon: LucideIcon, onClick: () => void) => (
    <button className="button quiet small icon" title={verb} aria-label={`${verb} ${name}`} onClick={onClick}>
      <Icon />
    </button>
  );
  const price = snapshot ? totalPrice(snapshot) : 0;
  return (
    <li ref={element} className="saved" data-gone={isGone || undefined}>
      <button className="exhibit" aria-label={`Open ${name}`} disabled={isGone} onClick={onOpen}>
        <BuildPicture picture={picture ?? taken} vehicle={snapshot?.vehicle} />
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
