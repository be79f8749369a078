import { Minus, Plus } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import type { RangeParameter } from '../../../../src/catalog/schema.ts';
import type { TyreSize } from '../../../../src/fitment/sizes/tyre-size.ts';
import { nextValue, rangeOf } from '../../../session/parameters.ts';
import { useFormat } from '../../../ui/format.ts';
import { resizableWheel } from './axles.ts';
import { numberOf } from './part-sizes.ts';
import type { WantedSize } from './read-sizes.ts';
import type { Sizing } from './sizing.ts';
import { resizableTyre } from './tyres.ts';

const MM_PER_INCH = 25.4;
const DIRECTIONS: Partial<Record<string, 1 | -1>> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

interface StepperProps {
  label: string;
  unit: string;
  range: RangeParameter | undefined;
  value: number | undefined;
  /** Where the steps start from if the value is unknown. */
  usual?: number;
  onChange: (value: number) => void;
}

/** The keyboard stops at the number and steps it with the arrows, so the buttons are for the pointer alone. */
function Stepper({ label, unit, range, value, usual = 0, onChange }: StepperProps) {
  const { formatNumber } = useFormat();
  if (!range) return null;
  const next = (direction: 1 | -1) => nextValue(range, value ?? usual, direction);
  const step = (direction: 1 | -1) => {
    const to = next(direction);
    if (to !== undefined) onChange(to);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const direction = DIRECTIONS[event.key];
    if (!direction) return;
    event.preventDefault();
    step(direction);
  };
  const button = (direction: 1 | -1) => (
    <button
      className={direction > 0 ? 'up' : 'down'}
      aria-label={`${direction > 0 ? 'Increase' : 'Decrease'} ${label.toLowerCase()}`}
      disabled={next(direction) === undefined}
      tabIndex={-1}
      data-repeats
      onClick={() => step(direction)}
    >
      {direction > 0 ? <Plus /> : <Minus />}
    </button>
  );
  const text = value === undefined ? '?' : formatNumber(value, 0, 2) + unit;
  return (
    <div className="stepper">
      <small aria-hidden>{label}</small>
      {button(-1)}
      <b
        role="spinbutton"
        tabIndex={0}
        aria-label={label}
        aria-valuenow={value}
        aria-valuetext={value === undefined ? 'Unknown' : text}
        aria-valuemin={range.min}
        aria-valuemax={range.max}
        onKeyDown={onKeyDown}
      >
        {text}
      </b>
      {button(1)}
    </div>
  );
}

/** A flotation tyre is as wide as a whole number of half inches. */
function inHalfInches(range: RangeParameter): RangeParameter {
  const halves = (millimetres: number) => (millimetres / MM_PER_INCH) * 2;
  const [min, max] = [Math.ceil(halves(range.min)) / 2, Math.floor(halves(range.max)) / 2];
  return { ...range, min, max, step: 0.5, increment: 0.5 };
}

export function Steppers({ sizing, resize }: { sizing: Sizing; resize: (size: WantedSize) => void }) {
  const { snapshot, path } = sizing;
  const { wheel, tyre } = sizing.partsAt(path);
  const design = resizableWheel(sizing.wheelAt(path), snapshot);
  const tread = resizableTyre(tyre, wheel, snapshot.index);
  const ofWheel = (spec: 'diameterIn' | 'widthIn' | 'offsetMm') => ({
    range: design && rangeOf(design, spec),
    value: numberOf(wheel, spec),
    usual: numberOf(design, spec),
    onChange: (value: number) => resize({ wheel: { [spec]: value } }),
  });
  const [widthMm = 0, aspect, overallIn] = ['widthMm', 'aspect', 'overallIn'].map((spec) => numberOf(tyre, spec));
  const setTyre = (size: Partial<TyreSize>) => resize({ tyre: { widthMm, aspect, overallIn, ...size } });
  const ofTyre = (spec: 'widthMm' | 'aspect' | 'overallIn') => ({
    range: tread && rangeOf(tread, spec),
    value: numberOf(tyre, spec),
    onChange: (value: number) => setTyre({ [spec]: value }),
  });
  const widths = ofTyre('widthMm').range;
  return (
    <div className="steppers" role="group" aria-label="Steppers">
      <Stepper label="Diameter" unit="″" {...ofWheel('diameterIn')} />
      <Stepper label="Width" unit="″" {...ofWheel('widthIn')} />
      <Stepper label="Offset" unit="" {...ofWheel('offsetMm')} />
      {overallIn ? (
        <>
          <Stepper label="Tyre height" unit="″" {...ofTyre('overallIn')} />
          <Stepper
            label="Tyre width"
            unit="″"
            range={widths && inHalfInches(widths)}
            value={Math.round((widthMm / MM_PER_INCH) * 100) / 100}
            onChange={(inches) => setTyre({ widthMm: Math.round(inches * MM_PER_INCH * 100) / 100 })}
          />
        </>
      ) : (
        <>
          <Stepper label="Tyre width" unit="" {...ofTyre('widthMm')} />
          <Stepper label="Aspect" unit="" {...ofTyre('aspect')} />
        </>
      )}
    </div>
  );
}
