import { useId } from 'react';
import { Reason } from '../../ui/Tone.tsx';

const LONGEST_TEXT = 120;

interface FieldProps {
  label: string;
  /** The label is only for screen readers, because a table's headings show it. */
  isInTable?: boolean;
  hint?: string;
  placeholder: string;
  value: string | undefined;
  fault?: string;
  onChange: (value: string) => void;
}

export function Field({ label, isInTable, hint, placeholder, value = '', fault, onChange }: FieldProps) {
  const id = useId();
  return (
    <div className="car-field">
      <label className={isInTable ? 'unseen' : undefined} htmlFor={id}>
        {label}
      </label>
      <input
        id={id}
        className="field"
        {...{ value, placeholder }}
        maxLength={LONGEST_TEXT}
        autoComplete="off"
        spellCheck={false}
        aria-invalid={fault !== undefined}
        aria-describedby={`${id}hint`}
        onChange={({ target }) => onChange(target.value)}
      />
      <small id={`${id}hint`}>{fault ? <Reason tone="block">{fault}</Reason> : hint}</small>
    </div>
  );
}
