import { useMemo, useState } from 'react';
import type { Plan, Step } from '../../../src/assembly/changes.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { Trial } from '../../../src/assembly/trial.ts';
import { useSession } from '../../session/context.tsx';
import { priceChange } from '../../session/price-change.ts';
import { usePreview } from '../../session/use-preview.ts';
import { useFormat } from '../../ui/format.ts';
import { InUnits } from '../../ui/InUnits.tsx';
import { useUnits } from '../../ui/units.ts';
import { FigureChange } from '../figures/FigureChange.tsx';
import { Findings, SideEffects } from './Consequences.tsx';
import { stepLines } from './step-lines.ts';

interface PlanProps {
  base: Snapshot;
  /** The reason that the card gives. A plan of one change does not repeat it. */
  problem: string;
  verb: string;
  /** Names the undo step. */
  step: string;
  /** Takes the chosen plan in place of the session's `fit`. */
  onChoose?: (steps: readonly Step[], step: string) => void;
}

function PlanButton({ plan, base, problem, verb, step, onChoose }: PlanProps & { plan: Plan }) {
  const format = useFormat();
  const { catalog, fit } = useSession();
  const units = useUnits();
  const trial = useMemo(() => new Trial(base, plan.steps), [base, plan]);
  // The side effects already name each choice that would be set aside.
  const adds = plan.adds.filter(({ rule }) => rule !== 'unused-choice');
  return (
    <button className="plan" onClick={() => (onChoose ?? fit)(plan.steps, step)} {...usePreview(() => trial.result)}>
      <span className="row">
        <b className="grow">{verb}</b>
        {priceChange(trial, catalog, format)}
      </span>
      {plan.reasons.map(({ steps, message }) => (
        <span key={JSON.stringify(steps)} className="plan-step">
          {stepLines(steps, trial.result, units, format).join(', ')}{' '}
          {(plan.reasons.length > 1 || message !== problem) && (
            <small>
              <InUnits>{`Otherwise: ${message}`}</InUnits>
            </small>
          )}
        </span>
      ))}
      <FigureChange trial={trial} />
      <SideEffects trial={trial} />
      <Findings findings={adds} />
    </button>
  );
}

/** The best plan, and its alternatives on request. */
export function Plans({ plans, verb, ...props }: PlanProps & { plans: readonly Plan[] }) {
  const [showsAll, setShowsAll] = useState(false);
  const others = plans.length - 1;
  return (
    <>
      {plans.slice(0, showsAll ? undefined : 1).map((plan, at) => (
        <PlanButton key={JSON.stringify(plan.steps)} plan={plan} verb={at > 0 ? 'Or with' : verb} {...props} />
      ))}
      {others > 0 && (
        <button className="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Fewer ways' : `${others} other ${others > 1 ? 'ways' : 'way'}`}
        </button>
      )}
    </>
  );
}
