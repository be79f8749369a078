import { Scissors } from 'lucide-react';
import { useMemo, useState } from 'react';
import { labelOf } from '../../../../src/catalog/parts.ts';
import type { PartJson, Slot } from '../../../../src/catalog/schema.ts';
import { Reason } from '../../../ui/Tone.tsx';
import { Checkbox, toggled } from '../controls/Choices.tsx';
import { StatusText, Section, StepFrame } from '../controls/Frame.tsx';
import type { Modelled } from '../edits/carve.ts';
import { wheelCuts } from '../edits/cuts.ts';
import { takesWheels } from '../edits/parts.ts';
import { makeWheelSlots, piecesOfWheel, proposeWheels, wheelLabel, type Proposal } from '../edits/wheel-slots.ts';
import { steerOf } from '../geometry/find-wheels.ts';
import { shapesOf } from '../geometry/pieces.ts';
import { useHighlight } from '../scene/highlight.ts';
import { useBody, useEditor } from '../state/editor.ts';
import { separateModel } from '../state/separate-model.ts';
import { SlotParts } from './SlotParts.tsx';

const STEERED_FROM_DEG = 1;

function describe({ disc, solids }: Proposal): string {
  const steer = Math.abs(steerOf(disc));
  return [
    `${Math.round(disc.radius * 2000)} × ${Math.round(disc.width * 1000)} mm`,
    `${solids.length} ${solids.length > 1 ? 'pieces' : 'piece'}`,
    ...(steer >= STEERED_FROM_DEG ? [`steered ${Math.round(steer)}°`] : []),
  ].join(' · ');
}

function Proposals({ holder, wheels }: { holder: Modelled; wheels: Proposal[] }) {
  const { act } = useEditor();
  const [declined, setDeclined] = useState<string[]>([]);
  const [straightens, setStraightens] = useState(false);
  const [pointed, setPointed] = useState<Proposal>();
  const chosen = useMemo(() => wheels.filter(({ corner }) => !declined.includes(corner)), [wheels, declined]);
  const tinted = useMemo(
    () => shapesOf((pointed ? [pointed] : chosen).flatMap((wheel) => piecesOfWheel(wheel, straightens))),
    [pointed, chosen, straightens],
  );
  useHighlight('', tinted, holder.body.matrix);
  const label = `Make ${chosen.length} wheel ${chosen.length === 1 ? 'slot' : 'slots'}`;
  return (
    <Section title="Found in the model">
      <div>
        {wheels.map((wheel) => (
          <Checkbox
            key={wheel.corner}
            isOn={chosen.includes(wheel)}
            onChange={(isOn) => setDeclined(toggled(declined, [wheel.corner], !isOn))}
            onPoint={(isOver) => setPointed(isOver ? wheel : undefined)}
          >
            <b>{wheelLabel(wheel)}</b> <small>{describe(wheel)}</small>
          </Checkbox>
        ))}
        {wheels.some(({ disc }) => Math.abs(steerOf(disc)) >= STEERED_FROM_DEG) && (
          <Checkbox isOn={straightens} onChange={setStraightens}>
            Straighten the steered wheels <small>Brakes then go with their wheel.</small>
          </Checkbox>
        )}
      </div>
      <button
        className="button primary"
        disabled={chosen.length === 0}
        onClick={() => act(label, makeWheelSlots(holder, chosen, straightens))}
      >
        {label}
      </button>
    </Section>
  );
}

function NoneFound({ part, body }: Modelled) {
  const editor = useEditor();
  return (
    <>
      <Reason tone="note">
        No wheel is a mesh of its own here. Optimised models often have all four joined in one.
      </Reason>
      <button
        className="button primary"
        onClick={() => void separateModel(editor, part.model ?? '', 'Separate the wheels', () => wheelCuts(body))}
      >
        <Scissors /> Find and separate the wheels
      </button>
      <p className="muted">A vehicle without wheels can skip this step.</p>
    </>
  );
}

function Made({ slots: [first, ...others] }: { slots: Slot[] }) {
  const { open } = useEditor();
  if (!first) return null;
  return (
    <>
      <Reason tone="pass">
        {others.length > 0 ? `${others.length + 1} wheel slots are` : 'The wheel slot is'} ready. Now add the wheels
        that you offer.
      </Reason>
      <SlotParts path={first.name} slot={first} />
      <button className="link start" onClick={() => open({ kind: 'slot', path: first.name })}>
        Edit the slot “{labelOf(first)}”
      </button>
    </>
  );
}

export function WheelsPanel({ vehicle }: { vehicle: PartJson }) {
  const { body, whyNoBody } = useBody(vehicle);
  const slots = vehicle.slots?.filter(takesWheels) ?? [];
  const wheels = useMemo(() => (body ? proposeWheels(body, vehicle) : []), [body, vehicle]);
  return (
    <StepFrame step="wheels" summary="Each wheel becomes a slot, with the model's own wheel as its default.">
      {!body && <StatusText>{whyNoBody}</StatusText>}
      <Made slots={slots} />
      {body && wheels.length > 0 && <Proposals holder={{ part: vehicle, body }} wheels={wheels} />}
      {body && wheels.length + slots.length === 0 && <NoneFound part={vehicle} body={body} />}
    </StepFrame>
  );
}
