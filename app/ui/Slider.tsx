import { useId, type ComponentProps, type ReactNode } from 'react';

interface SliderProps {
  label: string;
  /** The value in words, with its unit. */
  text: string;
  range: { min: number; max: number; step: number | 'any' };
  value: number;
  onChange: (value: number) => void;
  /** Handlers for the input, such as those that make a drag one undo step. */
  inputProps?: ComponentProps<'input'>;
  /** Shown between the label and the value. */
  children?: ReactNode;
}

export function Slider({ label, text, range, value, onChange, inputProps, children }: SliderProps) {
  const id = useId();
  return (
    <div className="setting">
      <div className="row">
        <label className="grow" htmlFor={id}>
          {label}
        </label>
        {children}
        <b>{text}</b>
      </div>
      <input
        id={id}
        type="range"
        {...range}
        value={value}
        aria-valuetext={text}
        onChange={({ target }) => onChange(target.valueAsNumber)}
        {...inputProps}
      />
    </div>
  );
}
