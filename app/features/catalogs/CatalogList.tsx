import { Box, ListChecks, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { EditCopyButton } from '../editor/EditButton.tsx';
import { opened } from '../../session/session.ts';
import { Reason } from '../../ui/Tone.tsx';
import './catalogs.css';
import { checkOpenCatalog } from './error-notice.ts';
import { DropZone } from './DropZone.tsx';
import { hostedEntries, isOpen, localEntries, type Entry } from './entries.ts';
import { importFiles } from './import-catalog.ts';
import { addressOf, goTo } from '../../shell/catalog-url.ts';
import { showReport } from './ReportDialog.tsx';
import { unshelve } from './catalog-store.ts';

function Line({ entry, close, onRemove }: { entry: Entry; close: () => void; onRemove?: () => void }) {
  const [isAsking, setAsking] = useState(false);
  const { origin, name, detail, picture } = entry;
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
        href={addressOf(origin)}
        aria-current={isOpen(entry)}
        onClick={(event) => {
          if (isOpen(entry)) event.preventDefault();
          close();
        }}
      >
        <span className="picture">{picture ? <img src={picture} alt="" /> : <Box />}</span>
        <span className="grow">
          <b>{name}</b> {isOpen(entry) && <span className="badge">Open</span>}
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

/** Closing the list calls the check off. */
function CheckButton({ onFailure }: { onFailure: (error: Error) => void }) {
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
    void checkOpenCatalog({ onPart })
      .then(showReport, (error: Error) => running.signal.aborted || onFailure(error))
      .finally(() => setRun((latest) => (latest === running ? undefined : latest)));
  };
  return (
    <button className="button" onClick={run ? () => setRun(undefined) : check}>
      <ListChecks /> {run ? `Stop checking${progress}` : 'Check the open catalog'}
    </button>
  );
}

export default function CatalogList({ close }: { close: () => void }) {
  const [hosted, setHosted] = useState<Entry[]>([]);
  const [local, setLocal] = useState<Entry[]>([]);
  const [failure, setFailure] = useState<Error>();
  useEffect(() => {
    void hostedEntries().then(setHosted);
    localEntries().then(setLocal, setFailure);
  }, []);
  const remove = async (entry: Entry) => {
    if (entry.origin.kind === 'local') await unshelve(entry.origin.id);
    if (isOpen(entry)) goTo({ kind: 'served' });
    else setLocal(await localEntries());
  };
  return (
    <div className="sheet catalogs">
      <h2>Catalogs</h2>
      <ul>
        {hosted.map((entry) => (
          <Line key={addressOf(entry.origin)} entry={entry} close={close} />
        ))}
      </ul>
      {local.length > 0 && (
        <section aria-label="In this browser">
          <h3 className="heading">In this browser</h3>
          <ul>
            {local.map((entry) => (
              <Line
                key={addressOf(entry.origin)}
                entry={entry}
                close={close}
                onRemove={() => void remove(entry).catch(setFailure)}
              />
            ))}
          </ul>
        </section>
      )}
      {failure && <Reason tone="caution">{failure.message}</Reason>}
      <DropZone
        onPick={(files) => {
          close();
          void importFiles(files);
        }}
      >
        <b>Bring your own vehicle</b>
        <small>Drop a glTF model, a BeamNG mod, a folder or a zip anywhere on the page. Nothing is uploaded.</small>
      </DropZone>
      <EditCopyButton onClick={close} />
      {!opened.mod && <CheckButton onFailure={setFailure} />}
    </div>
  );
}
