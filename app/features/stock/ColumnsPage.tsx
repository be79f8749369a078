import { Lock } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { FIELD_NAMES, FIELDS, type Field } from '../../../src/stock/columns/fields.ts';
import { ENCODINGS } from '../../../src/stock/sheets/encodings.ts';
import type { DecimalMark } from '../../../src/stock/text/numbers.ts';
import { Reason } from '../../ui/Tone.tsx';
import { Choice } from './Choice.tsx';
import { Examples } from './Examples.tsx';
import type { PageProps } from './stock-import.ts';

/** These are offered even if no column was found for them. */
const MAIN_FIELDS = new Set<Field>(['sku', 'name', 'price', 'size', 'offset', 'pattern']);
const DECIMAL_MARKS = [
  ['', 'As the prices show'],
  ['.', 'Point: 1,234.50'],
  [',', 'Comma: 1.234,50'],
] as const;

function TableColumns({ job, preview, at }: PageProps & { at: number }) {
  const { mappings = [] } = useStore(job.store, ({ request }) => request.choices);
  const [showsAll, setShowsAll] = useState(false);
  const { name = '', headerRow, columns: found } = preview.report.tables[at] ?? {};
  const [columns = [], mapping] = [preview.columns[at], { ...found, ...mappings[at] }];
  const choose = (field: Field, header: string) =>
    job.choose({
      mappings: preview.columns.map((_, other) =>
        other === at ? { ...mappings[at], [field]: header || null } : mappings[other],
      ),
    });
  const fields = FIELD_NAMES.filter((field) => showsAll || MAIN_FIELDS.has(field) || field in mapping);
  const unread = columns.map(({ header }) => header).filter((header) => !Object.values(mapping).includes(header));
  return (
    <section aria-label={name}>
      <h3 className="heading">{headerRow ? `${name} · header on row ${headerRow}` : name}</h3>
      <div className="stock-columns">
        {fields.map((field) => (
          <label key={field}>
            <span>{FIELDS[field]}</span>
            <select
              className="field"
              aria-label={FIELDS[field]}
              value={mapping[field] ?? ''}
              onChange={({ target }) => choose(field, target.value)}
            >
              <option value="">No column</option>
              {columns.map(({ header, isCost }) => (
                <option key={header} value={header} disabled={isCost}>
                  {isCost ? `${header} (a cost, never read)` : header}
                </option>
              ))}
            </select>
            {field === 'price' && !mapping.price ? (
              <Reason tone="caution">What do customers pay?</Reason>
            ) : (
              <small className="clipped">{columns.find(({ header }) => header === mapping[field])?.example}</small>
            )}
          </label>
        ))}
      </div>
      <button className="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
        {showsAll ? 'Fewer fields' : 'More fields'}
      </button>
      {unread.length > 0 && (
        <p className="stock-private muted">
          <Lock /> <span>Left out: {unread.join(', ')}.</span>
        </p>
      )}
    </section>
  );
}

export function ColumnsPage({ job, preview }: PageProps) {
  const { encoding, choices } = useStore(job.store, ({ request }) => request);
  const guessed = preview.report.tables.find((table) => table.encoding)?.encoding;
  // Another encoding spells the headers differently, so the columns are chosen anew.
  const chooseEncoding = (name: string) => job.change({ encoding: name, choices: { ...choices, mappings: [] } });
  return (
    <>
      {preview.report.tables.map(({ name }, at) => (
        <TableColumns key={name} job={job} preview={preview} at={at} />
      ))}
      <div className="stock-fields">
        {guessed && (
          <Choice
            label="Encoding"
            options={Object.entries(ENCODINGS)}
            value={encoding ?? guessed}
            onChange={chooseEncoding}
          />
        )}
        <Choice
          label="Decimal mark"
          options={DECIMAL_MARKS}
          value={choices.decimalMark ?? preview.saved.decimalMark ?? ''}
          onChange={(mark) => job.choose({ decimalMark: mark as DecimalMark | '' })}
        />
        <label className="stock-check">
          <input
            type="checkbox"
            checked={choices.accessories ?? preview.saved.accessories ?? false}
            onChange={({ target }) => job.choose({ accessories: target.checked })}
          />
          Import spacers and centre rings too
        </label>
      </div>
      <Examples preview={preview} />
    </>
  );
}
