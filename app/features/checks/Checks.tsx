import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { searchFix, type Fix } from '../../../src/assembly/fixes.ts';
import { childPath } from '../../../src/assembly/paths.ts';
import type { Finding } from '../../../src/assembly/rules.ts';
import { tunedTo, type Tuning } from '../../../src/assembly/sliders.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { findingLines } from '../../session/finding-lines.ts';
import { together } from '../../session/pairs.ts';
import { formatSetting } from '../../session/settings.ts';
import type { Selection } from '../../session/state.ts';
import { taskQueueOf } from '../../session/task-queue.ts';
import { usePreview } from '../../session/use-preview.ts';
import { useFormat } from '../../ui/format.ts';
import { PanelFrame } from '../../ui/PanelFrame.tsx';
import { useSteadyList } from '../../ui/steady-list.ts';
import { Reason } from '../../ui/Tone.tsx';
import { useUnits } from '../../ui/units.ts';
import { useArrangement } from '../../ui/use-arrangement.ts';
import { useInView } from '../../ui/use-in-view.ts';
import { Plans } from '../parts/Plans.tsx';

function TuningButton({ tuning: { variable, value }, base }: { tuning: Tuning; base: Snapshot }) {
  const format = useFormat();
  const { tune } = useSession();
  const units = useUnits();
  const previewing = usePreview(() => tunedTo(base, { variable, value }));
  return (
    <button className="plan" onClick={() => tune(variable.name, value)} {...previewing}>
      <b>Fix by tuning</b>
      {variable.label ?? variable.name}: {formatSetting(value, variable, units, format)}
    </button>
  );
}

interface SummaryProps {
  name: string;
  finding: Finding;
  isFixed?: boolean;
  onClick: () => void;
}

function Summary({ name, finding, isFixed, onClick }: SummaryProps) {
  return (
    <button className="choice" onClick={onClick}>
      <span className="choice-text">
        <span className="row">
          <b className="grow">{name}</b>
          <small>{finding.title}</small>
        </span>
        {isFixed ? <Reason tone="pass">Fixed</Reason> : <Reason tone={finding.severity}>{finding.message}</Reason>}
      </span>
    </button>
  );
}

function selectionOf({ path }: Finding): Selection {
  return path ? { kind: 'slot', path } : { kind: 'checks' };
}

/** Edits apply to one build at a time, so this card leads into the carried build instead of offering a fix. */
function CarriedFindingCard({ name, finding, scope }: { name: string; finding: Finding; scope: string }) {
  const { select } = useSession();
  const joined = childPath(
    useSessionState((state) => state.scope),
    scope,
  );
  return (
    <>
      <Summary name={name} finding={finding} onClick={() => select(selectionOf(finding), joined)} />
      <div className="plans">
        <button className="link" onClick={() => select({ kind: 'checks' }, joined)}>
          Step in to fix it
        </button>
      </div>
    </>
  );
}

function FindingCard({ name, finding, snapshot }: { name: string; finding: Finding; snapshot: Snapshot }) {
  const session = useSession();
  const element = useRef<HTMLDivElement>(null);
  const isInView = useInView(element);
  const [found, setFound] = useState<{ finding: Finding; snapshot: Snapshot; fix: Fix }>();
  const fix = found?.finding === finding && found.snapshot === snapshot ? found.fix : undefined;
  // A note is not a fault, and its only fix may be to remove the part, so the search waits until the user asks.
  const [wantsFix, setWantsFix] = useState(finding.severity !== 'note');
  useEffect(() => {
    if (!isInView || !wantsFix || fix) return undefined;
    const { separated } = session.store.getState();
    const options = { together: (path: string, tried: Snapshot) => together(path, tried, separated) };
    function* search() {
      const ended = yield* searchFix(snapshot, finding, options);
      session.afterSearch(ended, () => setFound({ finding, snapshot, fix: ended }));
    }
    return taskQueueOf(session)(search());
  }, [session, isInView, wantsFix, fix, finding, snapshot]);

  return (
    <>
      <Summary name={name} finding={finding} onClick={() => session.select(selectionOf(finding))} />
      <div ref={element} className="plans">
        {!wantsFix && (
          <button className="link" onClick={() => setWantsFix(true)}>
            What would avoid this?
          </button>
        )}
        {wantsFix && !fix && <span className="plan waiting">Looking for a fix…</span>}
        {fix?.tuning && <TuningButton tuning={fix.tuning} base={snapshot} />}
        {fix && (
          <Plans
            plans={fix.plans}
            base={snapshot}
            problem={finding.message}
            verb="Fix with"
            step={`Fix: ${finding.title ?? name}`}
          />
        )}
        {fix?.status === 'none' && !fix.tuning && <small>No change of parts clears this.</small>}
        {fix?.status === 'gave-up' && !fix.tuning && (
          <small>No fix was found in the time allowed. There may still be one.</small>
        )}
      </div>
    </>
  );
}

type Line = ReturnType<typeof findingLines>[number];

function linesByKey(snapshot: Snapshot): Map<string, Line> {
  return new Map(
    findingLines(snapshot).map((line) => [JSON.stringify([line.scope, line.item.rule, line.item.path]), line]),
  );
}

/** `children` stand above the findings. */
export function Checks({ children }: { children?: ReactNode }) {
  const { select } = useSession();
  const snapshot = useSessionState((state) => state.working);
  const outer = useSessionState((state) => state.scope);
  const [list, isHeld] = useSteadyList();
  const lines = useMemo(() => linesByKey(snapshot), [snapshot]);
  // A finding that was fixed keeps its card while the list is held, so that the next one does not move up.
  const shown = useArrangement<Line>((last) => (isHeld ? new Map([...last, ...lines]) : lines));
  // A rule that can no longer be checked may share another slot's line now. It is not fixed.
  const uncheckedNow = ({ rule, path }: Finding) =>
    snapshot.ownFindings.find((other) => other.severity === 'unchecked' && other.rule === rule && other.path === path);
  return (
    <PanelFrame
      trail={[snapshot.vehicle.name]}
      title="Checks"
      summary="Guidance from the catalog's data. Have real work checked by a specialist."
    >
      {children}
      <div ref={list} className="groups">
        <ul className="cards" aria-label="Findings">
          {[...shown].map(([key, { name, item, scope }]) => (
            <li key={key} className="card" data-key={key}>
              {!lines.has(key) || item.severity === 'unchecked' ? (
                <Summary
                  name={name}
                  finding={uncheckedNow(item) ?? item}
                  isFixed={!lines.has(key) && !uncheckedNow(item)}
                  onClick={() => select(selectionOf(item), scope ? childPath(outer, scope) : outer)}
                />
              ) : scope ? (
                <CarriedFindingCard name={name} finding={item} scope={scope} />
              ) : (
                <FindingCard name={name} finding={item} snapshot={snapshot} />
              )}
            </li>
          ))}
        </ul>
        {lines.size === 0 && <Reason tone="pass">Nothing to report: this build passes every check.</Reason>}
      </div>
    </PanelFrame>
  );
}
