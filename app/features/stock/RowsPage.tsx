import type { Place } from '../../../src/stock/products/product.ts';
import { counted } from '../../../src/stock/text/limits.ts';
import { usePaging } from '../../ui/use-paging.tsx';
import type { PageProps } from './stock-import.ts';

function RowList({ title, rows }: { title: string; rows: readonly (Place & { reason?: string; message?: string })[] }) {
  const [shown, more] = usePaging(rows, 100);
  if (rows.length === 0) return null;
  return (
    <section>
      <h3 className="heading">
        {title} · {counted(new Set(rows.map(({ file, row }) => `${file} ${row}`)).size, 'row')}
      </h3>
      <ul className="stock-list stock-rows" aria-label={title}>
        {shown.map(({ file, row, reason, message }, at) => (
          <li key={at}>
            <b>Row {row}</b>
            <span className="grow">
              {reason ?? message}
              {file && <small>{file}</small>}
            </span>
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}

export function RowsPage({ preview: { report } }: PageProps) {
  return (
    <>
      {report.skipped.length === 0 && <p className="muted">No row is skipped.</p>}
      <RowList title="Skipped" rows={report.skipped} />
      <RowList title="Imported with a doubt" rows={report.warnings} />
    </>
  );
}
