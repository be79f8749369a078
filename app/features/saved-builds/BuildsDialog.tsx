import { ChevronLeft, Columns2, Download, FileUp } from 'lucide-react';
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { sameBuild } from '../../../src/assembly/build-fields.ts';
import { assembly, catalog } from '../../session/session.ts';
import { Modal } from '../../ui/Modal.tsx';
import { announce, dismiss } from '../../ui/notices.ts';
import { matcher, Search } from '../../ui/Search.tsx';
import { Reason } from '../../ui/Tone.tsx';
import { Comparison, LINK, OPEN, type Sides } from './Comparison.tsx';
import { DraftList } from './DraftList.tsx';
import { openDraft, openSaved } from '../drafts/drafts.ts';
import { latestFirst, refresh, remove, restore, useSaved, type Saved } from './build-store.ts';
import { SavedCard } from './SavedCard.tsx';
import { SaveForm } from './SaveForm.tsx';
import './saved-builds.css';
import { attempt, counted, exportAll, takeFile } from './saved-builds.ts';
import { useSource } from './opened-from.ts';

const PAGE = 24;
const SEARCH_FROM = 9;

function SavedList({
  own,
  onOpen,
  onCompare,
}: {
  own: Saved[];
  onOpen: (saved: Saved) => void;
  onCompare: (saved: Saved) => void;
}) {
  const [gone, setGone] = useState<Saved[]>([]);
  const [query, setQuery] = useState('');
  const [most, setMost] = useState(PAGE);
  const all = [...own.filter(({ id }) => !gone.some((other) => other.id === id)), ...gone].toSorted(latestFirst);
  const matches = matcher(query);
  const found = all.filter(({ name, build }) => matches(name, catalog.find(build.vehicle)?.name));
  const drop = (saved: Saved) =>
    remove(saved.id, (removed) => {
      setGone((others) => [...others, removed]);
      useSource.setState(({ source }) => (source?.id === saved.id ? { source: undefined } : {}));
      announce(`Deleted ${saved.name}.`);
    });
  const bringBack = async (saved: Saved) => {
    await restore(saved);
    setGone((others) => others.filter((other) => other !== saved));
    announce(`${saved.name} is back.`);
  };
  if (all.length === 0)
    return <p className="bare-shelf muted">Builds that you save stay here, in this browser, to open and compare.</p>;
  return (
    <>
      {(query || all.length >= SEARCH_FROM) && <Search label="Find a build" value={query} onChange={setQuery} />}
      {found.length === 0 && <p className="bare-shelf muted">No build has such a name.</p>}
      <ul className="shelf" aria-label="Saved builds">
        {found.slice(0, most).map((saved) => (
          <SavedCard
            key={saved.id}
            saved={saved}
            isGone={gone.includes(saved)}
            onOpen={() => onOpen(saved)}
            onCompare={() => onCompare(saved)}
            onDelete={() => attempt(() => drop(saved))}
            onRestore={() => attempt(() => bringBack(saved))}
          />
        ))}
      </ul>
      {found.length > most && (
        <button className="button" onClick={() => setMost(most + PAGE)}>
          Show more
        </button>
      )}
    </>
  );
}

export default function Shelf({ onClose }: { onClose: () => void }) {
  const snapshot = useStore(assembly.store, () => assembly.snapshot);
  const { all, problems } = useSaved();
  const [sides, setSides] = useState<Sides>();
  const own = all?.filter(({ build }) => build.catalog === catalog.id) ?? [];
  const foreign = (all?.length ?? 0) - own.length;
  useEffect(() => {
    attempt(refresh);
    return () => dismiss('shelf');
  }, []);

  // The page must be awake again to announce what opens.
  const leave = () => flushSync(onClose);
  const open = (saved: Saved) => {
    leave();
    if (!openSaved(saved.build, saved.name)) return;
    useSource.setState({ source: saved });
    announce(`Opened ${saved.name}.`);
  };
  const compare = (chosen?: Saved) => {
    const isOpen = ({ build }: Saved) => sameBuild(build, snapshot.build);
    const other = chosen && !isOpen(chosen) ? chosen : own.find((saved) => !isOpen(saved));
    setSides([(chosen && isOpen(chosen) ? chosen : own.find(isOpen))?.id ?? OPEN, other?.id ?? LINK]);
  };
  const toggle = (
    <button className="button quiet" onClick={() => (sides ? setSides(undefined) : compare())}>
      {sides ? <ChevronLeft /> : <Columns2 />} {sides ? 'All builds' : 'Compare'}
    </button>
  );
  return (
    <Modal title={sides ? 'Compare' : 'Builds'} actions={toggle} onClose={onClose}>
      {sides && <Comparison open={snapshot} saved={own} sides={sides} onChange={setSides} />}
      <div className="modal-body shelf-body" hidden={Boolean(sides)}>
        <SaveForm snapshot={snapshot} />
        {problems.map((problem) => (
          <Reason key={problem} tone="caution">
            {problem} It is left as it is.
          </Reason>
        ))}
        {all && <SavedList own={own} onOpen={open} onCompare={compare} />}
        {foreign > 0 && <small>Other catalogs have {counted(foreign)} more.</small>}
        <DraftList
          onOpen={(draft) => {
            leave();
            openDraft(draft);
          }}
        />
        <div className="row shelf-files">
          <label className="button">
            <FileUp /> Open or import a file
            <input
              className="unseen"
              type="file"
              accept=".json"
              onChange={({ target }) => {
                if (target.files?.[0]) takeFile(target.files[0], leave);
                target.value = '';
              }}
            />
          </label>
          <button className="button" disabled={!all?.length} onClick={() => attempt(exportAll)}>
            <Download /> Export all
          </button>
        </div>
      </div>
    </Modal>
  );
}
