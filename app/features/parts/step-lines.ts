import { setsVariable, type Change, type Step, type VariableChange } from '../../../src/assembly/changes.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { byPair } from '../../session/names.ts';
import { formatSetting } from '../../session/settings.ts';
import { formatOf, type Format } from '../../ui/format.ts';
import { inUnits, type Units } from '../../ui/units.ts';

function settingLine({ variable: name }: VariableChange, result: Snapshot, units: Units, format: Format): string[] {
  const setting = result.settings.get(name);
  if (!setting) return [];
  const { variable, value } = setting;
  return [
    `${variable.label ?? name}: ${'min' in variable ? formatSetting(Number(value), variable, units, format) : value}`,
  ];
}

/** Describes steps, such as "Front brakes: Street 320 mm", with one line for both sides of a pair. */
export function stepLines(steps: readonly Step[], result: Snapshot, units: Units, format = formatOf()): string[] {
  const nameAt = (path: string) => inUnits(result.at(path)?.fill?.part.name ?? 'None', units);
  const changes = steps.filter((step): step is Change => !setsVariable(step) && result.at(step.path) !== undefined);
  return [
    ...byPair(changes, result, ({ path }) => [path, nameAt(path)]).map(
      ({ name, item }) => `${name}: ${nameAt(item.path)}`,
    ),
    ...steps.filter(setsVariable).flatMap((step) => settingLine(step, result, units, format)),
  ];
}
