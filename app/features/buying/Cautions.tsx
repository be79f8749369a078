import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { ExactFigures } from '../../session/ExactFigures.tsx';
import { findingLines } from '../../session/finding-lines.ts';
import { InUnits } from '../../ui/InUnits.tsx';
import { Reason } from '../../ui/Tone.tsx';

/** What a buyer must know of a build's fit: its blocks and cautions, and whether any check could not be made. */
export function Cautions({ snapshot }: { snapshot: Snapshot }) {
  const lines = findingLines(snapshot).filter(({ item }) => item.severity !== 'note');
  const grave = lines.filter(({ item }) => item.severity === 'block' || item.severity === 'caution');
  const unchecked = new Set(lines.filter((line) => !grave.includes(line)).map(({ item }) => item.title ?? item.rule));
  if (lines.length === 0) return null;
  return (
    <ExactFigures of={snapshot}>
      <ul className="buying-cautions" aria-label="Checks">
        {grave.map(({ name, item: { severity, message } }, at) => (
          <li key={at}>
            <Reason tone={severity}>
              <b>{name}:</b> <InUnits>{message}</InUnits>
            </Reason>
          </li>
        ))}
        {unchecked.size > 0 && (
          <li>
            <Reason tone="unchecked">{`Not checked: ${[...unchecked].join(', ').toLowerCase()}`}</Reason>
          </li>
        )}
      </ul>
    </ExactFigures>
  );
}
