import { useMemo, useState } from 'react';
import { lapOf } from '../../../src/figures/figures.ts';
import type { Circuit } from '../../../src/figures/lap/line.ts';
import { chosenFigureOf, useChosenFigure } from '../../session/chosen-figure.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { CircuitMap } from './CircuitMap.tsx';
import { courseOf } from './course.ts';
import { gapsBetween } from './gaps.ts';
import { toneOfGap, useLapWords } from './lap-words.ts';
import { SpeedTrace } from './SpeedTrace.tsx';
import { TurnTable } from './TurnTable.tsx';
import { useRival } from './use-rival.ts';
import './lap.css';

/** More circuits than this, or longer names, do not fit side by side. */
const [MOST_SEGMENTS, MOST_LETTERS] = [3, 36];

function CircuitChoice({ circuits, chosen }: { circuits: readonly Circuit[]; chosen: Circuit }) {
  const store = chosenFigureOf(useSession());
  const choose = (circuit: string) => store.setState({ circuit });
  const options = circuits.map(({ id, name }) => [id, name] as const);
  if (circuits.length === 1) return <b>{chosen.name}</b>;
  if (circuits.length <= MOST_SEGMENTS && circuits.map(({ name }) => name).join('').length <= MOST_LETTERS)
    return <Segments label="Circuit" options={options} value={chosen.id} onChange={choose} />;
  return (
    <label className="row">
      Circuit
      <select className="field" value={chosen.id} onChange={({ target }) => choose(target.value)}>
        {options.map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function Laps({ circuit }: { circuit: Circuit }) {
  const words = useLapWords();
  const snapshot = useSessionState((state) => state.working);
  const { snapshot: other, name, id, choices, choose } = useRival(snapshot);
  const lap = useMemo(() => lapOf(snapshot, circuit.id), [snapshot, circuit]);
  const othersLap = useMemo(() => other && lapOf(other, circuit.id), [other, circuit]);
  const gaps = useMemo(() => lap && othersLap && gapsBetween(lap, othersLap), [lap, othersLap]);
  const course = courseOf(circuit);
  // The mark starts at the finish, where the gap is that of the whole lap.
  const [step, setStep] = useState(course.points.length);
  if (!lap)
    return <p className="muted">This build has no lap time. It lacks a part that a lap needs, or that part's data.</p>;

  const rival = othersLap && gaps?.some(toneOfGap) ? { name, lap: othersLap, gaps } : undefined;
  const gap = gaps?.at(-1) ?? 0;
  let verdict = `This build finishes ${words.standing(gap, name)}.`;
  if (!othersLap) verdict = other ? `${name} has no lap time.` : `Loading the parts of ${name}…`;
  else if (!rival) verdict = `This is the same lap as that of ${name}. Change a part to see where it wins time.`;
  return (
    <>
      <CircuitMap name={circuit.name} {...{ course, lap, step }} onPoint={setStep} />
      {choices.length > 0 && (
        <label className="row">
          Compare with
          <select className="field" value={id} onChange={({ target }) => choose(target.value)}>
            <option value="">Stock</option>
            {choices.map((choice) => (
              <option key={choice.id} value={choice.id}>
                {choice.name}
              </option>
            ))}
          </select>
        </label>
      )}
      <p className="muted lap-verdict" role="status">
        {verdict}
      </p>
      <SpeedTrace {...{ course, lap, rival, step }} onPoint={setStep} />
      {rival && course.turns.length > 0 && <TurnTable {...{ course, lap, rival }} />}
    </>
  );
}

/** Shows the build's lap of the chosen circuit, and where it wins time on stock or on a saved build. */
export default function LapView() {
  const { circuits = [] } = useSessionState((state) => state.working.index.source);
  const { circuit: id } = useChosenFigure();
  const chosen = circuits.find((circuit) => circuit.id === id) ?? circuits[0];
  if (!chosen) return null;
  return (
    <>
      <CircuitChoice circuits={circuits} chosen={chosen} />
      <Laps key={chosen.id} circuit={chosen} />
    </>
  );
}
