import { useMemo, useState } from 'react';
import type { Change, Plan } from '../../../src/assembly/changes.ts';
import { sideEffectsOf, type SideEffect } from '../../../src/assembly/effects.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { Trial } from '../../../src/assembly/trial.ts';
import { useSession } from '../../session/context.tsx';
import { byPair } from '../../session/names.ts';
import { priceChange } from '../../session/price-change.ts';
import { usePreview } from '../../session/use-preview.ts';
import { Reason } from '../../ui/Tone.tsx';

/** Describes changes, such as "Front brakes: Street 320 mm", with one line for both sides of a pair. */
export function changeLines(changes: readonly Change[], result: Snapshot): string[] {
  const nameAt = (path: string) => result.at(path)?.fill?.part.name ?? 'None';
  const lines = byPair(
    changes.filter(({ path }) => result.at(path)),
    result,
    ({ path }) => [path, nameAt(path)],
  );
  return lines.map(({ name, item }) => `${name}: ${nameAt(item.path)}`);
}

function sentence({ kind, from, to, report }: SideEffect): string {
  const emptiness = `choice of no ${(report.slot.label ?? report.name).toLowerCase()}`;
  switch (kind) {
    case 'falls-back':
      return `Your ${from?.name ?? 'empty slot'} would no longer fit; falls back to ${to?.name ?? 'none'}`;
    case 'dormant':
      return `Sets aside your ${from?.name ?? emptiness}`;
    case 'returns':
      return `Brings back your ${to?.name ?? emptiness}`;
    case 'follows':
      return to ? `Comes with ${to.name}` : `Comes without ${from?.name}`;
  }
}

export function SideEffects({ trial }: { trial: Trial }) {
  const sentences = useMemo(() => [...new Set(sideEffectsOf(trial).map(sentence))], [trial]);
  return sentences.map((text) => (
    <span key={text} className="effect">
      {text}
    </span>
  ));
}

function PlanButton({ plan, base, verb, step }: { plan: Plan; base: Snapshot; verb: string; step: string }) {
  const { catalog, fit } = useSession();
  const trial = useMemo(() => new Trial(base, plan.steps), [base, plan]);
  const caution = useMemo(() => trial.checks.find(({ severity }) => severity === 'caution')?.message(), [trial]);
  return (
    <button className="plan" onClick={() => fit(plan.steps, step)} {...usePreview(() => trial.result)}>
      <span className="row">
        <b className="grow">{verb}</b>
        {priceChange(trial, catalog)}
      </span>
      {changeLines(plan.changes, trial.result).map((line) => (
        <span key={line}>{line}</span>
      ))}
      <SideEffects trial={trial} />
      {caution && <Reason tone="caution">{caution}</Reason>}
    </button>
  );
}

interface PlansProps {
  plans: readonly Plan[];
  base: Snapshot;
  verb: string;
  /** Names the undo step. */
  step: string;
}

/** The best plan, and its alternatives on request. */
export function Plans({ plans, base, verb, step }: PlansProps) {
  const [showsAll, setShowsAll] = useState(false);
  const others = plans.length - 1;
  return (
    <>
      {plans.slice(0, showsAll ? undefined : 1).map((plan, at) => (
        <PlanButton
          key={JSON.stringify(plan.changes)}
          plan={plan}
          base={base}
          verb={at > 0 ? 'Or with' : verb}
          step={step}
        />
      ))}
      {others > 0 && (
        <button className="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Fewer ways' : `${others} other ${others > 1 ? 'ways' : 'way'}`}
        </button>
      )}
    </>
  );
}
