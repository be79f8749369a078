import { FileUp, History, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { paintOf } from '../../src/assembly/paints.ts';
import { formatPrice } from '../figures/format.ts';
import { totalPrice } from '../state/carried.ts';
import { assembly, catalog } from '../state/garage.ts';
import { notify } from '../ui/notices.ts';
import { Popover } from '../ui/Popover.tsx';
import type { Draft } from './drafts.ts';
import { currentDraft, storedDrafts } from './keeping.ts';
import { openDraft, openFile } from './opening.ts';

const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

function DraftSummary({ draft: { build, savedAt, key } }: { draft: Draft }) {
  const vehicle = catalog.find(build.vehicle);
  const channel = vehicle?.paints?.[0];
  const price = vehicle && totalPrice(assembly.snapshot.with(build));
  return (
    <>
      <span className="dot" style={{ background: channel && paintOf(channel, vehicle, build)?.colour }} />
      <span className="grow">
        <b>{vehicle?.name ?? 'Unknown vehicle'}</b> {key === currentDraft()?.key && <span className="badge">Open</span>}
        <small>{WHEN.format(savedAt)}</small>
      </span>
      {Boolean(price) && formatPrice(price ?? 0, catalog.currency)}
    </>
  );
}

function DraftList({ close }: { close: () => void }) {
  const [drafts, setDrafts] = useState(() => storedDrafts().drafts);
  const remove = ({ key, text }: Draft) => {
    localStorage.removeItem(key);
    setDrafts(storedDrafts().drafts);
    const actions = [{ label: 'Restore it', run: () => localStorage.setItem(key, text) }];
    notify({ id: 'removed', tone: 'note', text: 'The build was removed.', actions });
  };
  return (
    <div className="sheet">
      <h2>Builds in this browser</h2>
      {drafts.length === 0 && <p className="muted">What you change is saved here as you go.</p>}
      <ul className="drafts">
        {drafts.map((draft) => (
          <li key={draft.key} className="row">
            <button
              className="line"
              onClick={() => {
                close();
                openDraft(draft);
              }}
            >
              <DraftSummary draft={draft} />
            </button>
            <button className="button quiet icon" aria-label="Remove this build" onClick={() => remove(draft)}>
              <Trash2 />
            </button>
          </li>
        ))}
      </ul>
      <label className="button">
        <FileUp /> Open a build file
        <input
          className="unseen"
          type="file"
          accept=".json"
          onChange={({ target }) => {
            if (target.files?.[0]) void openFile(target.files[0]);
            close();
          }}
        />
      </label>
    </div>
  );
}

export function Builds() {
  const button = (
    <>
      <History /> <span className="wide-only">Builds</span>
    </>
  );
  return (
    <Popover label="Builds" className="button quiet" button={button}>
      {(close) => <DraftList close={close} />}
    </Popover>
  );
}
