/** What a build sheet says besides its parts: the paints and the tuning of the vehicle, and of each build that it carries. */
import { buildsIn } from '../../../src/assembly/carried.ts';
import { paintOf } from '../../../src/assembly/paints.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { paintName } from '../../session/paint-name.ts';
import { formatSetting } from '../../session/settings.ts';
import { useFormat } from '../../ui/format.ts';
import { useUnits } from '../../ui/units.ts';

interface ListProps {
  snapshot: Snapshot;
  label: string;
}

/** Lists the main paint, and each other that the user has chosen. */
function Paints({ snapshot: { vehicle, build }, label }: ListProps) {
  const lines = (vehicle.paints ?? []).flatMap((channel, at) => {
    const paint = paintOf(channel, vehicle, build);
    if (!paint || (at > 0 && !Object.hasOwn(build.paints, channel.name))) return [];
    return (
      <li key={channel.name} className="row">
        <span className="dot" style={{ background: paint.colour }} />
        {channel.label ?? channel.name}: {paintName(paint, channel)}
      </li>
    );
  });
  return (
    lines.length > 0 && (
      <ul className="paper-finish" aria-label={label}>
        {lines}
      </ul>
    )
  );
}

function Tuning({ snapshot: { settings }, label }: ListProps) {
  const format = useFormat();
  const units = useUnits();
  const lines = [...settings.values()]
    .filter(({ variable, value }) => !variable.hidden && value !== '')
    .map(({ variable, value }) => (
      <li key={variable.name}>
        {variable.label ?? variable.name}:{' '}
        {'min' in variable ? formatSetting(Number(value), variable, units, format) : value}
      </li>
    ));
  return (
    lines.length > 0 && (
      <ul className="paper-finish" aria-label={label}>
        {lines}
      </ul>
    )
  );
}

export function Finishes({ snapshot: outer }: { snapshot: Snapshot }) {
  return buildsIn(outer).map(([scope, snapshot]) => {
    const { vehicle, settings } = snapshot;
    if (!vehicle.paints?.length && settings.size === 0) return null;
    const owner = scope && ` of the ${vehicle.name}`;
    return (
      <div key={scope}>
        {scope && <h4 className="heading">Carried: {vehicle.name}</h4>}
        <Paints snapshot={snapshot} label={`Paints${owner}`} />
        <Tuning snapshot={snapshot} label={`Tuning${owner}`} />
      </div>
    );
  });
}
