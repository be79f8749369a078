import { useId, useState } from 'react';
import type { Parameter, Part, RangeParameter, Size } from '../../src/catalog/schema.ts';
import { isRange, nearestValue, sizeOfPart, whyNotAllowed } from '../../src/catalog/sizes.ts';
import { Reason } from '../ui/Tone.tsx';
import './parameter-field.css';

export interface ParameterFieldProps<Kind extends Parameter = Parameter> {
  part: Part;
  parameter: Kind;
  /** `step` names the edit. */
  onChange: (size: Size, step: string) => void;
}

/** What stands in an optional field that is empty: the value that the part works out for itself, if it does. */
function placeholderOf({ specs }: Part, { name }: Parameter): string {
  const value = specs?.[name];
  return typeof value === 'number' || typeof value === 'string' ? String(value) : 'Not given';
}

/** The number is taken when the user presses Enter or leaves the field. One between two steps is rounded. */
function NumberField({ part, parameter, onChange, shown }: ParameterFieldProps<RangeParameter> & { shown?: number }) {
  const id = useId();
  const { name, label = name, unit, min, max } = parameter;
  const fitted = sizeOfPart(part)[name];
  const [entry, setEntry] = useState<{ part: Part; text: string; error?: string }>();
  const { text, error } = entry?.part === part && shown === undefined ? entry : {};
  const take = () => {
    if (text === undefined) return;
    const typed = text.trim() ? Number(text.replace(',', '.').replace('−', '-')) : undefined;
    const value = typed !== undefined && typed >= min && typed <= max ? nearestValue(parameter, typed) : typed;
    const fault = whyNotAllowed(parameter, Number.isNaN(value) ? text : value);
    setEntry(fault ? { part, text, error: fault } : undefined);
    if (!fault && value !== fitted) onChange({ [name]: value }, label);
  };
  return (
    <div className="parameter">
      <label htmlFor={id}>{unit ? `${label} (${unit})` : label}</label>
      <input
        id={id}
        className="field"
        // A phone's keypad for decimals has no minus sign.
        inputMode={min < 0 ? 'text' : 'decimal'}
        autoComplete="off"
        maxLength={20}
        value={text ?? shown ?? fitted ?? ''}
        placeholder={placeholderOf(part, parameter)}
        aria-invalid={error !== undefined}
        aria-describedby={error && `${id}error`}
        onChange={({ target }) => setEntry({ part, text: target.value })}
        onBlur={take}
        onKeyDown={({ key }) => key === 'Enter' && take()}
      />
      {error && (
        <p id={`${id}error`} role="alert">
          <Reason tone="caution">{`${error}.`}</Reason>
        </p>
      )}
    </div>
  );
}

/** A field for one parameter of a fitted part. `shown` stands in for its number while a slider is dragged. */
export function ParameterField({ part, parameter, onChange, shown }: ParameterFieldProps & { shown?: number }) {
  const id = useId();
  if (isRange(parameter)) return <NumberField {...{ part, parameter, onChange, shown }} />;
  const { name, label = name, optional, choices } = parameter;
  const value = sizeOfPart(part)[name];
  return (
    <div className="parameter">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        className="field"
        value={value ?? ''}
        onChange={({ target }) => onChange({ [name]: target.value || undefined }, label)}
      >
        {optional && (
          <option value="">
            {value === undefined && part.specs?.[name] !== undefined
              ? `Default: ${placeholderOf(part, parameter)}`
              : 'Not given'}
          </option>
        )}
        {choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    </div>
  );
}
