import { variablesOf } from '../../../src/catalog/parts.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { slotName } from '../../session/names.ts';
import { isTrim } from '../../session/settings.ts';
import { PanelFrame } from '../../ui/PanelFrame.tsx';
import { Settings } from './Settings.tsx';

export function TuningPanel() {
  const { select } = useSession();
  const snapshot = useSessionState((state) => state.working);
  const tuned = new Set(
    [...snapshot.settings.values()]
      .filter((setting) => !isTrim(setting) && !setting.variable.hidden)
      .map(({ path }) => path),
  );
  const tunable = snapshot.reports.slice(1).flatMap(({ path, slot }) => {
    const part = snapshot.index
      .ofKinds(slot)
      .find((other) => variablesOf(other).some((variable) => 'min' in variable && !variable.opacityOf));
    return part && !tuned.has(path)
      ? [{ path, labels: variablesOf(part).map(({ name, label }) => label ?? name) }]
      : [];
  });
  return (
    <PanelFrame
      trail={[snapshot.vehicle.name, 'Finish']}
      title="Tuning"
      summary="Adjustable parts bring their sliders here."
    >
      {[...tuned].map((path) => (
        <div key={path}>
          <h3 className="heading">{snapshot.at(path)?.fill?.part.name}</h3>
          <Settings only={(setting) => setting.path === path && !isTrim(setting)} />
        </div>
      ))}
      {tunable.length > 0 && (
        <div>
          <h3 className="heading">Fit an adjustable part</h3>
          {tunable.map(({ path, labels }) => (
            <button key={path} className="line" onClick={() => select({ kind: 'slot', path })}>
              <span className="grow">
                <b>{slotName(path, snapshot)}</b>
                <small>{labels.join(', ')}</small>
              </span>
            </button>
          ))}
        </div>
      )}
    </PanelFrame>
  );
}
