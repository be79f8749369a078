import { useMemo, useState } from 'react';
import type { Part } from '../../../../src/catalog/schema.ts';
import { useSession } from '../../../session/context.tsx';
import { useFormat } from '../../../ui/format.ts';
import { Modal } from '../../../ui/Modal.tsx';
import { matcher } from '../../../ui/search-words.ts';
import { Search } from '../../../ui/Search.tsx';
import { facetsIn, type Facet, type Option } from './facets.ts';
import { countsOf, filtered, toggled, type Filters } from './filters.ts';
import './filters.css';

/** A filter with over twice this many options, in no order of their own, shows the most common and has a search. */
const MOST_OPTIONS = 12;
const MOST_FOUND = 60;

export interface FilterDialogProps {
  /** All the parts on offer. */
  offered: readonly Part[];
  /** Those that the search and "Only what fits" leave. */
  parts: readonly Part[];
  filters: Filters;
  onChange: (filters: Filters) => void;
  onlyFitting: boolean;
  onOnlyFitting: (isOn: boolean) => void;
  /** Whether `parts` is still being worked out. */
  isBusy: boolean;
  onClose: () => void;
}

interface FacetProps extends Pick<FilterDialogProps, 'filters' | 'onChange'> {
  facet: Facet;
  counts: ReadonlyMap<Option, number>;
  /** The counts by which the options are ordered. They do not change with a tick, so that no option moves. */
  ranks: ReadonlyMap<Option, number>;
}

function FacetOptions({ facet: { name, label, options, isOrdered }, counts, ranks, filters, onChange }: FacetProps) {
  const { formatNumber } = useFormat();
  const [query, setQuery] = useState('');
  const ticked = filters.get(name) ?? [];
  const [wasTicked] = useState(ticked);
  const isLong = !isOrdered && options.length > 2 * MOST_OPTIONS;
  const listed = useMemo(() => {
    if (isOrdered) return options;
    const matches = matcher(query);
    const found = options.filter((option) => matches(option.label));
    const common = found.toSorted((first, second) => (ranks.get(second) ?? 0) - (ranks.get(first) ?? 0));
    return common.slice(0, query || !isLong ? MOST_FOUND : MOST_OPTIONS);
  }, [options, isOrdered, isLong, ranks, query]);
  return (
    <fieldset className="facet" data-short={options.every((option) => option.label.length <= 5) || undefined}>
      <legend className="heading">{label}</legend>
      {isLong && (
        <Search label={`Search ${formatNumber(options.length)} options: ${label}`} value={query} onChange={setQuery} />
      )}
      <div className="options">
        {[...new Set([...listed, ...wasTicked, ...ticked])].map((option) => {
          const [count, isTicked] = [counts.get(option) ?? 0, ticked.includes(option)];
          return (
            <label key={option.label} className="option">
              <input
                type="checkbox"
                checked={isTicked}
                disabled={count === 0 && !isTicked}
                onChange={() => onChange(toggled(filters, name, option))}
              />
              <span className="grow">
                {option.label} <small>({formatNumber(count)})</small>
              </span>
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

export default function FilterDialog({
  offered,
  parts,
  filters,
  onChange,
  onlyFitting,
  onOnlyFitting,
  isBusy,
  onClose,
}: FilterDialogProps) {
  const format = useFormat();
  const facets = facetsIn(offered)(format, useSession().catalog.currency);
  const counts = useMemo(() => countsOf(parts, facets, filters), [parts, facets, filters]);
  const ranks = useMemo(() => countsOf(parts, facets, new Map()), [parts, facets]);
  const total = useMemo(() => filtered(parts, filters).length, [parts, filters]);
  const fieldsOf = (isUsual: boolean) =>
    facets
      .filter((facet) => facet.isUsual === isUsual)
      .map((facet) => (
        <FacetOptions
          key={facet.name}
          facet={facet}
          counts={counts}
          ranks={ranks}
          filters={filters}
          onChange={onChange}
        />
      ));
  const [usual, others] = [fieldsOf(true), fieldsOf(false)];
  return (
    <Modal title="Filters" onClose={onClose}>
      <div className="modal-body facets" aria-busy={isBusy}>
        <label className="tick">
          <input type="checkbox" checked={onlyFitting} onChange={() => onOnlyFitting(!onlyFitting)} /> Only what fits my
          vehicle
        </label>
        {usual.length > 0 ? usual : others}
        {usual.length > 0 && others.length > 0 && (
          <details>
            <summary>More filters</summary>
            {others}
          </details>
        )}
      </div>
      <div className="filter-actions row">
        <button
          className="button"
          disabled={filters.size === 0 && !onlyFitting}
          onClick={() => (onChange(new Map()), onOnlyFitting(false))}
        >
          Clear all
        </button>
        <button className="button primary" onClick={onClose}>
          <span aria-live="polite">
            {isBusy ? 'Checking…' : `Show ${format.formatNumber(total)} ${total === 1 ? 'part' : 'parts'}`}
          </span>
        </button>
      </div>
    </Modal>
  );
}
