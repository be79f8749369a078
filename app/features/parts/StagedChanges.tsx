import { useSession, useSessionState } from '../../session/context.tsx';
import { useFormat } from '../../ui/format.ts';
import { ToneIcon } from '../../ui/Tone.tsx';
import { inUnits, useUnits } from '../../ui/units.ts';
import { stepLines } from './step-lines.ts';

/** Shows the staged changes. Staging lets the user reach a legal build that no single change or offered plan leads to. */
export function StagedChanges() {
  const format = useFormat();
  const { applyStaged, cancelStaged } = useSession();
  const staged = useSessionState((state) => state.staged);
  const units = useUnits();
  if (!staged) return null;
  const reasons = [...new Set(staged.refusals.map(({ reason }) => inUnits(reason, units)))];
  return (
    <div className="notice staged" role="status" aria-label="Changes being tried">
      <ToneIcon tone={reasons.length > 0 ? 'block' : 'pass'} />
      <div className="notice-text">
        <b>{reasons.length > 0 ? 'Keep choosing until everything fits' : 'Everything fits now'}</b>
        <ul aria-label="What is left to fit, and the changes so far" tabIndex={0}>
          {[...reasons, ...stepLines(staged.steps, staged.result, units, format)].map((line) => (
            <li key={line} className={reasons.includes(line) ? 'block' : undefined}>
              {line}
            </li>
          ))}
        </ul>
      </div>
      <div className="notice-actions">
        <button className="button small" onClick={cancelStaged}>
          Cancel
        </button>
        <button className="button small primary" disabled={reasons.length > 0} onClick={applyStaged}>
          Apply
        </button>
      </div>
    </div>
  );
}
