import { useEffect, useState } from 'react';
import { CATALOG_FILE } from '../../src/catalog/contents.ts';
import { CatalogError } from '../../src/catalog/problems.ts';
import { reportOf } from '../../src/checks/report.ts';
import { listenForDrops } from '../features/catalogs/drops.ts';
import { DropZone } from '../features/catalogs/DropZone.tsx';
import { filesOf } from '../features/catalogs/picked-files.ts';
import { Problems } from '../features/catalogs/ReportDialog.tsx';
import { WrongFiles } from '../features/catalogs/wrong-files.ts';
import type { CatalogRef, LocalRef } from '../session/source.ts';
import { NoticeList } from '../ui/NoticeList.tsx';
import { createNotices, NoticesContext, useNotices } from '../ui/notices.ts';
import { Reason } from '../ui/Tone.tsx';
import { catalogUrl } from './catalog-url.ts';
import { importRequestedFiles } from './import-files.ts';
import { CatalogNotStored } from './open-source.ts';
import '../features/catalogs/catalogs.css';

function FileRequest({ catalog, error }: { catalog: LocalRef; error: Error }) {
  const { id, name = id } = catalog;
  const notices = useNotices();
  useEffect(
    () =>
      listenForDrops(
        document.documentElement,
        (dropped) => void importRequestedFiles(filesOf(dropped), catalog, notices),
      ),
    [catalog, notices],
  );
  return (
    <>
      <h1>This link needs the files of {name.slice(0, 200)}</h1>
      <p className="muted">
        They are kept in the sender's browser, and a link does not carry them. Ask for the zip or the model.
      </p>
      {error instanceof WrongFiles && <Reason tone="caution">{error.message}</Reason>}
      <DropZone onPick={(files) => void importRequestedFiles(files, catalog, notices)}>
        <b>Drop them here</b>
        <small>They stay in this browser. Nothing is uploaded.</small>
      </DropZone>
      {error instanceof WrongFiles && (
        <a className="link" href={catalogUrl({ kind: 'local', id })}>
          Open the files that are here, without the link
        </a>
      )}
    </>
  );
}

interface StartFailureProps {
  catalog: CatalogRef;
  error: Error;
}

function Failure({ catalog, error }: StartFailureProps) {
  const file = catalog.kind === 'hosted' ? catalog.url : CATALOG_FILE;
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

/** The page for a URL whose catalog is absent or cannot be used. */
export function StartFailure({ catalog, error }: StartFailureProps) {
  const [notices] = useState(createNotices);
  return (
    <NoticesContext value={notices}>
      <main className="unopened">
        <img src="icon.svg" alt="" />
        {(error instanceof CatalogNotStored || error instanceof WrongFiles) && catalog.kind === 'local' ? (
          <FileRequest catalog={catalog} error={error} />
        ) : (
          <Failure catalog={catalog} error={error} />
        )}
        <NoticeList />
        {catalog.kind !== 'served' && (
          <a className="link" href={catalogUrl({ kind: 'served' })}>
            Go to the garage
          </a>
        )}
      </main>
    </NoticesContext>
  );
}
