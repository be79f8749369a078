import { ChevronLeft, Columns2, Download, FileUp } from 'lucide-react';
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { sameBuild } from '../../../src/assembly/build-fields.ts';
import { useSession } from '../../session/context.tsx';
import { EvictionNote } from '../../ui/EvictionNote.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { matcher } from '../../ui/search-words.ts';
import { Search } from '../../ui/Search.tsx';
import { Reason } from '../../ui/Tone.tsx';
import { usePaging } from '../../ui/use-paging.tsx';
import { draftsOf } from '../drafts/drafts.ts';
import { latestFirst, type SavedBuild } from './build-store.ts';
import { Comparison, LINK, OPEN, type Sides } from './Comparison.tsx';
import { DraftList } from './DraftList.tsx';
import { counted, useSavedBuilds } from './saved-builds.ts';
import { SavedCard } from './SavedCard.tsx';
import { SaveForm } from './SaveForm.tsx';
import './saved-builds.css';

const PAGE = 24;
const SEARCH_FROM = 9;

function SavedList({
  own,
  onOpen,
  onCompare,
}: {
  own: SavedBuild[];
  onOpen: (saved: SavedBuild) => void;
  onCompare: (saved: SavedBuild) => void;
}) {
  const { catalog, announce } = useSession();
  const { store, attempt } = useSavedBuilds();
  const [gone, setGone] = useState<SavedBuild[]>([]);
  const [query, setQuery] = useState('');
  const all = [...own.filter(({ id }) => !gone.some((other) => other.id === id)), ...gone].toSorted(latestFirst);
  const matches = matcher(query);
  const found = all.filter(({ name, build }) => matches(name, catalog.find(build.vehicle)?.name));
  const [shown, showMore] = usePaging(found, PAGE);
  const drop = (saved: SavedBuild) =>
    store.remove(saved.id, (removed) => {
      setGone((others) => [...others, removed]);
      announce(`Deleted ${saved.name}.`);
    });
  const bringBack = async (saved: SavedBuild) => {
    await store.restore(saved);
    setGone((others) => others.filter((other) => other !== saved));
    announce(`${saved.name} is back.`);
  };
  if (all.length === 0)
    return <p className="no-builds muted">Builds that you save stay here, in this browser, to open and compare.</p>;
  return (
    <>
      {(query || all.length >= SEARCH_FROM) && <Search label="Find a build" value={query} onChange={setQuery} />}
      {found.length === 0 && <p className="no-builds muted">No build has such a name.</p>}
      <ul className="saved-builds" aria-label="Saved builds">
        {shown.map((saved) => (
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
      {showMore}
    </>
  );
}

export default function BuildsDialog({ onClose }: { onClose: () => void }) {
  const session = useSession();
  const { assembly, catalog, announce } = session;
  const { store, attempt, dismissNotice, exportAll, openOrImport } = useSavedBuilds();
  const snapshot = useStore(assembly.store, () => assembly.snapshot);
  const { all, problems } = useStore(store.list);
  const [sides, setSides] = useState<Sides>();
  const own = all?.filter(({ build }) => build.catalog === catalog.id) ?? [];
  const foreign = (all?.length ?? 0) - own.length;
  useEffect(() => {
    attempt(() => store.refresh());
    return dismissNotice;
  }, [store, attempt, dismissNotice]);

  // The page is inert while the dialog is open, so it must close before anything is announced.
  const leave = () => flushSync(onClose);
  const open = (saved: SavedBuild) => {
    leave();
    if (!draftsOf(session).openSaved(saved)) return;
    announce(`Opened ${saved.name}.`);
  };
  const compare = (chosen?: SavedBuild) => {
    const isOpen = ({ build }: SavedBuild) => sameBuild(build, snapshot.build);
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
      <div className="modal-body builds-body" hidden={Boolean(sides)}>
        <SaveForm snapshot={snapshot} />
        {problems.map((problem) => (
          <Reason key={problem} tone="caution">
            {problem} It is left as it is.
          </Reason>
        ))}
        {all && <SavedList own={own} onOpen={open} onCompare={compare} />}
        {foreign > 0 && <small>Other catalogs have {counted(foreign)} more.</small>}
        {Boolean(all?.length) && <EvictionNote>Export all gives you a backup.</EvictionNote>}
        <DraftList
          onOpen={(draft) => {
            leave();
            draftsOf(session).openDraft(draft);
          }}
        />
        <div className="row builds-files">
          <label className="button">
            <FileUp /> Open or import a file
            <input
              className="unseen"
              type="file"
              accept=".json"
              onChange={({ target }) => {
                if (target.files?.[0]) openOrImport(target.files[0], leave);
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
