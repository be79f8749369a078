/** The list for a slot with many parts: a search, filters, an order, and one card for each design. */
import { ArrowUpDown, SlidersHorizontal, X } from 'lucide-react';
import { useCallback, useMemo, useRef, useState } from 'react';
import type { Sliced } from '../../../../src/assembly/slices.ts';
import { kindsOf } from '../../../../src/catalog/parts.ts';
import type { Part } from '../../../../src/catalog/schema.ts';
import { useSessionState } from '../../../session/context.tsx';
import { chosenTogether } from '../../../session/pairs.ts';
import { useParts } from '../../../session/use-parts.ts';
import { useFormat } from '../../../ui/format.ts';
import { useDialog } from '../../../ui/OnDemand.tsx';
import { isPhone } from '../../../ui/phone.ts';
import { reveal, scrollToTop } from '../../../ui/scrolling.ts';
import { Search } from '../../../ui/Search.tsx';
import { useSteadyList } from '../../../ui/steady-list.ts';
import type { CandidatesProps } from '../candidates-props.ts';
import { standingChoices } from '../offers.ts';
import { FIRST_SCREEN, type Request } from './arrange.ts';
import { filtered, searched, toggled, type Filters } from './filters.ts';
import { fits, Judge } from './judge.ts';
import { Loading } from './Loading.tsx';
import { Results } from './Results.tsx';
import { BEST_MATCH, sortingsFor } from './sorting.ts';
import { useEntries, useSliced } from './use-entries.ts';
import './finder.css';

function* fitting(parts: readonly Part[], judge: Judge): Sliced<Part[]> {
  const found: Part[] = [];
  for (const part of parts) {
    if (fits(judge.groupOf(part))) found.push(part);
    yield;
  }
  return found;
}

/** Gives the judge of the build as it is, and the one that the list is arranged by, which waits while the list is held. */
function useJudges({ report, snapshot }: CandidatesProps, isHeld: boolean): [live: Judge, arranging: Judge] {
  const separated = useSessionState((state) => state.separated);
  const allRound = useSessionState((state) => state.allRound);
  const live = useMemo(
    () => new Judge(report, chosenTogether(report.path, snapshot, separated, allRound), snapshot, separated),
    [report, snapshot, separated, allRound],
  );
  const [arranging, setArranging] = useState(live);
  if (arranging !== live && (!isHeld || arranging.snapshot.index !== live.snapshot.index)) setArranging(live);
  return [live, arranging];
}

/** Gives the same list for as long as it has the same items. */
function useSameList<Item>(list: readonly Item[]): readonly Item[] {
  const [last, setLast] = useState(list);
  const isSame = last === list || (last.length === list.length && last.every((item, at) => item === list[at]));
  if (!isSame) setLast(list);
  return isSame ? last : list;
}

export default function Finder(props: CandidatesProps) {
  const { formatNumber } = useFormat();
  const [list, isHeld] = useSteadyList();
  const [live, judge] = useJudges(props, isHeld);
  const { report, snapshot } = judge;
  const offered = useSameList(snapshot.index.offeredFor(report.slot));
  const top = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState('');
  const [filters, setFilters] = useState<Filters>(new Map());
  const [onlyFitting, setOnlyFitting] = useState(false);
  const [sorting, setSorting] = useState(BEST_MATCH);
  const sortings = useMemo(() => sortingsFor(offered), [offered]);
  const { Dialog, open, close } = useDialog('The filters', () => import('./FilterDialog.tsx'));

  const query = typed.trim();
  const fitJudge = onlyFitting ? judge : undefined;
  const narrow = useCallback(
    function* () {
      const found = yield* searched(offered, query);
      return fitJudge ? yield* fitting(found, fitJudge) : found;
    },
    [offered, query, fitJudge],
  );
  const [narrowed, isNarrowed] = useSliced(query || onlyFitting ? narrow : undefined);
  const parts = useSameList(narrowed ?? offered);

  // The part that was fitted when the list opened stays at its top, so that no later choice moves a card.
  const [opening] = useState(report.fill?.part.guid);
  const fitted = report.fill?.part;
  const isNarrow = Boolean(query) || filters.size > 0;
  const own = [snapshot.index.find(opening ?? ''), fitted && !offered.includes(fitted) ? fitted : undefined];
  const standing = standingChoices(report, snapshot);
  const pinned = useSameList(isNarrow ? [] : [...new Set([...standing, ...own.filter(Boolean)])]);
  const isReady = snapshot.index.lackedKinds(report.slot).length === 0;
  const criteria = useMemo(() => ({ query, filters, sorting, onlyFitting }), [query, filters, sorting, onlyFitting]);
  const request = useMemo(
    (): Request => ({ parts: filtered(parts, filters), pinned, sorting, criteria, isPartial: !isReady }),
    [parts, filters, pinned, sorting, criteria, isReady],
  );
  const canStart = useParts({ kinds: kindsOf(report.slot), guids: [], most: 1 });
  const { entries, isBusy } = useEntries(judge, canStart && isNarrowed ? request : undefined, isHeld);
  const waiting = useMemo(() => entries.filter(({ group }) => !group).length, [entries]);
  // Chunks load a few at a time until the first screen is full, and then all the others do.
  const [most, setMost] = useState<number | undefined>(1);
  const hasMost = useParts({ kinds: kindsOf(report.slot), guids: [], most }, false);
  if (most !== undefined && !isReady) {
    if (entries.length - waiting >= FIRST_SCREEN) setMost(undefined);
    else if (hasMost && !isBusy && judge === live) setMost(most * 2);
  }

  /** Another search, filter or order starts again at the top. */
  function restarting<Value>(set: (value: Value) => void): (value: Value) => void {
    return (value) => {
      set(value);
      // A phone's sheet is short, so there the results move up past the controls above them.
      if (isPhone(top.current)) scrollToTop(top.current);
      else reveal(top.current);
    };
  }
  const ticked = [...filters].flatMap(([name, options]) => options.map((option) => ({ name, option })));
  const count = ticked.length + Number(onlyFitting);

  return (
    <div className="finder">
      <div ref={top} className="top" />
      <div className="list-tools row">
        <Search
          label={isReady ? `Search ${formatNumber(offered.length)} parts` : 'Search the parts'}
          value={typed}
          onChange={restarting(setTyped)}
        />
        <button
          className="button"
          title="Filters"
          data-on={count > 0 || undefined}
          aria-label={count > 0 ? `Filters: ${count} on` : 'Filters'}
          disabled={!isReady}
          onClick={open}
        >
          <SlidersHorizontal /> {count > 0 && count}
        </button>
        <label
          className="button icon sorting"
          title={`Sort by: ${sorting.label}`}
          data-on={sorting !== BEST_MATCH || undefined}
        >
          <ArrowUpDown />
          <select
            aria-label="Sort by"
            value={sorting.label}
            onChange={({ target }) => restarting(setSorting)(sortings[target.selectedIndex] ?? BEST_MATCH)}
          >
            {sortings.map(({ label }) => (
              <option key={label}>{label}</option>
            ))}
          </select>
        </label>
      </div>
      {count > 0 && (
        <div className="ticked">
          {onlyFitting && <Ticked label="Only what fits" onRemove={() => setOnlyFitting(false)} />}
          {ticked.map(({ name, option }) => (
            <Ticked
              key={`${name} ${option.label}`}
              label={option.label}
              onRemove={() => setFilters(toggled(filters, name, option))}
            />
          ))}
        </div>
      )}
      <div ref={list} className="compact" aria-busy={isBusy || !isReady}>
        <Results entries={entries} judge={live} sorting={sorting}>
          {props.children}
        </Results>
        {!isReady && <Loading slot={report.slot} most={most} />}
        {isReady && waiting > 0 && <p className="muted">Checking {formatNumber(waiting)} more…</p>}
      </div>
      <p role="status" className={request.parts.length > 0 ? 'unseen' : 'muted'}>
        {isReady && isNarrowed && (isNarrow || onlyFitting) && matchLine(formatNumber(request.parts.length), query)}
      </p>
      {Dialog && (
        <Dialog
          offered={offered}
          parts={parts}
          filters={filters}
          onChange={restarting(setFilters)}
          onlyFitting={onlyFitting}
          onOnlyFitting={restarting(setOnlyFitting)}
          isBusy={!isNarrowed}
          onClose={close}
        />
      )}
    </div>
  );
}

function matchLine(count: string, query: string): string {
  const subject = count === '0' ? 'No part matches' : count === '1' ? '1 part matches' : `${count} parts match`;
  return query ? `${subject} “${query}”.` : `${subject} these filters.`;
}

function Ticked({ label, onRemove }: { label: string; onRemove: () => void }) {
  return (
    <button className="button small" aria-label={`Remove the filter ${label}`} onClick={onRemove}>
      {label} <X />
    </button>
  );
}
