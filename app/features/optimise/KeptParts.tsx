import { useMemo, useState } from 'react';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { byPair } from '../../session/names.ts';
import { InUnits } from '../../ui/InUnits.tsx';

interface KeptPartsProps {
  snapshot: Snapshot;
  /** The paths of the slots that stay as they are. */
  kept: readonly string[];
  onChange: (kept: string[]) => void;
}

export function KeptParts({ snapshot, kept, onChange }: KeptPartsProps) {
  const [isOpen, setOpen] = useState(false);
  const lines = useMemo(
    () => byPair(snapshot.reports.slice(1), snapshot, ({ path, guid }) => [path, guid]),
    [snapshot],
  );
  const isKept = (paths: string[]) => paths.some((path) => kept.includes(path));
  const keepOnly = (some: typeof lines) => onChange(some.flatMap(({ paths }) => paths));
  const chosen = lines.filter(({ item }) => item.source === 'config' || item.source === 'empty');
  const count = lines.filter(({ paths }) => isKept(paths)).length;
  return (
    <details className="optimise-kept" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        Parts to keep <small>{count || 'None'}</small>
      </summary>
      {isOpen && (
        <>
          <div className="row">
            <button
              type="button"
              className="button small"
              disabled={chosen.length === 0}
              onClick={() => keepOnly(chosen)}
            >
              My choices
            </button>
            <button type="button" className="button small" onClick={() => keepOnly(lines)}>
              All
            </button>
            <button type="button" className="button small" onClick={() => keepOnly([])}>
              None
            </button>
          </div>
          {lines.map((line) => (
            <label key={line.item.path} className="tick">
              <input
                type="checkbox"
                checked={isKept(line.paths)}
                onChange={() => keepOnly(lines.filter((other) => isKept(other.paths) !== (other === line)))}
              />
              {line.name}{' '}
              <small className="clipped">
                <InUnits>{line.item.fill?.part.name ?? 'None'}</InUnits>
              </small>
            </label>
          ))}
        </>
      )}
    </details>
  );
}
