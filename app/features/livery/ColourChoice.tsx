import { Pipette } from 'lucide-react';
import { useState } from 'react';
import { BLACK, WHITE } from '../../../src/livery/designs/colours.ts';
import { onDemand } from '../../ui/OnDemand.tsx';

const ColourPicker = onDemand('The colour picker', () => import('../finish/ColourPicker.tsx'));

const PALETTE = {
  White: WHITE,
  Cream: '#f1e6c8',
  Silver: '#a9aeb5',
  Grey: '#5d636b',
  Black: BLACK,
  Gold: '#d2a445',
  Yellow: '#ffc814',
  Orange: '#f26a0c',
  Red: '#d0120f',
  Pink: '#f0238c',
  Purple: '#3a1a70',
  Navy: '#0c2a6b',
  Blue: '#0a78d0',
  Turquoise: '#19c2c0',
  Green: '#0d6038',
  Lime: '#b8f014',
  Brown: '#6b4226',
};

export function ColourChoice({
  label,
  colour,
  onChange,
}: {
  label: string;
  colour: string;
  onChange: (colour: string) => void;
}) {
  const [isPicking, setPicking] = useState(false);
  return (
    <>
      <div className="inks" role="group" aria-label={label}>
        {Object.entries(PALETTE).map(([name, value]) => (
          <button
            key={name}
            className="swatch"
            aria-label={name}
            title={name}
            aria-pressed={value === colour.toLowerCase()}
            onClick={() => onChange(value)}
          >
            <span className="chip" style={{ backgroundColor: value }} />
          </button>
        ))}
        <button
          className="swatch"
          aria-label="Any colour"
          title="Any colour"
          aria-expanded={isPicking}
          onClick={() => setPicking(!isPicking)}
        >
          <span className="chip any">
            <Pipette />
          </span>
        </button>
      </div>
      {isPicking && <ColourPicker colour={colour} onChange={onChange} />}
    </>
  );
}
