import { Trash2 } from 'lucide-react';
import { paintOf } from '../../../src/assembly/paints.ts';
import { useSession } from '../../session/context.tsx';
import { usePartsOf } from '../../session/use-parts.ts';
import { useFormat } from '../../ui/format.ts';
import { usePaging } from '../../ui/use-paging.tsx';
import type { Draft } from '../drafts/draft-format.ts';
import { draftsOf, useDrafts } from '../drafts/drafts.ts';

const PAGE = 24;
const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

function DraftSummary({ draft: { build, savedAt, key, staged } }: { draft: Draft }) {
  const { formatPrice } = useFormat();
  const session = useSession();
  const { assembly, catalog } = session;
  const vehicle = catalog.find(build.vehicle);
  const channel = vehicle?.paints?.[0];
  const price = usePartsOf([build]) && vehicle && assembly.snapshot.with(build).price;
  return (
    <>
      <span className="dot" style={{ background: channel && paintOf(channel, vehicle, build)?.colour }} />
      <span className="grow">
        <b>{vehicle?.name ?? 'Unknown vehicle'}</b>{' '}
        {key === draftsOf(session).autosave?.currentDraft()?.key && <span className="badge">Open</span>}
        <small>
          {WHEN.format(savedAt)}
          {staged && ' · with changes being tried'}
        </small>
      </span>
      {Boolean(price) && formatPrice(price || 0, catalog.currency)}
    </>
  );
}

export function DraftList({ onOpen }: { onOpen: (draft: Draft) => void }) {
  const session = useSession();
  const { all, store, autosave } = useDrafts();
  const [drafts, showMore] = usePaging(all, PAGE);
  const remove = (draft: Draft) => {
    autosave?.remove(draft.key);
    const restore = () => store?.put(draft);
    session.notify({
      id: 'removed',
      tone: 'note',
      text: 'The draft was removed.',
      actions: [{ label: 'Restore it', run: restore }],
    });
  };
  if (drafts.length === 0) return null;
  return (
    <>
      <h3 className="heading">Drafts, kept as you go</h3>
      <ul className="drafts" aria-label="Drafts">
        {drafts.map((draft) => (
          <li key={draft.key} className="row">
            <button className="line" onClick={() => onOpen(draft)}>
              <DraftSummary draft={draft} />
            </button>
            <button className="button quiet icon" aria-label="Remove this draft" onClick={() => remove(draft)}>
              <Trash2 />
            </button>
          </li>
        ))}
      </ul>
      {showMore}
    </>
  );
}
