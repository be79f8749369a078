import { useMemo, useState } from 'react';
import { entryOf, withEntries } from '../../../../src/assembly/build.ts';
import { newBuild } from '../../../../src/assembly/defaults.ts';
import type { PaintChannel, PartJson } from '../../../../src/catalog/schema.ts';
import { useSession, useSessionState } from '../../../session/context.tsx';
import { Reason } from '../../../ui/Tone.tsx';
import { useViewState } from '../../../viewer/session-viewer.ts';
import { Select, Checkbox } from '../controls/Choices.tsx';
import { Field } from '../controls/Field.tsx';
import { StatusText, Section, StepFrame } from '../controls/Frame.tsx';
import { changePaint, paintMaterial } from '../edits/paints.ts';
import { materialOf } from '../geometry/pieces.ts';
import { useHighlight } from '../scene/highlight.ts';
import { usePicker } from '../scene/pointer.ts';
import { useBody, useEditor } from '../state/editor.ts';

function Channel({ vehicle, channel }: { vehicle: PartJson; channel: PaintChannel }) {
  const { act, history, show } = useEditor();
  const { assembly } = useSession();
  const { name, label = name, swatches = [], materials } = channel;
  const setDefault = (chosen: string) => {
    const swatch = swatches.find((other) => other.name === chosen);
    const paint = swatch && { colour: swatch.colour, finish: swatch.finish };
    if (!act(`Default of ${label}`, changePaint(vehicle, name, { default: paint }))) return;
    const entry = entryOf(newBuild(assembly.catalog.index, assembly.build.vehicle).paints, name);
    show({ ...assembly.build, paints: withEntries(assembly.build.paints, [[name, entry]]) });
  };
  const own =
    channel.default &&
    (swatches.find(({ colour }) => colour === channel.default?.colour)?.name ?? channel.default.colour);
  const names = new Set([...swatches.map((swatch) => swatch.name), ...(own ? [own] : [])]);
  return (
    <li className="card stack padded" aria-label={label}>
      <div className="pairs">
        <Field
          label="Name"
          value={label}
          onCommit={(text) => history.edit(`Rename ${label}`, changePaint(vehicle, name, { label: text }))}
        />
        <Select
          label="Default colour"
          options={[['', 'As modelled'], ...[...names].map((text) => [text, text] as const)]}
          value={own ?? ''}
          onChange={setDefault}
        />
      </div>
      <small>On {materials.join(', ')}</small>
    </li>
  );
}

export function PaintsPanel({ vehicle }: { vehicle: PartJson }) {
  const { act } = useEditor();
  const { body, whyNoBody } = useBody(vehicle);
  const drawn = useViewState((view) => view.materials);
  const hasVariants = useSessionState(({ committed }) =>
    committed.vehicle.variables?.some((variable) => 'variants' in variable),
  );
  const [pointed, setPointed] = useState<string>();
  const { paints = [] } = vehicle;
  const [target, setTarget] = useState('');
  const own = body?.pieces.flatMap(({ meshes }) => meshes.map(materialOf)) ?? [];
  const materials = [...new Set([...own, ...drawn, ...paints.flatMap((channel) => channel.materials)])].filter(Boolean);
  const channelOf = (material: string) => paints.find((channel) => channel.materials.includes(material));

  const tinted = useMemo(
    () =>
      [...(body?.drawn ?? [])].flatMap(({ meshes, shapes }) =>
        shapes.filter((_, at) => meshes[at] && materialOf(meshes[at]) === pointed),
      ),
    [body, pointed],
  );
  useHighlight('', tinted, body?.matrix);
  const toggle = (material: string, isOn: boolean) =>
    act(`${isOn ? 'Paint' : 'Stop painting'} ${material}`, paintMaterial(vehicle, material, isOn && { joins: target }));
  usePicker(({ material }) => (material ? toggle(material, !channelOf(material)) : true));

  return (
    <StepFrame step="paint" summary="Tick the materials that customers may colour, or click them on the model.">
      {!body && <StatusText>{whyNoBody}</StatusText>}
      {hasVariants && (
        <Reason tone="note">
          The model's own finishes are on offer already. A paint colours the same surfaces in each of them.
        </Reason>
      )}
      {body && materials.length === 0 && (
        <Reason tone="note">The materials have no names. Name them in your modelling program.</Reason>
      )}
      {materials.length === 1 && <Reason tone="note">The model has one material, so a paint tints all of it.</Reason>}
      <Section title="Materials">
        <div className="pieces">
          {materials.toSorted().map((material) => (
            <Checkbox
              key={material}
              isOn={channelOf(material) !== undefined}
              onChange={(isOn) => toggle(material, isOn)}
              onPoint={(isOver) => setPointed(isOver ? material : undefined)}
            >
              {material}
            </Checkbox>
          ))}
        </div>
      </Section>
      {paints.length > 0 && (
        <Section title="Paints">
          <ul className="cards">
            {paints.map((channel) => (
              <Channel key={channel.name} vehicle={vehicle} channel={channel} />
            ))}
          </ul>
          <Select
            label="The next material that you tick"
            options={[
              ['', 'Gets a paint of its own'],
              ...paints.map(({ name, label }) => [name, `Joins ${label ?? name}`] as const),
            ]}
            value={target}
            onChange={setTarget}
          />
        </Section>
      )}
    </StepFrame>
  );
}
