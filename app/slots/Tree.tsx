import { ChevronRight } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent } from 'react';
import { childPath } from '../../src/assembly/paths.ts';
import { Onlookers } from '../live/Onlookers.tsx';
import { hover, select, useStudio } from '../state/studio.ts';
import { ToneIcon } from '../ui/Tone.tsx';
import type { Row } from './rows.ts';

interface TreeProps {
  rows: Row[];
  selected: Row | undefined;
  onFold: (path: string, isFolded: boolean) => void;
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

export function Tree({ rows, selected, onFold }: TreeProps) {
  const elements = useRef(new Map<string, HTMLElement>());
  const [focused, setFocused] = useState<string>();
  const tabStop = rows.find(({ id }) => id === focused) ?? selected ?? rows[0];
  const selectedId = selected?.id;
  useEffect(() => {
    if (selectedId) elements.current.get(selectedId)?.scrollIntoView({ block: 'nearest' });
  }, [selectedId]);

  const onKeyDown = (event: KeyboardEvent, row: Row) => {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const next = rowAfterKey(key, rows, row);
    const folds = row.isExpanded !== undefined && key === (row.isExpanded ? 'ArrowLeft' : 'ArrowRight');
    if (key === 'Enter' || key === ' ') select({ ...row.selection });
    else if (folds) onFold(row.id.slice(1), Boolean(row.isExpanded));
    else if (next) elements.current.get(next.id)?.focus();
    else return;
    event.preventDefault();
  };

  const item = (row: Row) => (
    <div
      key={row.id}
      ref={(element) => void (element ? elements.current.set(row.id, element) : elements.current.delete(row.id))}
      className="tree-row"
      role="treeitem"
      aria-level={row.level}
      aria-expanded={row.isExpanded}
      aria-selected={row === selected}
      tabIndex={row === tabStop ? 0 : -1}
      style={{ paddingLeft: row.level * 14 + 8 }}
      onClick={() => select({ ...row.selection })}
      onKeyDown={(event) => onKeyDown(event, row)}
      onFocus={() => setFocused(row.id)}
      onBlur={() => setFocused(undefined)}
      onPointerEnter={({ pointerType }) =>
        pointerType === 'mouse' && hover(row.paths.map((path) => childPath(useStudio.getState().scope, path)))
      }
      onPointerLeave={() => hover([])}
    >
      {row.isExpanded !== undefined && (
        <ChevronRight
          className="twisty"
          onClick={(event) => {
            event.stopPropagation();
            onFold(row.id.slice(1), Boolean(row.isExpanded));
          }}
        />
      )}
      <span className="tree-label">{row.label}</span>
      <Onlookers paths={row.paths} />
      {row.severity && <ToneIcon tone={row.severity} />}
      {row.colour && <span className="dot" style={{ background: row.colour }} />}
      <span className={`clipped ${row.isChanged ? 'changed' : 'muted'}`} title={row.value}>
        {row.value}
      </span>
      {row.isChanged && (
        <span className="changed-mark" role="img" aria-label="Differs from stock" title="Differs from stock" />
      )}
    </div>
  );

  if (rows.length === 0) return null;
  return (
    <div role="tree" aria-label="Slots">
      {[...new Set(rows.map(({ category }) => category))].map((category) => (
        <div key={category} role="group" aria-label={category}>
          <div className="heading" aria-hidden>
            {category}
          </div>
          {rows.filter((row) => row.category === category).map(item)}
        </div>
      ))}
    </div>
  );
}
