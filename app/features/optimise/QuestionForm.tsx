import { useId, type SubmitEvent } from 'react';
import { useStore } from 'zustand';
import { ownsAny } from '../../../src/assembly/ownership.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { useFormat } from '../../ui/format.ts';
import { Segments } from '../../ui/Segments.tsx';
import { Reason } from '../../ui/Tone.tsx';
import type { Goal } from './goals.ts';
import { KeptParts } from './KeptParts.tsx';
import { budgetText, priceOf, targetKeyOf, targetText } from './question.ts';
import { searchOf } from './search-store.ts';

const KINDS = [
  ['budget', 'Budget'],
  ['target', 'Target'],
  ['chart', 'Chart'],
  ['upgrade', 'Upgrade'],
] as const;
const ACTIONS = {
  budget: 'Find the best build for this budget',
  target: 'Find the cheapest build that reaches it',
  chart: 'Chart what money buys',
  upgrade: 'Find the best next upgrade',
};

interface QuestionFormProps {
  goals: Goal[];
  goal: Goal;
  onGoal: (goal: Goal) => void;
}

export function QuestionForm({ goals, goal, onGoal }: QuestionFormProps) {
  const [session, format, id] = [useSession(), useFormat(), useId()];
  const { store, change, start, cancel } = searchOf(session);
  const { question, running, error } = useStore(store);
  const committed = useSessionState((state) => state.committed);
  const { kind, tune, avoidCautions } = question;
  const { currency } = session.catalog;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    void start(goal);
  };
  return (
    <form className="optimise-form" onSubmit={submit} noValidate>
      <fieldset disabled={Boolean(running)}>
        <Segments label="Question" options={KINDS} value={kind} onChange={(other) => change({ kind: other })} />
        <div className="optimise-fields">
          <label htmlFor={`${id}goal`}>Goal</label>
          <select
            id={`${id}goal`}
            className="field"
            value={goals.indexOf(goal)}
            onChange={({ target }) => onGoal(goals[Number(target.value)] ?? goal)}
          >
            {goals.map(({ label }, at) => (
              <option key={at} value={at}>
                {label}
              </option>
            ))}
          </select>
          {kind === 'budget' && (
            <>
              <label htmlFor={`${id}amount`}>Budget, {currency}</label>
              <input
                id={`${id}amount`}
                className="field"
                inputMode="decimal"
                autoComplete="off"
                maxLength={24}
                aria-describedby={`${id}now`}
                value={budgetText(question, committed)}
                onChange={({ target }) => change({ budget: target.value })}
              />
              <small id={`${id}now`}>
                {ownsAny(committed) ? 'Left to buy' : 'Whole vehicle'}, now{' '}
                {format.formatPrice(priceOf(committed), currency)}
              </small>
            </>
          )}
          {kind === 'target' && (
            <>
              <label htmlFor={`${id}amount`}>Target, {goal.unit}</label>
              <input
                id={`${id}amount`}
                className="field"
                type="number"
                step="any"
                aria-describedby={`${id}now`}
                value={targetText(question, goal)}
                onChange={({ target }) =>
                  change({ targets: { ...question.targets, [targetKeyOf(goal)]: target.value } })
                }
              />
              <small id={`${id}now`}>
                Now {goal.number(goal.now)} {goal.unit}
              </small>
            </>
          )}
        </div>
        <div className="optimise-ticks">
          <label className="tick">
            <input type="checkbox" checked={avoidCautions} onChange={() => change({ avoidCautions: !avoidCautions })} />
            No new cautions
          </label>
          <label className="tick">
            <input type="checkbox" checked={tune} onChange={() => change({ tune: !tune })} /> Tune the sliders
          </label>
        </div>
        <KeptParts snapshot={committed} kept={question.keep} onChange={(keep) => change({ keep })} />
      </fieldset>
      {/* One button does both, so that it keeps the focus. */}
      <button
        className={running ? 'button' : 'button primary'}
        onClick={(event) => {
          if (!running) return;
          event.preventDefault();
          cancel();
        }}
      >
        {running ? 'Cancel' : ACTIONS[kind]}
      </button>
      {error && (
        <div role="alert">
          <Reason tone="caution">{error}</Reason>
        </div>
      )}
    </form>
  );
}
