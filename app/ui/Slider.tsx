import { useId } from 'react';

interface SliderProps {
  label: string;
  /** The value in words, with its unit. */
  text: string;
  range: { min: number; max: number; step: number };
  value: number;
  onChange: (value: number) => void;
}

export function Slider({ label, text, range, value, onChange }: SliderProps) {
  const id = useId();
  return (
    <div className="setting">
      <div className="row">
        <label className="grow" htmlFor={id}>
          {label}
        </label>
        <b>{text}</b>
      </div>
      <input
        id={id}
        type="range"
        {...range}
        value={value}
        aria-valuetext={text}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </div>
  );
}
