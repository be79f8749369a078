/** A build that a search has found: what it changes, what it cautions of, and the buttons to try and to take it. */
import { Eye } from 'lucide-react';
import { useMemo } from 'react';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { Trial } from '../../../src/assembly/trial.ts';
import type { CandidateChange, Explained } from '../../../src/optimise/outcome.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { differenceRows, LACKING } from '../../session/difference-rows.ts';
import { linesOfFindings } from '../../session/finding-lines.ts';
import { useFormat } from '../../ui/format.ts';
import { InUnits } from '../../ui/InUnits.tsx';
import { Reason } from '../../ui/Tone.tsx';
import { useUnits } from '../../ui/units.ts';
import { Gain } from './Headline.tsx';
import { sameForSearch, type Asked } from './search-store.ts';

interface FoundProps {
  asked: Asked;
  build: Explained;
}

/** Tells whether the build is still the one that a search started from, so that its steps hold. */
export function useIsFresh({ base }: Asked): boolean {
  return useSessionState(({ working }) => sameForSearch(working.build, base.build));
}

function useResult(base: Snapshot, { steps }: Pick<Explained, 'steps'>): Snapshot {
  return useMemo(() => new Trial(base, steps).result, [base, steps]);
}

function ChangeLine({ asked: { base, goal }, change }: { asked: Asked; change: CandidateChange }) {
  const [{ currency }, format, units] = [useSession().catalog, useFormat(), useUnits()];
  const rows = differenceRows(base, useResult(base, change), units, format).flatMap((group) => group.rows);
  // A slot that comes or goes with its part is worth a line only if it is filled.
  const [main, ...others] = rows.filter(
    ({ cells: [before, after] }) => after !== LACKING && !(before === LACKING && after?.text === 'None'),
  );
  return (
    <li>
      <span className="grow">
        <small>{main?.label}</small>
        <InUnits>{main?.cells[1]?.text}</InUnits>
        {others.map(({ label, cells }) => (
          <small key={label}>
            {label.replace(/ \(.*\)$/, '')}: <InUnits>{cells[1]?.text}</InUnits>
          </small>
        ))}
      </span>
      <span className="optimise-amounts">
        <Gain goal={goal} gain={change.gain} />
        <span>{format.priceDifference(change.price, currency) || 'Free'}</span>
      </span>
    </li>
  );
}

export function ChangeList({ asked, build }: FoundProps) {
  return (
    <ul className="optimise-changes" aria-label="Changes">
      {build.changes.map((change, at) => (
        <ChangeLine key={at} asked={asked} change={change} />
      ))}
    </ul>
  );
}

export function Cautions({ asked, build }: FoundProps) {
  const lines = linesOfFindings(build.cautions, useResult(asked.base, build));
  return (
    lines.length > 0 && (
      <ul className="optimise-cautions" aria-label="New cautions">
        {lines.map(({ name, item }, at) => (
          <li key={at}>
            <Reason tone={item.severity}>{`${name}: ${item.message}`}</Reason>
          </li>
        ))}
      </ul>
    )
  );
}

export function Actions({ asked, build, step, onApplied }: FoundProps & { step?: string; onApplied?: () => void }) {
  const { preview, fit } = useSession();
  const { build: result } = useResult(asked.base, build);
  const isFresh = useIsFresh(asked);
  const working = useSessionState((state) => state.working);
  const isShown = useSessionState((state) => Boolean(state.preview && sameForSearch(state.preview.build, result)));
  const isTaken = sameForSearch(working.build, result);
  const canAct = isFresh && !isTaken;
  const apply = () => {
    fit(build.steps, step);
    onApplied?.();
  };
  return (
    <div className="row optimise-actions">
      <button
        className="button"
        aria-pressed={isShown}
        aria-disabled={!canAct}
        data-repeats
        onClick={() => canAct && preview(isShown ? undefined : new Trial(working, build.steps).result)}
      >
        <Eye /> Preview
      </button>
      <button className="button primary" aria-disabled={!canAct} onClick={() => canAct && apply()}>
        {isTaken ? 'This is your build' : 'Apply'}
      </button>
    </div>
  );
}
