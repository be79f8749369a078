import { FlipHorizontal2, Trash2 } from 'lucide-react';
import type { Matrix4 } from 'three';
import { childPath, parentPath } from '../../../../src/assembly/paths.ts';
import { kindsOf, labelOf } from '../../../../src/catalog/parts.ts';
import type { Mount, PartJson, Slot } from '../../../../src/catalog/schema.ts';
import { PanelFrame } from '../../../ui/PanelFrame.tsx';
import { Select, Checkbox } from '../controls/Choices.tsx';
import { Field, ListField } from '../controls/Field.tsx';
import { More, Section } from '../controls/Frame.tsx';
import { Placement } from '../controls/Placement.tsx';
import { Specs } from '../controls/Specs.tsx';
import { removeSlot } from '../edits/carve.ts';
import { changeSlots, EditError, isFor, isNamedBy, kindsIn, nameOf } from '../edits/edit.ts';
import { mirrorSlot, moveSlot, movesOf, pairOf, pairSlots, twinOf, unpairSlot, type Holder } from '../edits/slots.ts';
import { withSpec } from '../edits/specs.ts';
import { specsWanted } from '../edits/wheel-rules.ts';
import { isFixed, poseMatrix, slotMatrix } from '../geometry/poses.ts';
import type { GizmoTarget } from '../scene/gizmo.ts';
import { useBody, useCatalogJson, useEditor } from '../state/editor.ts';
import { SlotParts } from './SlotParts.tsx';

/** Nearer to the centre line than this, in metres, a slot is its own mirror image. */
const CENTRED_WITHIN = 0.005;

function Place({ path, holder, slot }: { path: string; holder: Holder; slot: Slot }) {
  const { act, history } = useEditor();
  const { part, body } = holder;
  const step = `Move ${labelOf(slot)}`;
  const after = (move: Matrix4) => slotMatrix(slot, body).multiply(move);
  const gizmoTarget: GizmoTarget = {
    path,
    offset: poseMatrix(),
    followers: (move) =>
      new Map(
        [...movesOf(holder, slot, after(move))].map(([other, to]) => [
          childPath(parentPath(path), other.name),
          slotMatrix(other, body).invert().multiply(to),
        ]),
      ),
    onRelease: (move) => act(step, moveSlot(holder, slot, after(move))),
  };
  const onChange = (numbers: Mount) => {
    const mount = { ...slot.mount, ...numbers };
    const asTyped = changeSlots(part.identity, [slot.name], () => ({ mount }));
    const canMove = isFixed(mount) && isFixed(slot.mount);
    history.edit(step, (json) =>
      asTyped(canMove ? moveSlot(holder, slot, slotMatrix({ ...slot, mount }, body))(json) : json),
    );
  };
  const twin = isFixed(slot.mount) && twinOf(holder, slot);
  return (
    <Section title="Place">
      <Placement
        numbers={slot.mount ?? {}}
        onChange={onChange}
        gizmoTarget={isFixed(slot.mount) ? gizmoTarget : undefined}
      />
      <small>
        {slot.mount?.mirror ? 'This slot is mirrored, so X is to the right' : 'X is to the left'}, Y up and Z forward.{' '}
        {twin && `“${labelOf(twin)}” moves as its mirror image.`}
      </small>
    </Section>
  );
}

function Pairing({ holder, slot }: { holder: Holder; slot: Slot }) {
  const { act, history } = useEditor();
  const { part, body } = holder;
  const partners = pairOf(part, slot).filter((other) => other !== slot);
  const others = part.slots?.filter((other) => other !== slot) ?? [];
  const isCentred = Math.abs(slotMatrix(slot, body).elements[12]) < CENTRED_WITHIN;
  const onPair = (name: string) => {
    const partner = others.find((other) => other.name === name);
    act(
      `${partner ? 'Pair' : 'Unpair'} ${labelOf(slot)}`,
      partner ? pairSlots(part, slot, partner) : unpairSlot(part, slot),
    );
  };
  const rename = (group = slot.group) => {
    if (others.some((other) => other.group === group && !partners.includes(other)))
      throw new EditError(`Another pair is called “${group}”.`);
    const names = [slot, ...partners].map(({ name }) => name);
    history.edit(
      'Rename a pair',
      changeSlots(part.identity, names, () => ({ group })),
    );
  };
  return (
    <Section title="Mirror and pair">
      <div className="pairs">
        <Select
          label="Changes together with"
          options={[['', 'No other slot'], ...others.map((other) => [other.name, labelOf(other)] as const)]}
          value={partners[0]?.name ?? ''}
          onChange={onPair}
        />
        {partners.length > 0 && <Field label="Name of the pair" value={slot.group} onCommit={rename} />}
      </div>
      {partners.length === 0 && isFixed(slot.mount) && (
        <button
          className="button"
          disabled={isCentred}
          onClick={() => act(`Mirror ${labelOf(slot)}`, mirrorSlot(holder, slot))}
        >
          <FlipHorizontal2 /> {isCentred ? 'Move it off centre to mirror it' : 'Mirror it to the other side'}
        </button>
      )}
    </Section>
  );
}

export function SlotEditor({ path, holder: part, slot }: { path: string; holder: PartJson; slot: Slot }) {
  const {
    act,
    history,
    open,
    bodies: { measure },
  } = useEditor();
  const json = useCatalogJson();
  const holder = { part, body: useBody(part).body };
  const label = labelOf(slot);
  const names = pairOf(part, slot).map(({ name }) => name);
  const ofPair = (change: (slot: Slot) => Partial<Slot>) => changeSlots(part.identity, names, change);
  const set = (fields: Partial<Slot>) =>
    history.edit(
      `Edit ${label}`,
      ofPair(() => fields),
    );
  const original = json.parts.find((other) => isNamedBy(other, slot.default));
  const choices = json.parts.filter((other) => other === original || isFor(other, slot));

  const setKinds = (kinds: string[] | undefined) => {
    if (!kinds) throw new EditError('A slot takes at least one kind of part.');
    set({ kind: kinds.length > 1 ? kinds : kinds.join() });
  };
  const remove = async () => {
    if (act(`Remove ${label}`, removeSlot(await measure(part), slot, original && (await measure(original)))))
      open({ kind: 'pieces' });
  };
  return (
    <PanelFrame trail={[nameOf(part), 'Slot']} title={label}>
      <SlotParts path={path} slot={slot} />
      <Section title="Slot">
        <div className="pairs">
          <Field
            label="Name"
            value={label}
            onCommit={(text) =>
              history.edit(
                `Rename ${label}`,
                changeSlots(part.identity, [slot.name], () => ({ label: text })),
              )
            }
          />
          <Select
            label="Default part"
            options={[['', 'None'], ...choices.map((other) => [other.identity, nameOf(other)] as const)]}
            value={original?.identity ?? ''}
            onChange={(chosen) =>
              act(
                `Default of ${label}`,
                ofPair(() => ({ default: chosen || undefined, ...(!chosen && { required: undefined }) })),
              )
            }
          />
        </div>
        {original && (
          <Checkbox
            isOn={!slot.required}
            onChange={(isOn) =>
              act(
                `Edit ${label}`,
                ofPair(() => ({ required: !isOn || undefined })),
              )
            }
          >
            Customers may leave it empty
          </Checkbox>
        )}
      </Section>
      <Place path={path} holder={holder} slot={slot} />
      <Pairing holder={holder} slot={slot} />
      <More title="Kinds, tags and specs">
        <ListField
          label="Kinds of part that it takes"
          value={[...kindsOf(slot)]}
          suggestions={kindsIn(json)}
          onCommit={setKinds}
        />
        <ListField
          label="Tags that a part must have"
          hint="Put commas between several."
          value={slot.tags}
          onCommit={(tags) => set({ tags })}
        />
        <Field label="Category in the list" value={slot.category} onCommit={(category) => set({ category })} />
        <Specs
          of={slot}
          wanted={specsWanted(json, 'slot', kindsOf(slot))}
          onSet={(name, value) => history.edit(`Edit ${label}`, ofPair(withSpec(name, value)))}
        />
      </More>
      <button className="button quiet danger start" onClick={() => void remove()}>
        <Trash2 /> Remove this slot
      </button>
    </PanelFrame>
  );
}
