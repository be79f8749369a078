import { RotateCcw } from 'lucide-react';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import type { Setting } from '../../../src/assembly/variables.ts';
import type { RangeVariable } from '../../../src/catalog/schema.ts';
import { capitalised } from '../../../src/catalog/words.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { byPair } from '../../session/names.ts';
import { formatSetting } from '../../session/settings.ts';
import { useFormat } from '../../ui/format.ts';
import { useSame } from '../../ui/same.ts';
import { Segments } from '../../ui/Segments.tsx';
import { Slider } from '../../ui/Slider.tsx';
import { Reason } from '../../ui/Tone.tsx';
import { useUnits } from '../../ui/units.ts';
import { useDragAsOneStep } from './gesture.ts';
import { TypedField } from './TypedField.tsx';
import './finish.css';

function RangeSetting({ variable, value }: { variable: RangeVariable; value: number }) {
  const format = useFormat();
  const { tune } = useSession();
  const dragProps = useDragAsOneStep();
  const units = useUnits();
  const { name, label = name, min, max, step = 'any' } = variable;
  const [low, high] = [Math.min(min, max), Math.max(min, max)];
  return (
    <Slider
      label={label}
      text={formatSetting(value, variable, units, format)}
      range={{ min: low, max: high, step }}
      value={value}
      onChange={(moved) => tune(name, moved)}
      inputProps={dragProps}
    >
      {value !== variable.default && (
        <button className="button quiet small icon" aria-label={`Reset ${label}`} onClick={() => tune(name, null)}>
          <RotateCcw />
        </button>
      )}
    </Slider>
  );
}

function Control({ setting: { variable, value } }: { setting: Pick<Setting, 'variable' | 'value'> }) {
  const { tune } = useSession();
  const { name, label = name } = variable;
  if ('min' in variable) return <RangeSetting variable={variable} value={Number(value)} />;
  if (variable.type === 'choice') {
    return (
      <div className="setting">
        {label}
        <Segments
          label={label}
          options={variable.choices.map((choice) => [choice, capitalised(choice)])}
          value={String(value)}
          onChange={(choice) => tune(name, choice)}
        />
      </div>
    );
  }
  return (
    <TypedField
      label={label}
      value={String(value)}
      maxLength={variable.maxLength}
      onChange={(text) => tune(name, text)}
    />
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
  const { settings, findings } = useSessionState(useSame(({ working }) => shownOf(working, only)));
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
