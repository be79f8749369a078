import { useState } from 'react';
import { bodyChannelOf } from '../../../src/livery/channels.ts';
import { bodyPaintOf, referenceTo, type ReadyMade } from '../../../src/livery/ready-made.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { TypedField } from '../finish/TypedField.tsx';
import { ColourChoice } from './ColourChoice.tsx';

const INK_NAMES = ['Main', 'Second', 'Third'];

/** The swatches and the race number of the chosen ready-made livery, with the paint under it. */
export function DesignColours({ readyMade }: { readyMade: ReadyMade }) {
  const { edit } = useSession();
  const committed = useSessionState((state) => state.committed);
  const [open, setOpen] = useState<string>();
  const change = (part: Partial<ReadyMade>, step: string) =>
    edit((car) => car.setLivery({ ...car.build.livery, design: referenceTo({ ...readyMade, ...part }) }, step)) !==
    undefined;
  const inks = readyMade.colours.map((colour, at) => ({
    name: INK_NAMES[at] ?? '',
    colour,
    onChange: (next: string) => void change({ colours: readyMade.colours.with(at, next) }, 'Livery colour'),
  }));
  const [channel, paint] = [bodyChannelOf(committed.vehicle), bodyPaintOf(committed)];
  if (channel && paint) {
    const onChange = (colour: string) => void edit((car) => car.paint(channel.name, { ...paint, colour }));
    inks.push({ name: 'Paint', colour: paint.colour, onChange });
  }
  const chosen = inks.find(({ name }) => name === open);
  return (
    <>
      <div className="design-colours" role="group" aria-label="Colours">
        {inks.map(({ name, colour }) => (
          <button key={name} aria-expanded={name === open} onClick={() => setOpen(name === open ? undefined : name)}>
            {name}
            <span className="chip" style={{ backgroundColor: colour }} />
          </button>
        ))}
        {readyMade.design.number && (
          <TypedField
            label="Number"
            value={readyMade.number}
            maxLength={3}
            inputMode="numeric"
            onChange={(text) => change({ number: text.replaceAll(/\D/g, '') }, 'Race number')}
          />
        )}
      </div>
      {chosen && (
        <ColourChoice
          key={chosen.name}
          label={`${chosen.name} colour`}
          colour={chosen.colour}
          onChange={chosen.onChange}
        />
      )}
    </>
  );
}
