import { useState } from 'react';
import { useStore } from 'zustand';
import { changesText, countsText, isEmpty } from '../../../src/stock/summary.ts';
import { Modal } from '../../ui/Modal.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { Reason } from '../../ui/Tone.tsx';
import { ColumnsPage } from './ColumnsPage.tsx';
import { LooksPage } from './LooksPage.tsx';
import { RowsPage } from './RowsPage.tsx';
import { ShopPage, TargetField } from './ShopPage.tsx';
import type { StockImport } from './stock-import.ts';
import './stock.css';

const PAGES = { columns: ColumnsPage, rows: RowsPage, looks: LooksPage, shop: ShopPage };
const STEPS = [
  ['columns', 'Columns'],
  ['rows', 'Rows'],
  ['looks', 'Looks'],
  ['shop', 'Shop'],
] as const;

interface DialogProps {
  job: StockImport;
  onSave: () => void;
  onClose: () => void;
}

/** A first import goes through the steps. An update opens on the last, which says what it will update. */
export function ImportDialog({ job, onSave, onClose }: DialogProps) {
  const { preview, progress, error, isSaving, request } = useStore(job.store);
  const [chosen, setPage] = useState<keyof typeof PAGES>();
  const [isUpdate, setUpdate] = useState(false);
  if (request.target && !isUpdate) setUpdate(true);
  const page = chosen ?? (isUpdate ? 'shop' : 'columns');
  const Page = PAGES[page];
  const next = request.target ? undefined : STEPS[STEPS.findIndex(([step]) => step === page) + 1]?.[0];
  const report = preview?.report;
  return (
    <Modal title="Import a stock list" isSticky onClose={onClose}>
      {report && (
        <div className="stock-top">
          <p className="grow" role="status">
            <b>{countsText(report)}</b>
            <small className="clipped">
              {report.changes ? changesText(report.changes) : report.tables.map(({ name }) => name).join(' · ')}
            </small>
          </p>
          <Segments label="Step" options={STEPS} value={page} onChange={setPage} />
        </div>
      )}
      <div key={page} className="modal-body stock-page" tabIndex={0}>
        {preview ? (
          <Page job={job} preview={preview} />
        ) : (
          <p className="muted">The files are read in this browser. Nothing is uploaded.</p>
        )}
        {!preview && error && request.target && (
          <div className="stock-fields">
            <TargetField job={job} />
          </div>
        )}
      </div>
      <div className="stock-foot">
        <div className="grow">
          <div role="alert">{error && !progress && <Reason tone="block">{error}</Reason>}</div>
          {progress && (
            <label className="row stock-progress">
              {progress.step}… <progress className="grow" value={progress.share} />
            </label>
          )}
        </div>
        <button className="button" onClick={onClose}>
          Cancel
        </button>
        <button
          className="button primary"
          disabled={!report || (!next && isEmpty(report)) || isSaving}
          onClick={next ? () => setPage(next) : onSave}
        >
          {next ? 'Next' : request.target ? 'Update the catalog' : 'Import'}
        </button>
      </div>
    </Modal>
  );
}
