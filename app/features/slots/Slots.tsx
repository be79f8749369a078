import { CornerLeftUp, RotateCcw } from 'lucide-react';
import { useCallback, useMemo, useState, type ComponentType, type ReactNode } from 'react';
import { withOwned } from '../../../src/assembly/build.ts';
import { buildAt, scopeAbove } from '../../../src/assembly/carried.ts';
import { isNewBuild, newBuild } from '../../../src/assembly/defaults.ts';
import { isWithin } from '../../../src/assembly/paths.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { MOST_DRAWN_SLOTS, MOST_LISTED_SLOTS } from '../../session/slot-limits.ts';
import { useFormat } from '../../ui/format.ts';
import { Search } from '../../ui/Search.tsx';
import { useTakesLivery } from '../../viewer/use-takes-livery.ts';
import { draftsOf } from '../drafts/drafts.ts';
import { figureRows } from './figure-rows.ts';
import { finishRows } from './finish-rows.ts';
import { slotRows } from './rows.ts';
import { sizeRows } from './size-row.ts';
import { Tree } from './Tree.tsx';
import type { RowBadgeProps } from './TreeRow.tsx';
import './slots.css';

function Reset() {
  const session = useSession();
  const resetToStock = () => {
    const { index, build } = session.store.getState().committed;
    draftsOf(session).replaceInScope(newBuild(index, build.vehicle), 'Reset to stock');
  };
  const isUntouched = useSessionState(({ working }) => isNewBuild(working.index, withOwned(working.build)));
  return (
    <button className="button quiet" disabled={isUntouched} onClick={resetToStock}>
      <RotateCcw /> Reset to stock
    </button>
  );
}

interface SlotsProps {
  /** Rendered in each row, after its label. */
  RowBadge: ComponentType<RowBadgeProps>;
  /** Shown for a vehicle that has no slots. */
  whenEmpty: ReactNode;
}

export function Slots({ RowBadge, whenEmpty }: SlotsProps) {
  const { formatNumber } = useFormat();
  const { assembly, select } = useSession();
  const working = useSessionState((state) => state.working);
  const separated = useSessionState((state) => state.separated);
  const selection = useSessionState((state) => state.selection);
  const scope = useSessionState((state) => state.scope);
  const above = scopeAbove(assembly.snapshot, scope);
  const takesLivery = useTakesLivery(working.vehicle);
  const [query, setQuery] = useState('');
  const [collapsed, setCollapsed] = useState<ReadonlySet<string>>(new Set());

  const found = useMemo(
    () => slotRows(working, { separated, collapsed, query }),
    [working, separated, collapsed, query],
  );
  const rows = useMemo(
    () => [
      ...sizeRows(working, query),
      ...finishRows(working, query, takesLivery),
      ...found.slice(0, MOST_LISTED_SLOTS),
      ...figureRows(working, query),
    ],
    [working, query, found, takesLivery],
  );
  const selected = rows.findLast(({ id, paths }) =>
    selection.kind === 'slot' ? paths.some((path) => isWithin(selection.path, path)) : id === selection.kind,
  );
  const trySize = () => {
    const [first] = rows;
    if (first?.selection.kind === 'slot' && first.selection.typed) select({ ...first.selection });
  };
  const fold = useCallback(
    (path: string, isFolded: boolean) =>
      setCollapsed((all) => new Set(isFolded ? [...all, path] : [...all].filter((other) => other !== path))),
    [],
  );

  return (
    <nav className="slots" part="slots" aria-label="Build">
      {scope && (
        <button
          className="button scope"
          onClick={() => select({ kind: 'slot', path: above ? scope.slice(above.length + 1) : scope }, above)}
        >
          <CornerLeftUp /> Back to {buildAt(assembly.snapshot, above)?.vehicle.name}
        </button>
      )}
      <Search label="Search slots and parts" value={query} onChange={setQuery} onEnter={trySize} />
      <div className="slots-scroll">
        {found.length > MOST_LISTED_SLOTS && (
          <p className="muted empty">
            The first {formatNumber(MOST_LISTED_SLOTS)} of {formatNumber(found.length)} slots are listed. Search for the
            others.
          </p>
        )}
        {working.reports.length > MOST_DRAWN_SLOTS && (
          <p className="muted empty">The 3D view draws only the first {formatNumber(MOST_DRAWN_SLOTS)} slots.</p>
        )}
        <Tree rows={rows} selected={selected} isSearching={query !== ''} onFold={fold} Badge={RowBadge} />
        {rows.length === 0 && (
          <p className="muted empty">
            {query ? `No slot or part matches “${query}”.` : 'This vehicle has no slots yet.'}
          </p>
        )}
        {working.root.slots.length === 0 && whenEmpty}
      </div>
      <footer>
        <Reset />
      </footer>
    </nav>
  );
}
