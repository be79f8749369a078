import { Box, ListChecks, Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { CATALOG_FILE } from '../../../src/catalog/contents.ts';
import { useSession } from '../../session/context.tsx';
import { useHost } from '../../session/host.ts';
import { EvictionNote } from '../../ui/EvictionNote.tsx';
import { Reason } from '../../ui/Tone.tsx';
import { usePortal } from '../../ui/portal.ts';
import { removeCatalog } from './catalog-store.ts';
import { DropZone } from './DropZone.tsx';
import { ExportButton } from './ExportButton.tsx';
import { hostedEntries, localEntries, sameCatalog, type Entry } from './entries.ts';
import { showReport } from './ReportDialog.tsx';
import './catalogs.css';

function CatalogRow({ entry, close, onRemove }: { entry: Entry; close: () => void; onRemove?: () => void }) {
  const [isAsking, setAsking] = useState(false);
  const { ref, name, detail, picture } = entry;
  const host = useHost();
  const isOpen = sameCatalog(ref, useSession().source.ref);
  if (isAsking) {
    return (
      <li className="row asking">
        <span className="grow">
          Remove <b>{name}</b>?<small>Its edits in this browser go too.</small>
        </span>
        <button className="button small" onClick={onRemove}>
          Remove
        </button>
        <button className="button quiet small" autoFocus onClick={() => setAsking(false)}>
          Keep
        </button>
      </li>
    );
  }
  return (
    <li className="row">
      <a
        className="line"
        href={host.urlOf(ref)}
        aria-current={isOpen}
        onClick={(event) => {
          if (isOpen) event.preventDefault();
          close();
        }}
      >
        <span className="picture">{picture ? <img src={picture} alt="" /> : <Box />}</span>
        <span className="grow">
          <b>{name}</b> {isOpen && <span className="badge">Open</span>}
          <small className="clipped">{detail}</small>
        </span>
      </a>
      {onRemove && (
        <button className="button quiet icon" aria-label={`Remove ${name}`} onClick={() => setAsking(true)}>
          <Trash2 />
        </button>
      )}
    </li>
  );
}

/** Closing the list cancels the check. */
function CheckButton({ onFailure }: { onFailure: (error: Error) => void }) {
  const portal = usePortal();
  const { source } = useSession();
  const [run, setRun] = useState<AbortController>();
  const [progress, setProgress] = useState('');
  useEffect(() => () => run?.abort(), [run]);
  const check = () => {
    const running = new AbortController();
    setRun(running);
    const onPart = (done: number, total: number) => {
      running.signal.throwIfAborted();
      setProgress(` ${done} of ${total}`);
    };
    void source
      .check?.({ onPart })
      .then(
        (report) => showReport(report, undefined, portal),
        (error: Error) => running.signal.aborted || onFailure(error),
      )
      .finally(() => setRun((latest) => (latest === running ? undefined : latest)));
  };
  return (
    <button className="button" onClick={run ? () => setRun(undefined) : check}>
      <ListChecks /> {run ? `Stop checking${progress}` : 'Check the open catalog'}
    </button>
  );
}

export default function CatalogList({ close, children }: { close: () => void; children: ReactNode }) {
  const [session, host] = [useSession(), useHost()];
  const { source } = session;
  const [hosted, setHosted] = useState<Entry[]>([]);
  const [local, setLocal] = useState<Entry[]>([]);
  const [failure, setFailure] = useState<Error>();
  useEffect(() => {
    void hostedEntries(session).then(setHosted);
    localEntries().then(setLocal, setFailure);
  }, [session]);
  const remove = async ({ ref }: Entry) => {
    if (ref.kind === 'local') await removeCatalog(ref.id);
    if (sameCatalog(ref, source.ref)) host.openCatalog({ kind: 'served' });
    else setLocal(await localEntries());
  };
  return (
    <div className="sheet catalogs">
      <h2>Catalogs</h2>
      <ul>
        {hosted.map((entry) => (
          <CatalogRow key={host.urlOf(entry.ref)} entry={entry} close={close} />
        ))}
      </ul>
      {local.length > 0 && (
        <section aria-label="In this browser">
          <h3 className="heading">In this browser</h3>
          <ul>
            {local.map((entry) => (
              <CatalogRow
                key={host.urlOf(entry.ref)}
                entry={entry}
                close={close}
                onRemove={() => void remove(entry).catch(setFailure)}
              />
            ))}
          </ul>
          <EvictionNote>Keep the original files, and export a catalog that you have edited.</EvictionNote>
        </section>
      )}
      {failure && <Reason tone="caution">{failure.message}</Reason>}
      <DropZone
        onPick={(files) => {
          close();
          host.importFiles(files);
        }}
      >
        <b>Bring your own vehicle or stock list</b>
        <small>
          Drop a glTF model, a BeamNG mod, a spreadsheet of wheels, a folder or a zip anywhere on the page. Nothing is
          uploaded.
        </small>
      </DropZone>
      {children}
      {!source.storage && source.files.blobs.has(CATALOG_FILE) && <ExportButton />}
      {source.check && <CheckButton onFailure={setFailure} />}
    </div>
  );
}
