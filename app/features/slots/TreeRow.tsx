import { ChevronRight } from 'lucide-react';
import { memo, type ComponentType } from 'react';
import { childPath } from '../../../src/assembly/paths.ts';
import { useSession } from '../../session/context.tsx';
import { ToneIcon } from '../../ui/Tone.tsx';
import { inUnits, useUnits } from '../../ui/units.ts';
import type { Row } from './rows.ts';

export interface RowBadgeProps {
  /** The slots that the row stands for. */
  paths: readonly string[];
}

interface TreeRowProps {
  row: Row;
  isSelected: boolean;
  isTabStop: boolean;
  onFold: (path: string, isFolded: boolean) => void;
  Badge: ComponentType<RowBadgeProps>;
}

function RowView({ row, isSelected, isTabStop, onFold, Badge }: TreeRowProps) {
  const { store, hover, select } = useSession();
  const value = inUnits(row.value, useUnits());
  return (
    <div
      data-row={row.id}
      className="tree-row"
      part="slot"
      role="treeitem"
      aria-level={row.level}
      aria-expanded={row.isExpanded}
      aria-selected={isSelected}
      tabIndex={isTabStop ? 0 : -1}
      style={{ paddingLeft: row.level * 14 + 8 }}
      onClick={() => {
        // The camera moves to the part, so the hover tint is removed to show its real colours.
        hover([]);
        select({ ...row.selection });
      }}
      onPointerEnter={({ pointerType }) =>
        pointerType === 'mouse' && hover(row.paths.map((path) => childPath(store.getState().scope, path)))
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
      <Badge paths={row.paths} />
      {row.severity && <ToneIcon tone={row.severity} />}
      {row.colour && <span className="dot" style={{ background: row.colour }} />}
      <span className={`clipped ${row.isChanged ? 'changed' : 'muted'}`} title={value}>
        {value}
      </span>
      {row.isChanged && (
        <span className="changed-mark" role="img" aria-label="Differs from stock" title="Differs from stock" />
      )}
    </div>
  );
}

/** Each edit makes new row objects. They are plain data, so a row that is equal to the last one is not rendered again. */
export const TreeRow = memo(
  RowView,
  (last, next) => last.onFold === next.onFold && JSON.stringify(last) === JSON.stringify(next),
);
