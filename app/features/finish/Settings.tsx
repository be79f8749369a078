import { RotateCcw } from 'lucide-react';
import { useId } from 'react';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { Setting } from '../../../src/assembly/variables.ts';
import type { RangeVariable } from '../../../src/catalog/schema.ts';
import { capitalised } from '../../../src/catalog/words.ts';
import { formatNumber } from '../../ui/format.ts';
import { inUnits } from '../../ui/units.ts';
import { edit } from '../../session/edits.ts';
import { byPair } from '../../session/names.ts';
import { assembly } from '../../session/session.ts';
import { usePreferences, type Preferences } from '../preferences/preferences.ts';
import { useStudio } from '../../session/state.ts';
import { useSame } from '../../ui/same.ts';
import { Segments } from '../../ui/Segments.tsx';
import { Reason } from '../../ui/Tone.tsx';
import './finish.css';
import { DRAG_AS_ONE_STEP } from './gesture.ts';

/** Whether a setting changes a material, and so belongs with the paint. */
export function isTrim({ variable }: Setting): boolean {
  return 'opacityOf' in variable || 'material' in variable || 'variants' in variable;
}

export function withUnit(
  value: number,
  { unit = '', min, max, shown }: RangeVariable,
  units: Preferences['units'],
): string {
  const number = shown && max !== min ? shown[0] + ((value - min) / (max - min)) * (shown[1] - shown[0]) : value;
  return inUnits(
    `${formatNumber(number, 0, Math.abs(number) < 0.1 ? 3 : 2)}${/^\p{L}/u.test(unit) ? ' ' : ''}${unit}`,
    units,
  );
}

function Slider({ variable, value }: { variable: RangeVariable; value: number }) {
  const id = useId();
  const units = usePreferences((preferences) => preferences.units);
  const { name, label = name, min, max, step = 'any' } = variable;
  const [low, high] = [Math.min(min, max), Math.max(min, max)];
  return (
    <div className="setting">
      <div className="row">
        <label className="grow" htmlFor={id}>
          {label}
        </label>
        {value !== variable.default && (
          <button
            className="button quiet small icon"
            aria-label={`Reset ${label}`}
            onClick={() => edit((car) => car.tune(name, null))}
          >
            <RotateCcw />
          </button>
        )}
        <b>{withUnit(value, variable, units)}</b>
      </div>
      <input
        id={id}
        type="range"
        {...{ min: low, max: high, step, value }}
        aria-valuetext={withUnit(value, variable, units)}
        onChange={({ target }) => edit((car) => car.tune(name, target.valueAsNumber))}
        {...DRAG_AS_ONE_STEP}
      />
    </div>
  );
}

function Control({ setting: { variable, value } }: { setting: Pick<Setting, 'variable' | 'value'> }) {
  const { name, label = name } = variable;
  if ('min' in variable) return <Slider variable={variable} value={Number(value)} />;
  if (variable.type === 'choice') {
    return (
      <div className="setting">
        {label}
        <Segments
          label={label}
          options={variable.choices.map((choice) => [choice, capitalised(choice)])}
          value={String(value)}
          onChange={(choice) => edit((car) => car.tune(name, choice))}
        />
      </div>
    );
  }
  return (
    <label className="setting">
      {label}
      <input
        className="field"
        value={value}
        maxLength={variable.maxLength}
        spellCheck={false}
        onChange={({ target }) => {
          // All that is typed before the field is left makes one step.
          assembly.beginGesture();
          edit((car) => car.tune(name, target.value));
        }}
        onBlur={() => assembly.endGesture()}
      />
    </label>
  );
}

/** The settings that pass a filter, and the findings that depend on them. */
function shownOf(snapshot: Snapshot, only: (setting: Setting) => boolean) {
  const settings = [...snapshot.settings.values()].filter((setting) => !setting.variable.hidden && only(setting));
  const failing = snapshot.checks.filter(
    ({ severity, reads }) => severity && settings.some(({ variable }) => reads.has(`$${variable.name}`)),
  );
  const findings = byPair(failing, snapshot, (check) => [check.path, check.message()]).map(({ name, item }) => ({
    key: item.rule + item.path,
    tone: item.severity ?? 'note',
    text: `${name}: ${item.message()}`,
  }));
  return { settings: settings.map(({ variable, value }) => ({ variable, value })), findings };
}

/** The controls of the fitted parts' variables. */
export function Settings({ only }: { only: (setting: Setting) => boolean }) {
  const { settings, findings } = useStudio(useSame(({ committed }) => shownOf(committed, only)));
  if (settings.length === 0) return null;
  return (
    <div className="settings">
      {settings.map((setting) => (
        <Control key={setting.variable.name} setting={setting} />
      ))}
      {findings.map(({ key, tone, text }) => (
        <Reason key={key} tone={tone}>
          {text}
        </Reason>
      ))}
    </div>
  );
}
