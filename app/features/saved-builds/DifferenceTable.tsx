import { useMemo, type ReactNode } from 'react';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { lapSecondsOf } from '../../../src/figures/figures.ts';
import { useFormat } from '../../ui/format.ts';
import { useUnits } from '../../ui/units.ts';
import { Difference } from '../figures/Difference.tsx';
import { ChecksSummary } from '../figures/FigureStrip.tsx';
import { differenceRows } from '../../session/difference-rows.ts';
import { useAllMeasures, type Measure } from '../figures/measures.ts';

function Group({ title, children }: { title: string; children: ReactNode }) {
  return (
    <tbody>
      <tr>
        <th className="heading" scope="rowgroup" colSpan={3}>
          {title}
        </th>
      </tr>
      {children}
    </tbody>
  );
}

const MOST_CIRCUITS = 5;

function FigureRows({ first, second }: { first: Snapshot; second: Snapshot }) {
  const { lapS, ...others } = useAllMeasures();
  const laps = (first.index.source.circuits ?? []).slice(0, MOST_CIRCUITS).map(({ id, name }): Measure => ({
    ...lapS,
    label: `Lap of ${name}`,
    of: (snapshot) => lapSecondsOf(snapshot, id),
  }));
  return [...Object.values(others), ...laps].map((measure, at) => {
    const [from, value] = [measure.of(first), measure.of(second)];
    if (from === undefined && value === undefined) return null;
    const worded = (number: number | undefined) =>
      number === undefined ? '–' : `${measure.number(number)} ${measure.unit}`;
    return (
      <tr key={at}>
        <th scope="row">{measure.label}</th>
        <td>{worded(from)}</td>
        <td>
          {worded(value)} {value !== undefined && <Difference measure={measure} value={value} from={from} />}
        </td>
      </tr>
    );
  });
}

export function DifferenceTable({ first, second, names }: { first: Snapshot; second: Snapshot; names: string[] }) {
  const format = useFormat();
  const units = useUnits();
  const groups = useMemo(() => differenceRows(first, second, units, format), [first, second, units, format]);
  const count = groups.reduce((sum, { rows }) => sum + rows.length, 0);
  return (
    <>
      <table className="differences" aria-label="Differences">
        <thead>
          <tr>
            {['What', ...names].map((name, at) => (
              <th key={at} scope="col">
                <span className="unseen">{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <Group title="Figures">
          <FigureRows first={first} second={second} />
          <tr>
            <th scope="row">Checks</th>
            {[first, second].map((snapshot, at) => (
              <td key={at}>
                <ChecksSummary snapshot={snapshot} />
              </td>
            ))}
          </tr>
        </Group>
        {groups.map(({ title, rows }, group) => (
          <Group key={group} title={title}>
            {rows.map(({ label, cells }, row) => (
              <tr key={row}>
                <th scope="row">{label}</th>
                {cells.map(({ text, colour }, at) => (
                  <td key={at}>
                    {colour && <span className="dot" style={{ background: colour }} />}
                    {text}
                  </td>
                ))}
              </tr>
            ))}
          </Group>
        ))}
      </table>
      <p className="muted tally" role="status">
        {count === 0
          ? 'These two builds are the same.'
          : `${count} ${count === 1 ? 'difference' : 'differences'}. All else is the same.`}
      </p>
    </>
  );
}
