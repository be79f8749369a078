import { useEffect, useRef, useState } from 'react';
import { withEntries } from '../../../src/assembly/build.ts';
import { fixFor, type Fix } from '../../../src/assembly/fixes.ts';
import type { Tuning } from '../../../src/assembly/sliders.ts';
import { childPath } from '../../../src/assembly/paths.ts';
import type { Finding } from '../../../src/assembly/rules.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { findingLines } from '../../session/finding-lines.ts';
import { together } from '../../session/pairs.ts';
import { formatSetting } from '../../session/settings.ts';
import type { Selection } from '../../session/state.ts';
import { taskQueueOf } from '../../session/task-queue.ts';
import { usePreview } from '../../session/use-preview.ts';
import { PanelFrame } from '../../ui/PanelFrame.tsx';
import { Reason } from '../../ui/Tone.tsx';
import { useUnits } from '../../ui/units.ts';
import { useInView } from '../../ui/use-in-view.ts';
import { Plans } from '../parts/Plans.tsx';

function TuningButton({ tuning: { variable, value }, base }: { tuning: Tuning; base: Snapshot }) {
  const { edit } = useSession();
  const units = useUnits();
  const previewing = usePreview(() =>
    base.with({ ...base.build, vars: withEntries(base.build.vars, [[variable.name, value]]) }),
  );
  return (
    <button className="plan" onClick={() => edit((car) => car.tune(variable.name, value))} {...previewing}>
      <b>Fix by tuning</b>
      {variable.label ?? variable.name}: {formatSetting(value, variable, units)}
    </button>
  );
}

function Summary({ name, finding, onClick }: { name: string; finding: Finding; onClick: () => void }) {
  return (
    <button className="choice" onClick={onClick}>
      <span className="choice-text">
        <span className="row">
          <b className="grow">{name}</b>
          <small>{finding.title}</small>
        </span>
        <Reason tone={finding.severity}>{finding.message}</Reason>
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
    <li className="card">
      <Summary name={name} finding={finding} onClick={() => select(selectionOf(finding), joined)} />
      <div className="plans">
        <button className="link" onClick={() => select({ kind: 'checks' }, joined)}>
          Step in to fix it
        </button>
      </div>
    </li>
  );
}

function FindingCard({ name, finding, snapshot }: { name: string; finding: Finding; snapshot: Snapshot }) {
  const session = useSession();
  const element = useRef<HTMLLIElement>(null);
  const isInView = useInView(element);
  const [found, setFound] = useState<{ finding: Finding; fix: Fix }>();
  const fix = found?.finding === finding ? found.fix : undefined;
  // A note is not a fault, and its only fix may be to remove the part, so the search waits until the user asks.
  const [wantsFix, setWantsFix] = useState(finding.severity !== 'note');
  useEffect(() => {
    if (!isInView || !wantsFix || fix) return undefined;
    const { separated } = session.store.getState();
    const options = { together: (path: string, tried: Snapshot) => together(path, tried, separated) };
    return taskQueueOf(session)(() => setFound({ finding, fix: fixFor(snapshot, finding, options) }));
  }, [session, isInView, wantsFix, fix, finding, snapshot]);
  const canTune = useSessionState(({ committed }) => committed.settings.has(fix?.tuning?.variable.name ?? ''));

  return (
    <li ref={element} className="card">
      <Summary name={name} finding={finding} onClick={() => session.select(selectionOf(finding))} />
      <div className="plans">
        {!wantsFix && (
          <button className="link" onClick={() => setWantsFix(true)}>
            What would avoid this?
          </button>
        )}
        {wantsFix && !fix && <span className="plan waiting">Looking for a fix…</span>}
        {fix?.tuning && canTune && <TuningButton tuning={fix.tuning} base={snapshot} />}
        {fix && <Plans plans={fix.plans} base={snapshot} verb="Fix with" step={`Fix: ${finding.title ?? name}`} />}
        {fix?.status === 'none' && !fix.tuning && <small>No change of parts clears this.</small>}
        {fix?.status === 'gave-up' && <small>No fix was found in the time allowed. There may still be one.</small>}
      </div>
    </li>
  );
}

export function Checks() {
  const snapshot = useSessionState((state) => state.working);
  const lines = findingLines(snapshot);
  return (
    <PanelFrame
      trail={[snapshot.vehicle.name]}
      title="Checks"
      summary="Guidance from the catalog's data. Have real work checked by a specialist."
    >
      {lines.length === 0 && <Reason tone="pass">Nothing to report: this build passes every check.</Reason>}
      <ul className="cards" aria-label="Findings">
        {lines.map(({ name, item, scope }) => {
          const key = JSON.stringify([scope, item.rule, item.path]);
          return scope ? (
            <CarriedFindingCard key={key} name={name} finding={item} scope={scope} />
          ) : (
            <FindingCard key={key} name={name} finding={item} snapshot={snapshot} />
          );
        })}
      </ul>
    </PanelFrame>
  );
}
