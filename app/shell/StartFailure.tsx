/** The page for an address whose catalog is absent or unusable. Nothing here may import the open catalog. */
import { useEffect } from 'react';
import { CATALOG_FILE } from '../../src/catalog/contents.ts';
import { CatalogError } from '../../src/catalog/problems.ts';
import { reportOf } from '../../src/checks/report.ts';
import { NoticeList } from '../ui/NoticeList.tsx';
import '../features/catalogs/catalogs.css';
import { listenForDrops } from '../features/catalogs/drops.ts';
import { DropZone } from '../features/catalogs/DropZone.tsx';
import { importFiles } from '../features/catalogs/import-catalog.ts';
import { NotShelved } from '../features/catalogs/local-source.ts';
import { addressOf, originOf } from './catalog-url.ts';
import { filesOf } from '../features/catalogs/picked-files.ts';
import { Problems } from '../features/catalogs/ReportDialog.tsx';

const origin = originOf(location.href);

function Request({ id, name = id }: { id: string; name?: string }) {
  useEffect(() => listenForDrops((dropped) => void importFiles(filesOf(dropped), id)), [id]);
  return (
    <>
      <h1>This link needs the files of {name.slice(0, 200)}</h1>
      <p className="muted">
        They are kept in the sender's browser, and a link does not carry them. Ask for the zip or the model.
      </p>
      <DropZone onPick={(files) => void importFiles(files, id)}>
        <b>Drop them here</b>
        <small>They stay in this browser. Nothing is uploaded.</small>
      </DropZone>
    </>
  );
}

function Failure({ error }: { error: Error }) {
  const file = origin.kind === 'hosted' ? origin.url : CATALOG_FILE;
  const problems =
    error instanceof CatalogError &&
    error.problems.map((problem) => ({ ...problem, file, severity: 'error' as const }));
  return (
    <>
      <h1>{problems ? 'This catalog cannot be opened' : 'Coachwork could not start'}</h1>
      <div role="alert">
        {problems ? <Problems problems={reportOf('catalog', file, problems).problems} /> : error.message}
      </div>
      <button className="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </>
  );
}

export function Unopened({ error }: { error: Error }) {
  return (
    <main className="unopened">
      <img src="icon.svg" alt="" />
      {error instanceof NotShelved && origin.kind === 'local' ? <Request {...origin} /> : <Failure error={error} />}
      <NoticeList />
      {origin.kind !== 'served' && (
        <a className="link" href={addressOf({ kind: 'served' })}>
          Go to the garage
        </a>
      )}
    </main>
  );
}
