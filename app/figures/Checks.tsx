import { useEffect, useRef, useState } from 'react';
import { withEntries } from '../../src/assembly/build.ts';
import { fixFor, type Fix, type Tuning } from '../../src/assembly/fixes.ts';
import type { Finding } from '../../src/assembly/rules.ts';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import { withUnit } from '../finish/Settings.tsx';
import { inBackground, useInView } from '../parts/background.ts';
import { Plans } from '../parts/Plans.tsx';
import { edit } from '../state/edits.ts';
import { byPair } from '../state/names.ts';
import { together } from '../state/pairs.ts';
import { select, useStudio } from '../state/studio.ts';
import { PanelFrame } from '../ui/PanelFrame.tsx';
import { usePreviewing } from '../ui/previewing.ts';
import { Reason } from '../ui/Tone.tsx';

/** The findings, the gravest first, with those of a pair's two sides as one. */
export function findingLines(snapshot: Snapshot) {
  return byPair(snapshot.findings, snapshot, ({ path, rule, message }) => [path, [rule, message]]);
}

function TuningButton({ tuning: { variable, value }, base }: { tuning: Tuning; base: Snapshot }) {
  const previewing = usePreviewing(() =>
    base.with({ ...base.build, vars: withEntries(base.build.vars, [[variable.name, value]]) }),
  );
  return (
    <button className="plan" onClick={() => edit((car) => car.tune(variable.name, value))} {...previewing}>
      <b>Fix by tuning</b>
      {variable.label ?? variable.name}: {withUnit(value, variable)}
    </button>
  );
}

function FindingCard({ name, finding, snapshot }: { name: string; finding: Finding; snapshot: Snapshot }) {
  const element = useRef<HTMLLIElement>(null);
  const isInView = useInView(element);
  const [found, setFound] = useState<{ finding: Finding; fix: Fix }>();
  const fix = found?.finding === finding ? found.fix : undefined;
  // A note is nothing wrong, and its only cure may be to take the part off.
  const [wantsFix, setWantsFix] = useState(finding.severity !== 'note');
  useEffect(() => {
    if (!isInView || !wantsFix || fix) return undefined;
    const { separated } = useStudio.getState();
    const options = { together: (path: string, tried: Snapshot) => together(path, tried, separated) };
    return inBackground(() => setFound({ finding, fix: fixFor(snapshot, finding, options) }));
  }, [isInView, wantsFix, fix, finding, snapshot]);
  const canTune = useStudio(({ committed }) => committed.settings.has(fix?.tuning?.variable.name ?? ''));

  const { path, title, severity, message } = finding;
  return (
    <li ref={element} className="card">
      <button className="choice" onClick={() => select(path ? { kind: 'slot', path } : { kind: 'checks' })}>
        <span className="choice-text">
          <span className="row">
            <b className="grow">{name}</b>
            <small>{title}</small>
          </span>
          <Reason tone={severity}>{message}</Reason>
        </span>
      </button>
      <div className="plans">
        {!wantsFix && (
          <button className="link" onClick={() => setWantsFix(true)}>
            What would avoid this?
          </button>
        )}
        {wantsFix && !fix && <span className="plan waiting">Looking for a fix…</span>}
        {fix?.tuning && canTune && <TuningButton tuning={fix.tuning} base={snapshot} />}
        {fix && <Plans plans={fix.plans} base={snapshot} verb="Fix with" step={`Fix: ${title ?? name}`} />}
        {fix?.status === 'none' && !fix.tuning && <small>No change of parts clears this.</small>}
        {fix?.status === 'gave-up' && <small>No fix was found in the time allowed. There may still be one.</small>}
      </div>
    </li>
  );
}

export function Checks() {
  const snapshot = useStudio((studio) => studio.working);
  const lines = findingLines(snapshot);
  return (
    <PanelFrame
      trail={[snapshot.vehicle.name]}
      title="Checks"
      summary="Guidance from the catalog's data. Have real work checked by a specialist."
    >
      {lines.length === 0 && <Reason tone="pass">Nothing to report: this build passes every check.</Reason>}
      <ul className="cards" aria-label="Findings">
        {lines.map(({ name, item }) => (
          <FindingCard key={item.rule + item.path} name={name} finding={item} snapshot={snapshot} />
        ))}
      </ul>
    </PanelFrame>
  );
}
