import { useEffect, useRef, useState } from 'react';
import { withEntries } from '../../../src/assembly/build.ts';
import { buildsIn } from '../../../src/assembly/carried.ts';
import { bySeverity } from '../../../src/assembly/findings.ts';
import { fixFor, type Fix, type Tuning } from '../../../src/assembly/fixes.ts';
import type { Finding } from '../../../src/assembly/rules.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { withUnit } from '../finish/Settings.tsx';
import { inBackground, useInView } from '../../ui/idle-task.ts';
import { Plans } from '../parts/Plans.tsx';
import { edit } from '../../session/edits.ts';
import { byPair } from '../../session/names.ts';
import { together } from '../../session/pairs.ts';
import { usePreferences } from '../preferences/preferences.ts';
import { select, useStudio, type Selection } from '../../session/state.ts';
import { PanelFrame } from '../../ui/PanelFrame.tsx';
import { usePreviewing } from '../../session/use-preview.ts';
import { Reason } from '../../ui/Tone.tsx';

/** The findings, with those of a pair's two sides as one. */
function ownLines(snapshot: Snapshot) {
  return byPair(snapshot.findings, snapshot, ({ path, rule, message }) => [path, [rule, message]]);
}

/** Those of a build and of all that it carries, the gravest first. `scope` is the carrying slot, or `''`. */
export function findingLines(snapshot: Snapshot) {
  const lines = buildsIn(snapshot).flatMap(([scope, build]) =>
    ownLines(build).map(({ name, item }) => ({
      scope,
      item,
      name: scope && item.path ? `${build.vehicle.name} › ${name}` : name,
    })),
  );
  return lines.toSorted((first, second) => bySeverity(first.item, second.item));
}

function TuningButton({ tuning: { variable, value }, base }: { tuning: Tuning; base: Snapshot }) {
  const units = usePreferences((preferences) => preferences.units);
  const previewing = usePreviewing(() =>
    base.with({ ...base.build, vars: withEntries(base.build.vars, [[variable.name, value]]) }),
  );
  return (
    <button className="plan" onClick={() => edit((car) => car.tune(variable.name, value))} {...previewing}>
      <b>Fix by tuning</b>
      {variable.label ?? variable.name}: {withUnit(value, variable, units)}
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

/** Edits go to one build at a time, so its fix is found inside the carried one. */
function CarriedFindingCard({ name, finding, scope }: { name: string; finding: Finding; scope: string }) {
  return (
    <li className="card">
      <Summary name={name} finding={finding} onClick={() => select(selectionOf(finding), scope)} />
      <div className="plans">
        <button className="link" onClick={() => select({ kind: 'checks' }, scope)}>
          Step in to fix it
        </button>
      </div>
    </li>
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

  return (
    <li ref={element} className="card">
      <Summary name={name} finding={finding} onClick={() => select(selectionOf(finding))} />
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
