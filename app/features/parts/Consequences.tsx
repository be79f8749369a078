/** The lines of a card or a plan that say what else a change would do. */
import { useMemo } from 'react';
import { sideEffectsOf, type SideEffect } from '../../../src/assembly/effects.ts';
import type { Finding } from '../../../src/assembly/rules.ts';
import type { Trial } from '../../../src/assembly/trial.ts';
import { uncheckedLine } from '../../../src/assembly/verdict.ts';
import { InUnits } from '../../ui/InUnits.tsx';
import { Reason } from '../../ui/Tone.tsx';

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
  const sentences = useMemo(
    () => [...new Map(sideEffectsOf(trial).map((effect) => [sentence(effect), effect.kind]))],
    [trial],
  );
  return sentences.map(([text, kind]) => (
    <span key={text} className="effect" data-kind={kind}>
      <InUnits>{text}</InUnits>
    </span>
  ));
}

/** Lists findings. Both sides of a pair often have the same one, which then makes one line. So do all the rules that are not checked. */
export function Findings({ findings }: { findings: readonly Finding[] }) {
  const unchecked = uncheckedLine(findings);
  const lines = new Map(
    findings.map(({ message, severity }) => [severity === 'unchecked' ? unchecked : message, severity]),
  );
  return [...lines].map(([message, severity]) => (
    <Reason key={message} tone={severity}>
      {message}
    </Reason>
  ));
}
