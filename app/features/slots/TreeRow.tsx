import { ChevronRight } from 'lucide-react';
import { memo } from 'react';
import { childPath } from '../../../src/assembly/paths.ts';
import { Onlookers } from '../live/Onlookers.tsx';
import { hover, select, useStudio } from '../../session/state.ts';
import { ToneIcon } from '../../ui/Tone.tsx';
import type { Row } from './rows.ts';

interface TreeRowProps {
  row: Row;
  isSelected: boolean;
  isTabStop: boolean;
  onFold: (path: string, isFolded: boolean) => void;
}

function RowView({ row, isSelected, isTabStop, onFold }: TreeRowProps) {
  return (
    <div
      data-row={row.id}
      className="tree-row"
      role="treeitem"
      aria-level={row.level}
      aria-expanded={row.isExpanded}
      aria-selected={isSelected}
      tabIndex={isTabStop ? 0 : -1}
      style={{ paddingLeft: row.level * 14 + 8 }}
      onClick={() => {
        // The camera goes to the part, which is then best seen in its own colours.
        hover([]);
        select({ ...row.selection });
      }}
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
}

/** Each edit makes all rows anew. They are plain data, so those that say the same as before are skipped. */
export const TreeRow = memo(
  RowView,
  (last, next) => last.onFold === next.onFold && JSON.stringify(last) === JSON.stringify(next),
);
