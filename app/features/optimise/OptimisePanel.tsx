import { useEffect, useMemo, useRef } from 'react';
import { useStore } from 'zustand';
import { chosenFigureOf, useChosenFigure } from '../../session/chosen-figure.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { useFormat } from '../../ui/format.ts';
import { PanelFrame } from '../../ui/PanelFrame.tsx';
import { reveal } from '../../ui/scrolling.ts';
import { useUnits } from '../../ui/units.ts';
import { AnswerView } from './AnswerView.tsx';
import { goalsOf, type Goal } from './goals.ts';
import { QuestionForm } from './QuestionForm.tsx';
import { RunningView } from './RunningView.tsx';
import { searchOf } from './search-store.ts';
import './optimise.css';

/** Searches for the best build within a budget, the cheapest that reaches a figure, and what money buys. */
export default function OptimisePanel() {
  const session = useSession();
  const [units, format, chosen] = [useUnits(), useFormat(), useChosenFigure()];
  const committed = useSessionState((state) => state.committed);
  const { question, running, answers } = useStore(searchOf(session).store);
  const goals = useMemo(() => goalsOf(committed, units, format), [committed, units, format]);
  const named = goals.filter(({ name }) => name === chosen.name);
  const goal = named.find(({ circuit }) => circuit === chosen.circuit) ?? named[0] ?? goals[0];
  const choose = ({ name, circuit = chosen.circuit }: Goal) => chosenFigureOf(session).setState({ name, circuit });

  // The next upgrade is for the build as it is after the last one, whose figures have not been rendered yet.
  const again = () => {
    const after = session.store.getState().committed;
    const same = goalsOf(after, units, format).find(({ label }) => label === goal?.label);
    if (same && after !== committed) void searchOf(session).start(same);
  };

  const answer = answers[question.kind];
  const outcome = useRef<HTMLDivElement>(null);
  const hasBestSoFar = Boolean(running?.best.length);
  useEffect(() => void ((answer ?? hasBestSoFar) && reveal(outcome.current)), [answer, hasBestSoFar]);
  // A preview stays until it is turned off, so it must not outlast the answer that it is of.
  useEffect(() => () => session.preview(undefined), [session, answer]);

  return (
    <PanelFrame trail={[committed.vehicle.name, 'Figures']} title="Best build">
      {goal ? (
        <>
          <QuestionForm goals={goals} goal={goal} onGoal={choose} />
          <div className="optimise-outcome" ref={outcome}>
            {running ? (
              <RunningView {...running} />
            ) : (
              answer && <AnswerView key={answer.kind} answer={answer} onAgain={again} />
            )}
          </div>
        </>
      ) : (
        <p className="muted">The catalog gives no figure for this vehicle, so there is nothing to improve.</p>
      )}
    </PanelFrame>
  );
}
