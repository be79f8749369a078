import { useState } from 'react';
import { useStore } from 'zustand';
import { changesText, countsText, isEmpty } from '../../../src/stock/summary.ts';
import { Modal } from '../../ui/Modal.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { Reason } from '../../ui/Tone.tsx';
import { ColumnsPage } from './ColumnsPage.tsx';
import { LooksPage } from './LooksPage.tsx';
import type { Preview } from './preview.ts';
import { RowsPage } from './RowsPage.tsx';
import { ShopPage, TargetField } from './ShopPage.tsx';
import type { StockImport } from './stock-import.ts';
import './stock.css';

const PAGES = { shop: ShopPage, columns: ColumnsPage, looks: LooksPage, rows: RowsPage };
const LABELS = [
  ['shop', 'Shop'],
  ['columns', 'Columns'],
  ['looks', 'Looks'],
  ['rows', 'Rows'],
] as const;

function Pages({ job, preview }: { job: StockImport; preview: Preview }) {
  const { report } = preview;
  const [page, setPage] = useState<keyof typeof PAGES>(isEmpty(report) ? 'columns' : 'shop');
  const Page = PAGES[page];
  return (
    <>
      <div className="stock-top">
        <p className="grow" role="status">
          <b>{countsText(report)}</b>
          <small>
            {report.changes ? changesText(report.changes) : report.tables.map(({ name }) => name).join(' · ')}
          </small>
        </p>
        <Segments label="Part of the import" options={LABELS} value={page} onChange={setPage} />
      </div>
      <div key={page} className="modal-body stock-page" tabIndex={0}>
        <Page job={job} preview={preview} />
      </div>
    </>
  );
}

interface DialogProps {
  job: StockImport;
  onSave: () => void;
  onClose: () => void;
}

export function ImportDialog({ job, onSave, onClose }: DialogProps) {
  const { preview, progress, error, isSaving, request } = useStore(job.store);
  return (
    <Modal title="Import a stock list" isSticky onClose={onClose}>
      {preview ? (
        <Pages job={job} preview={preview} />
      ) : (
        <div className="modal-body stock-page">
          <p className="muted">The files are read in this browser. Nothing is uploaded.</p>
          {error && request.target && (
            <div className="stock-fields">
              <TargetField job={job} />
            </div>
          )}
        </div>
      )}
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
        <button className="button primary" disabled={!preview || isEmpty(preview.report) || isSaving} onClick={onSave}>
          {request.target ? 'Update the catalog' : 'Import'}
        </button>
      </div>
    </Modal>
  );
}
