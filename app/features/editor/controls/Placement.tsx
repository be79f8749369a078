import { useState, type ReactNode } from 'react';
import type { Mount } from '../../../../src/catalog/schema.ts';
import { Segments } from '../../../ui/Segments.tsx';
import { useViewState } from '../../../viewer/session-viewer.ts';
import { EditError } from '../edits/edit.ts';
import { readNumber, readSpec } from '../edits/specs.ts';
import { useGizmo, type GizmoTarget, type Handles } from '../scene/gizmo.ts';
import { Field } from './Field.tsx';

type Numbers = Pick<Mount, 'position' | 'rotation' | 'scale'>;

/** Each row shows its numbers in a unit that people measure in. */
const ROWS = [
  { field: 'position', handles: 'translate', verb: 'Move', title: 'Position', unit: 'mm', factor: 1000, neutral: 0 },
  { field: 'rotation', handles: 'rotate', verb: 'Turn', title: 'Turn', unit: '°', factor: 1, neutral: 0 },
  { field: 'scale', handles: 'scale', verb: 'Scale', title: 'Scale', unit: '%', factor: 100, neutral: 1 },
] as const;
const AXES = ['X', 'Y', 'Z'];

interface PlacementProps {
  numbers: Numbers;
  onChange: (numbers: Numbers) => void;
  /** Without a target, there are only the number fields and no gizmo. */
  gizmoTarget: GizmoTarget | undefined;
  /** Further rows of three fields. */
  children?: ReactNode;
}

/** Shows the gizmo's mode switch, and the placement as number fields. A mount's expression is edited as text. */
export function Placement({ numbers, onChange, gizmoTarget, children }: PlacementProps) {
  const [handles, setHandles] = useState<Handles>('translate');
  const hasView = useViewState(({ status }) => status !== 'unavailable');
  useGizmo(handles, gizmoTarget);

  const entry = ({ field, title, unit, factor, neutral }: (typeof ROWS)[number], axis: string, at: number) => {
    const [x, y, z] = numbers[field] ?? [neutral, neutral, neutral];
    const value = [x, y, z][at];
    const onCommit = (text = '') => {
      const isExpression = typeof value === 'string' && text && typeof readSpec(text) === 'string';
      const typed = isExpression ? text : Number(((readNumber(text) ?? neutral * factor) / factor).toPrecision(10));
      if (field === 'scale' && typed === 0) throw new EditError('At 0% nothing would be left.');
      onChange({ [field]: [x, y, z].with(at, typed) });
    };
    const shown =
      typeof value === 'number'
        ? String(Number((value * factor).toFixed(Math.abs(value * factor) < 1 ? 4 : 1)))
        : value;
    return (
      <Field
        key={axis}
        label={axis}
        fullName={`${title} ${axis} (${unit})`}
        look="number"
        value={shown}
        onCommit={onCommit}
      />
    );
  };
  return (
    <>
      {gizmoTarget && hasView && (
        <Segments
          label="Handles"
          options={ROWS.map((row) => [row.handles, row.verb])}
          value={handles}
          onChange={setHandles}
        />
      )}
      <div className="triple axes" aria-hidden>
        <span />
        {AXES.map((axis) => (
          <b key={axis}>{axis}</b>
        ))}
      </div>
      {children}
      {ROWS.map((row) => (
        <div key={row.field} className="triple">
          <span aria-hidden>
            {row.title} <small>{row.unit}</small>
          </span>
          {AXES.map((axis, at) => entry(row, axis, at))}
        </div>
      ))}
    </>
  );
}
