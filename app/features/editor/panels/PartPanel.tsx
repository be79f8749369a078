import { Boxes, ChevronLeft, RotateCw, Scaling, Trash2 } from 'lucide-react';
import { useMemo } from 'react';
import { Matrix4 } from 'three';
import { labelOf } from '../../../../src/catalog/parts.ts';
import type { PartJson, Slot } from '../../../../src/catalog/schema.ts';
import { useSessionState } from '../../../session/context.tsx';
import { PanelFrame } from '../../../ui/PanelFrame.tsx';
import { Reason } from '../../../ui/Tone.tsx';
import { ListField, NumberField } from '../controls/Field.tsx';
import { StatusText, More, Section } from '../controls/Frame.tsx';
import { Placement } from '../controls/Placement.tsx';
import { changePart, EditError, isNamedBy, kindsIn, nameOf } from '../edits/edit.ts';
import { withPose } from '../edits/orient.ts';
import { extentOf, removePart } from '../edits/parts.ts';
import { matchBox, scaling } from '../geometry/align.ts';
import { shapesOf, type Body } from '../geometry/pieces.ts';
import { poseMatrix, type Pose } from '../geometry/poses.ts';
import { middleOf, sizeOf } from '../geometry/shape.ts';
import type { GizmoTarget } from '../scene/gizmo.ts';
import { useBody, useCatalogJson, useEditor } from '../state/editor.ts';
import { Listing, PartSpecs, useSetFields } from './PartFields.tsx';
import { PartVerdict } from './SlotParts.tsx';

function quarterTurns(count: number): Matrix4 {
  return new Matrix4().makeRotationY((count * Math.PI) / 2);
}

function Alignment({ part, body, path, slot }: { part: PartJson; body: Body; path: string; slot: Slot }) {
  const { act, history } = useEditor();
  const { reports } = useSessionState(({ committed }) => committed);
  const original = useCatalogJson().parts.find((other) => other !== part && isNamedBy(other, slot.default));
  const originalBody = useBody(original).body;
  const box = useMemo(() => extentOf(body), [body]);
  if (!box) return <StatusText>This part draws nothing of its model.</StatusText>;

  const step = `Align ${nameOf(part)}`;
  const pose = poseMatrix(part.transform);
  const moved = (move: Matrix4) =>
    changePart(part.identity, ({ transform }) => ({ transform: withPose(transform, move.clone().multiply(pose)) }));
  const aboutMiddle = (move: Matrix4) => {
    const toMiddle = new Matrix4().setPosition(middleOf(box));
    return moved(toMiddle.clone().multiply(move).multiply(toMiddle.invert()));
  };
  const gizmoTarget: GizmoTarget = {
    path,
    offset: pose,
    followers: (move) =>
      new Map(reports.flatMap((report) => (report.part === part.identity ? [[report.path, move]] : []))),
    onRelease: (move) => act(step, moved(move)),
  };
  const resize = (from: number, millimetres = 0) => {
    if (!(millimetres > 0 && from > 0)) throw new EditError('Give a size above 0.');
    history.edit(step, aboutMiddle(scaling(millimetres / 1000 / from)));
  };
  const match = () => {
    const target = extentOf(originalBody) ?? box;
    act(step, moved(matchBox(shapesOf(body.drawn), body.matrix, target).multiply(body.matrix.clone().invert())));
  };
  return (
    <>
      <Placement
        numbers={part.transform ?? {}}
        gizmoTarget={gizmoTarget}
        onChange={(numbers) =>
          history.edit(
            step,
            changePart(part.identity, ({ transform }) => ({ transform: { ...transform, ...(numbers as Pose) } })),
          )
        }
      >
        <div className="triple">
          <span aria-hidden>
            Size <small>mm</small>
          </span>
          {[...sizeOf(box)].map((length, at) => (
            <NumberField
              key={at}
              label={'XYZ'.charAt(at)}
              fullName={`Size ${'XYZ'.charAt(at)} (mm)`}
              value={Math.round(length * 1000)}
              onCommit={(typed) => resize(length, typed)}
            />
          ))}
        </div>
      </Placement>
      <div className="row wrap">
        <button className="button small" onClick={() => act(step, aboutMiddle(quarterTurns(2)))}>
          <RotateCw /> Turn it round
        </button>
        <button className="button small" onClick={() => act(step, aboutMiddle(quarterTurns(1)))}>
          A quarter
        </button>
        {originalBody && (
          <button className="button small" onClick={match}>
            <Scaling /> Match the default
          </button>
        )}
      </div>
    </>
  );
}

/** `path` is the slot in which the part is on show. */
export function PartPanel({ part, path }: { part: PartJson; path: string | undefined }) {
  const { act, open } = useEditor();
  const setFields = useSetFields();
  const json = useCatalogJson();
  const slot = useSessionState(({ committed }) => (path ? committed.at(path)?.slot : undefined));
  const { body, whyNoBody } = useBody(part);
  const marks = json.parts.flatMap(({ identity, tags = [] }) => [identity, ...tags]);
  const back = () => open(path ? { kind: 'slot', path } : { kind: 'pieces' });
  const setKinds = (fits: string[] | undefined) => {
    if (!fits) throw new EditError('A part is of at least one kind.');
    setFields(part, { fits });
  };
  return (
    <PanelFrame trail={[slot && labelOf(slot), 'Part']} title={nameOf(part)}>
      {path ? (
        <PartVerdict part={part} path={path} />
      ) : (
        <Reason tone="caution">No slot of this vehicle takes it as it is now.</Reason>
      )}
      <Listing part={part} />
      {path && slot && (
        <Section title="Align">
          {body ? <Alignment part={part} body={body} path={path} slot={slot} /> : <StatusText>{whyNoBody}</StatusText>}
        </Section>
      )}
      <Section title="Specs">
        <PartSpecs part={part} />
      </Section>
      <More title="Kinds, tags and companions">
        <ListField
          label="Kinds"
          hint="It fits the slots that take one of these."
          value={part.fits}
          suggestions={kindsIn(json)}
          onCommit={setKinds}
        />
        <ListField
          label="Tags"
          hint="Put commas between several."
          value={part.tags}
          onCommit={(tags) => setFields(part, { tags })}
        />
        <ListField
          label="Needs a part tagged"
          value={part.needs}
          suggestions={[...new Set(marks)]}
          onCommit={(needs) => setFields(part, { needs })}
        />
        <ListField
          label="Cannot go with a part tagged"
          value={part.conflicts}
          suggestions={[...new Set(marks)]}
          onCommit={(conflicts) => setFields(part, { conflicts })}
        />
      </More>
      <div className="row wrap">
        {path && (
          <button className="button" onClick={() => open({ kind: 'pieces', path })}>
            <Boxes /> Give it slots of its own
          </button>
        )}
        <button
          className="button quiet danger"
          onClick={() => act(`Remove ${nameOf(part)}`, removePart(part)) && back()}
        >
          <Trash2 /> Remove this part
        </button>
      </div>
      {slot && (
        <button className="button next" onClick={back}>
          <ChevronLeft /> Back to {labelOf(slot)}
        </button>
      )}
    </PanelFrame>
  );
}
