import { useEffect, useRef, useState, type ComponentType, type KeyboardEvent } from 'react';
import { useSession } from '../../session/context.tsx';
import { usePaging } from '../../ui/use-paging.tsx';
import { reveal } from '../../ui/scrolling.ts';
import type { Row } from './rows.ts';
import { TreeRow, type RowBadgeProps } from './TreeRow.tsx';

interface TreeProps {
  rows: Row[];
  selected: Row | undefined;
  isSearching: boolean;
  onFold: (path: string, isFolded: boolean) => void;
  Badge: ComponentType<RowBadgeProps>;
}

/** The row that a key leads to, as in the ARIA tree pattern. */
function rowAfterKey(key: string, rows: Row[], row: Row): Row | undefined {
  const at = rows.indexOf(row);
  const moves: Record<string, Row | undefined> = {
    ArrowDown: rows[at + 1] ?? row,
    ArrowUp: rows[at - 1] ?? row,
    ArrowRight: row.isExpanded ? rows[at + 1] : row,
    ArrowLeft: rows.slice(0, at).findLast(({ level }) => level < row.level) ?? row,
    Home: rows[0],
    End: rows.at(-1),
  };
  const startsWithKey = ({ label }: Row) => key.length === 1 && label.toLowerCase().startsWith(key.toLowerCase());
  return moves[key] ?? [...rows.slice(at + 1), ...rows].find(startsWithKey);
}

function elementIn(tree: HTMLElement | null, id: string): HTMLElement | null | undefined {
  return tree?.querySelector<HTMLElement>(`[data-row="${CSS.escape(id)}"]`);
}

/** A vehicle has a few hundred slots, but a few parts that fit each other can make a hundred thousand. */
const PAGE = 1000;

export function Tree({ rows: all, selected, isSearching, onFold, Badge }: TreeProps) {
  const { select } = useSession();
  const [rows, more] = usePaging(all, PAGE);
  const tree = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<string>();
  const tabStop = rows.find(({ id }) => id === focused) ?? rows.find((row) => row === selected) ?? rows[0];
  const selectedId = selected?.id;
  useEffect(() => {
    if (selectedId && !isSearching) reveal(elementIn(tree.current, selectedId));
  }, [selectedId, isSearching]);

  const onKeyDown = (event: KeyboardEvent) => {
    const row = rows.find(({ id }) => id === (event.target as HTMLElement).dataset.row);
    const { key, ctrlKey, metaKey, altKey } = event;
    if (!row || ctrlKey || metaKey || altKey) return;
    const next = rowAfterKey(key, rows, row);
    const folds = row.isExpanded !== undefined && key === (row.isExpanded ? 'ArrowLeft' : 'ArrowRight');
    if (key === 'Enter' || key === ' ') select({ ...row.selection });
    else if (folds) onFold(row.id.slice(1), Boolean(row.isExpanded));
    else if (next) elementIn(tree.current, next.id)?.focus();
    else return;
    event.preventDefault();
  };

  if (rows.length === 0) return null;
  return (
    <>
      <div
        ref={tree}
        role="tree"
        aria-label="Slots"
        onKeyDown={onKeyDown}
        onFocus={({ target }) => setFocused(target.dataset.row)}
        onBlur={() => setFocused(undefined)}
      >
        {[...new Set(rows.map(({ category }) => category))].map((category) => (
          <div key={category} role="group" aria-label={category}>
            <div className="heading" aria-hidden>
              {category}
            </div>
            {rows
              .filter((row) => row.category === category)
              .map((row) => (
                <TreeRow
                  key={row.id}
                  row={row}
                  isSelected={row === selected}
                  isTabStop={row === tabStop}
                  onFold={onFold}
                  Badge={Badge}
                />
              ))}
          </div>
        ))}
      </div>
      {more}
    </>
  );
}
