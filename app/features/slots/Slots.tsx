import { CornerLeftUp } from 'lucide-react';
import { useCallback, useMemo, useState } from 'react';
import { isWithin } from '../../../src/assembly/paths.ts';
import { Reset } from '../showroom/Showroom.tsx';
import { EditInvitation } from '../editor/EditButton.tsx';
import { assembly } from '../../session/session.ts';
import { select, useStudio } from '../../session/state.ts';
import { matcher, Search } from '../../ui/Search.tsx';
import { finishRows } from './finish-rows.ts';
import { slotRows } from './rows.ts';
import './slots.css';
import { Tree } from './Tree.tsx';

export function Slots() {
  const working = useStudio((studio) => studio.working);
  const separated = useStudio((studio) => studio.separated);
  const selection = useStudio((studio) => studio.selection);
  const scope = useStudio((studio) => studio.scope);
  const [query, setQuery] = useState('');
  const [collapsed, setCollapsed] = useState<ReadonlySet<string>>(new Set());

  const rows = useMemo(() => {
    const finish = finishRows(working).filter(({ label, value }) => matcher(query)(label, value));
    return [...finish, ...slotRows(working, { separated, collapsed, query })];
  }, [working, separated, collapsed, query]);
  const selected = rows.findLast(({ id, paths }) =>
    selection.kind === 'slot' ? paths.some((path) => isWithin(selection.path, path)) : id === selection.kind,
  );
  const fold = useCallback(
    (path: string, isFolded: boolean) =>
      setCollapsed((all) => new Set(isFolded ? [...all, path] : [...all].filter((other) => other !== path))),
    [],
  );

  return (
    <nav className="slots" aria-label="Build">
      {scope && (
        <button className="button scope" onClick={() => select({ kind: 'slot', path: scope }, '')}>
          <CornerLeftUp /> Back to {assembly.snapshot.vehicle.name}
        </button>
      )}
      <Search label="Search slots and parts" value={query} onChange={setQuery} />
      <div className="slots-scroll">
        <Tree rows={rows} selected={selected} isSearching={query !== ''} onFold={fold} />
        {rows.length === 0 && (
          <p className="muted empty">
            {query ? `No slot or part matches “${query}”.` : 'This vehicle has no slots yet.'}
          </p>
        )}
        {working.root.slots.length === 0 && <EditInvitation />}
      </div>
      <footer>
        <Reset />
      </footer>
    </nav>
  );
}
