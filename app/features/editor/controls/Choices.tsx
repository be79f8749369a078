import { useId, type ReactNode } from 'react';

interface SelectProps<Value extends string> {
  label: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value extends string>({ label, options, value, onChange }: SelectProps<Value>) {
  const id = useId();
  return (
    <div className="entry">
      <label htmlFor={id}>{label}</label>
      <select id={id} className="field" value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface CheckboxProps {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  /** Called when the pointer or the focus enters or leaves. */
  onPoint?: (isOver: boolean) => void;
  children: ReactNode;
}

export function Checkbox({ isOn, onChange, onPoint, children }: CheckboxProps) {
  return (
    <label className="line tick" onPointerEnter={() => onPoint?.(true)} onPointerLeave={() => onPoint?.(false)}>
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ target }) => onChange(target.checked)}
        onFocus={({ target }) => target.matches(':focus-visible') && onPoint?.(true)}
        onBlur={() => onPoint?.(false)}
      />
      <span className="grow">{children}</span>
    </label>
  );
}

export function toggled<Item>(items: Iterable<Item>, changed: readonly Item[], isOn: boolean): Item[] {
  const [all, others] = [new Set([...items, ...changed]), new Set(changed)];
  return [...all].filter((item) => isOn || !others.has(item));
}
