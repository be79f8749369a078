import { paintOf } from '../../../src/assembly/paints.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { paintName } from '../../session/paint-name.ts';
import { isTrim } from '../../session/settings.ts';
import { matcher } from '../../ui/search-words.ts';
import type { Row } from './rows.ts';

/** The rows above the slots, for what a build holds besides parts. A search looks at the controls of their panels too. */
export function finishRows({ vehicle, build, settings }: Snapshot, query: string, takesLivery = false): Row[] {
  const matches = matcher(query);
  const shown = [...settings.values()].filter(({ variable }) => !variable.hidden);
  const labelOf = ({ name, label = name }: { name: string; label?: string }) => label;
  const controls = {
    paint: [
      { name: 'Livery' },
      ...(vehicle.paints ?? []).flatMap((channel) => [channel, ...(channel.swatches ?? [])]),
      ...shown.filter(isTrim).map(({ variable }) => variable),
    ],
    tuning: shown.filter((setting) => !isTrim(setting)).map(({ variable }) => variable),
  };
  const common = { category: 'Finish', level: 1, paths: [] };
  const rows: Row[] = [];
  const tuned = [...settings.values()].filter(({ variable, value }) => value !== variable.default && !variable.hidden);
  const channel = vehicle.paints?.[0];
  if (channel || takesLivery || [...settings.values()].some(isTrim)) {
    const paint = channel && paintOf(channel, vehicle, build);
    const isChanged = Object.keys(build.paints).length > 0 || build.livery !== undefined || tuned.some(isTrim);
    const variant = [...settings.values()].find(({ variable }) => 'variants' in variable);
    const value = paint ? paintName(paint, channel) : String(variant?.value ?? 'Stock');
    rows.push({
      ...common,
      id: 'paint',
      selection: { kind: 'paint' },
      label: 'Paint',
      value,
      colour: paint?.colour,
      isChanged,
    });
  }
  const count = tuned.filter((setting) => !isTrim(setting)).length;
  const value = count > 0 ? `${count} adjusted` : 'Stock';
  if ([...settings.values()].some(({ variable }) => !('variants' in variable) && !variable.hidden))
    rows.push({ ...common, id: 'tuning', selection: { kind: 'tuning' }, label: 'Tuning', value, isChanged: count > 0 });
  return rows.filter(
    ({ id, label, value }) =>
      matches(label, value) ||
      controls[id as keyof typeof controls].some((control) => matches(label, labelOf(control))),
  );
}
