import { useMemo } from 'react';
import { useSessionState } from '../../../session/context.tsx';
import { Reason } from '../../../ui/Tone.tsx';
import { effectsOf } from '../edits/effects.ts';

/** What some rules say of every part that they judge. */
export function RuleEffects({ ids }: { ids: readonly string[] }) {
  const snapshot = useSessionState(({ committed }) => committed);
  const key = JSON.stringify(ids);
  const effects = useMemo(() => effectsOf(JSON.parse(key) as string[], snapshot), [key, snapshot]);
  return (
    <ul className="effects" aria-label="Effect">
      {effects.length === 0 && <li className="muted">This vehicle takes no part of that kind yet.</li>}
      {effects.map(({ name, tone, text }, at) => (
        <li key={at}>
          <Reason tone={tone}>
            <b>{name}:</b> {text}
          </Reason>
        </li>
      ))}
    </ul>
  );
}
