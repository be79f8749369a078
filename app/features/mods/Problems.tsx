import { placeOf, type ModProblem } from '../../../src/beamng/problems.ts';
import { useSession } from '../../session/context.tsx';
import { Reason } from '../../ui/Tone.tsx';
import { Breakable } from './Breakable.tsx';
import { Paged } from './Paged.tsx';
import { useProblems } from './use-problems.ts';

export const SEVERITIES = {
  error: { tone: 'block', heading: 'Errors' },
  warning: { tone: 'caution', heading: 'Warnings' },
  missing: { tone: 'note', heading: 'Missing' },
} as const;

function ProblemItem({ problem }: { problem: ModProblem }) {
  const { select } = useSession();
  const { severity, message, path } = problem;
  return (
    <>
      <Reason tone={SEVERITIES[severity].tone}>{message}</Reason>
      <small className="place">
        <Breakable>{placeOf(problem)}</Breakable>{' '}
        {path && (
          <button className="link" onClick={() => select({ kind: 'slot', path })}>
            Go to the slot
          </button>
        )}
      </small>
    </>
  );
}

export function Problems() {
  const problems = useProblems();
  if (!problems) return <p className="muted">Checking…</p>;
  if (problems.length === 0) return <Reason tone="pass">Nothing is wrong with the files or with this build.</Reason>;
  return Object.entries(SEVERITIES).map(([severity, { heading }]) => {
    const members = problems.filter((problem) => problem.severity === severity);
    return (
      members.length > 0 && (
        <div key={severity}>
          <h3 className="heading">
            {heading} · {members.length}
          </h3>
          {severity === 'missing' && (
            <p className="muted">
              These are no errors of the mod: the game has many parts and meshes of its own. An export keeps them. To
              see them, drop the zip that has them.
            </p>
          )}
          <Paged label={heading} items={members}>
            {(problem) => <ProblemItem problem={problem} />}
          </Paged>
        </div>
      )
    );
  });
}
