import type { ComponentProps } from 'react';
import { useUnits } from '../../ui/units.ts';
import { Field } from './Field.tsx';
import { atAxle, MEASUREMENTS, type FieldName, type Measurement } from './form-texts.ts';
import { WhereToMeasure } from './WhereToMeasure.tsx';

const ROWS: Record<Measurement, { letter?: string; label: string; how: string }> = {
  strutClearanceMm: { letter: 'A', label: 'Strut', how: 'From the tyre or rim in to the nearest part.' },
  fenderClearanceMm: {
    letter: 'B',
    label: 'Fender',
    how: 'Out to a plumb line from the fender’s edge. Negative if the tyre sticks out.',
  },
  archClearanceMm: { letter: 'C', label: 'Arch', how: 'From the top of the tyre up to the fender’s edge.' },
  axleKg: { label: 'Axle rating', how: 'The most that the axle may carry: GAWR on the sticker.' },
};

interface MeasurementsProps {
  /** Connects a field to the form. */
  bind: (name: FieldName) => Pick<ComponentProps<typeof Field>, 'value' | 'fault' | 'onChange'>;
}

export function Measurements({ bind }: MeasurementsProps) {
  const [length, mass] = useUnits() === 'us' ? ['in', 'lb'] : ['mm', 'kg'];
  return (
    <div className="car-gaps">
      <figure>
        <WhereToMeasure />
        <figcaption>
          <small>Measure with the stock wheels on, pointing straight ahead, and the car on level ground.</small>
        </figcaption>
      </figure>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">Front</th>
            <th scope="col">Rear</th>
          </tr>
        </thead>
        <tbody>
          {MEASUREMENTS.map((name) => {
            const { letter, label, how } = ROWS[name];
            const unit = name === 'axleKg' ? mass : length;
            return (
              <tr key={name}>
                <th scope="row">
                  {letter && <span className="avatar small">{letter}</span>} {label}, in{' '}
                  {unit === 'in' ? 'inches' : unit}
                  <small>{how}</small>
                </th>
                {(['front', 'rear'] as const).map((axle) => (
                  <td key={axle}>
                    <Field isInTable label={`${label}, ${axle}`} placeholder={unit} {...bind(atAxle(axle, name))} />
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
