import { Check, ChevronRight, Pipette } from 'lucide-react';
import { useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { entryOf, withEntries } from '../../../src/assembly/build.ts';
import { paintOf } from '../../../src/assembly/paints.ts';
import { FINISHES, type Paint, type PaintChannel, type Part } from '../../../src/catalog/schema.ts';
import { capitalised } from '../../../src/catalog/words.ts';
import { useSession, useSessionState } from '../../session/context.tsx';
import { liveryName } from '../../session/livery-name.ts';
import { paintName, swatchOf } from '../../session/paint-name.ts';
import { isTrim } from '../../session/settings.ts';
import { usePreview } from '../../session/use-preview.ts';
import { onDemand } from '../../ui/OnDemand.tsx';
import { PanelFrame } from '../../ui/PanelFrame.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { useViewState } from '../../viewer/session-viewer.ts';
import { useTakesLivery } from '../../viewer/use-takes-livery.ts';
import { Settings } from './Settings.tsx';

const ColourPicker = onDemand('The colour picker', () => import('./ColourPicker.tsx'));
const UNPAINTED: Paint = { colour: '#808080', finish: 'gloss' };

function Swatch({
  channel,
  name,
  paint,
  isChosen,
}: {
  channel: string;
  name: string;
  paint: Paint;
  isChosen: boolean;
}) {
  const { store, edit } = useSession();
  const previewing = usePreview(() => {
    const { working } = store.getState();
    return working.with({ ...working.build, paints: withEntries(working.build.paints, [[channel, paint]]) });
  });
  return (
    <button
      className="swatch"
      aria-label={name}
      title={name}
      aria-pressed={isChosen}
      onClick={() => edit((car) => car.paint(channel, paint))}
      {...previewing}
    >
      <span className={`chip ${paint.finish}`} style={{ backgroundColor: paint.colour }}>
        {isChosen && <Check />}
      </span>
    </button>
  );
}

function PaintChoices({ channel, paint, isOwn }: { channel: PaintChannel; paint: Paint | undefined; isOwn: boolean }) {
  const { edit } = useSession();
  const [isPicking, setPicking] = useState(false);
  const { name, swatches = [], finishes = FINISHES } = channel;
  const change = (part: Partial<Paint>) => edit((car) => car.paint(name, { ...(paint ?? UNPAINTED), ...part }));
  return (
    <div className="coat">
      <div className="swatches">
        {swatches.map((swatch) => (
          <Swatch
            key={swatch.name}
            channel={name}
            name={swatch.name}
            paint={{ colour: swatch.colour, finish: swatch.finish }}
            isChosen={swatch === swatchOf(paint, channel)}
          />
        ))}
      </div>
      {finishes.length > 0 && (
        <Segments
          label="Finish"
          options={finishes.map((finish) => [finish, capitalised(finish)])}
          value={paint?.finish}
          onChange={(finish) => change({ finish })}
        />
      )}
      <div className="row">
        <button className="button small" aria-expanded={isPicking} onClick={() => setPicking(!isPicking)}>
          <Pipette /> Any colour
        </button>
        {isOwn && (
          <button className="button quiet small" onClick={() => edit((car) => car.paint(name, null))}>
            Default
          </button>
        )}
      </div>
      {isPicking && <ColourPicker colour={(paint ?? UNPAINTED).colour} onChange={(colour) => change({ colour })} />}
    </div>
  );
}

function LiveryLine({ vehicle }: { vehicle: Part }) {
  const { select } = useSession();
  const name = useSessionState(({ committed }) => liveryName(committed.build.livery));
  if (!useTakesLivery(vehicle)) return null;
  return (
    <div className="channel">
      <button className="line" onClick={() => select({ kind: 'paint', view: 'livery' })}>
        <b className="grow">Livery</b>
        <span className="muted">{name}</span>
        <ChevronRight />
      </button>
    </div>
  );
}

export function PaintPanel() {
  const vehicle = useSessionState(({ committed }) => committed.vehicle);
  const paints = useSessionState(useShallow(({ committed }) => committed.build.paints));
  const channels = vehicle.paints ?? [];
  const [open, setOpen] = useState(channels[0]?.name);
  const taking = channels.find(({ name }) => name === open)?.materials;
  const isUnseen = useViewState(({ materials }) => materials.size > 0 && !taking?.some((name) => materials.has(name)));
  return (
    <PanelFrame trail={[vehicle.name, 'Finish']} title="Paint">
      <div>
        {channels.map((channel) => {
          const paint = paintOf(channel, vehicle, { paints });
          const isOpen = channel.name === open;
          const label = channel.label ?? channel.name;
          return (
            <div key={channel.name} className="channel" role="group" aria-label={label}>
              <button
                className="line"
                aria-expanded={isOpen}
                onClick={() => setOpen(isOpen ? undefined : channel.name)}
              >
                <b className="grow">{label}</b>
                <span className="muted">{paint ? paintName(paint, channel) : 'As made'}</span>
                <span className="dot" style={{ background: paint?.colour }} />
              </button>
              {isOpen && isUnseen && <p className="muted hint">No fitted part takes this paint yet.</p>}
              {isOpen && (
                <PaintChoices channel={channel} paint={paint} isOwn={entryOf(paints, channel.name) !== undefined} />
              )}
            </div>
          );
        })}
        <LiveryLine vehicle={vehicle} />
      </div>
      {channels.length === 0 && !vehicle.variables && (
        <p className="muted">This vehicle keeps the look of its model.</p>
      )}
      <Settings only={isTrim} />
    </PanelFrame>
  );
}
