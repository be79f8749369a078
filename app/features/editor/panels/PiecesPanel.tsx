import { Crosshair, Eye, EyeOff, Scissors } from 'lucide-react';
import { useMemo, useState, type FormEvent } from 'react';
import type { Vector3 } from 'three';
import { childPath } from '../../../../src/assembly/paths.ts';
import { labelOf } from '../../../../src/catalog/parts.ts';
import type { PartJson } from '../../../../src/catalog/schema.ts';
import { PanelFrame } from '../../../ui/PanelFrame.tsx';
import { Select, toggled } from '../controls/Choices.tsx';
import { StatusText, Section, StepFrame } from '../controls/Frame.tsx';
import { drawPieces, leaveOut, makeSlot, type Modelled } from '../edits/carve.ts';
import { looseCuts } from '../edits/cuts.ts';
import { appendSlots, nameOf } from '../edits/edit.ts';
import { topOf } from '../edits/parts.ts';
import { newSlot } from '../edits/slots.ts';
import { inWords, shapesOf, titleOf, type Body, type Piece } from '../geometry/pieces.ts';
import { useHighlight } from '../scene/highlight.ts';
import { usePicker } from '../scene/pointer.ts';
import { addPieces } from '../state/add-parts.ts';
import { useBody, useEditor } from '../state/editor.ts';
import { separateModel } from '../state/separate-model.ts';
import { piecesSelectedBy, PieceList } from './PieceList.tsx';

const SUMMARY = 'Click a piece of the model to make it swappable. Shift-click adds another.';

/** Scrolls the form into view after a click on the model, but not while the user is working in the list. */
function reveal(form: HTMLElement | null): void {
  if (!form?.parentElement?.matches(':focus-within')) form?.scrollIntoView({ block: 'nearest' });
}

function Chosen({
  holder,
  path,
  pieces,
  onDone,
}: {
  holder: Modelled;
  path: string;
  pieces: Piece[];
  onDone: () => void;
}) {
  const editor = useEditor();
  const { act, open, currentJson } = editor;
  const { part, body } = holder;
  const [typed, setTyped] = useState<string>();
  const [first] = pieces;
  if (!first) return null;
  const named = pieces.find(({ name }) => name)?.name ?? first.parent?.name;
  const label = typed ?? inWords(named ?? 'New slot');
  const what = pieces.length > 1 ? `${pieces.length} pieces` : titleOf(first);
  const isDrawn = pieces.some((piece) => body.drawn.has(piece));
  const make = (event: FormEvent) => {
    event.preventDefault();
    const { slot, edit } = makeSlot(currentJson(), holder, pieces, label.trim() || 'New slot');
    if (act(`Make the slot ${slot.label}`, edit)) open({ kind: 'slot', path: childPath(path, slot.name) });
  };
  const hideOrShow = () => {
    if (isDrawn) act(`Hide ${what}`, leaveOut(holder, pieces));
    else act(`Show ${what}`, drawPieces(holder, [...body.drawn, ...pieces]));
    onDone();
  };
  return (
    <form ref={reveal} className="chosen stack" aria-label="Chosen pieces" onSubmit={make}>
      <div className="row">
        <b className="grow clipped">{what}</b>
        <button type="button" className="link" onClick={onDone}>
          Clear
        </button>
      </div>
      <div className="row">
        <input
          className="field"
          aria-label="Name of the new slot"
          value={label}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button className="button primary">Make it a slot</button>
      </div>
      {part.slots && part.slots.length > 0 && (
        <Select
          label="Or make it one more part for"
          options={[['', 'Choose a slot…'], ...part.slots.map((slot) => [slot.name, labelOf(slot)] as const)]}
          value=""
          onChange={(name) => void addPieces(editor, holder, pieces, label, childPath(path, name))}
        />
      )}
      <div className="row wrap">
        {' '}
        <button type="button" className="button small" onClick={hideOrShow}>
          {isDrawn ? <EyeOff /> : <Eye />} {isDrawn ? 'Hide' : 'Show again'}
        </button>
        <button
          type="button"
          className="button small"
          onClick={() => void separateModel(editor, part.model ?? '', `Separate ${what}`, () => looseCuts(pieces))}
        >
          <Scissors /> Split it up
        </button>
      </div>
    </form>
  );
}

function Pieces({
  part,
  body,
  path,
  clicked,
}: {
  part: PartJson;
  body: Body | undefined;
  path: string;
  clicked?: number;
}) {
  const { act, open, currentJson } = useEditor();
  const meant = (node: number | undefined) => {
    const piece = body?.pieces.find(({ index }) => index === node);
    return piece && body ? [...piecesSelectedBy(piece, body)] : [];
  };
  const [chosen, setChosen] = useState(() => meant(clicked));
  const [pointed, setPointed] = useState<Piece>();
  const [isPlacing, setPlacing] = useState(false);
  const tinted = useMemo(
    () => shapesOf(new Set([...chosen, ...(pointed && body ? piecesSelectedBy(pointed, body) : [])])),
    [chosen, pointed, body],
  );
  useHighlight(path, tinted, body?.matrix);

  const addEmpty = (place: Vector3) => {
    const slot = newSlot(currentJson(), part, 'New slot', place);
    if (act('Add an empty slot', appendSlots(part.identity, [slot])))
      open({ kind: 'slot', path: childPath(path, slot.name) });
  };
  usePicker((hit) => {
    if (hit.path !== path) return false;
    const pieces = meant(hit.node);
    if (isPlacing) addEmpty(hit.point);
    else setChosen(hit.adds ? toggled(chosen, pieces, !pieces.every((piece) => chosen.includes(piece))) : pieces);
    return true;
  });

  return (
    <>
      {body && (
        <Section title="Pieces of the model">
          <PieceList body={body} chosen={chosen} onChoose={setChosen} onPoint={setPointed} />
        </Section>
      )}
      {body && (
        <Chosen
          key={chosen[0]?.index}
          holder={{ part, body }}
          path={path}
          pieces={chosen}
          onDone={() => setChosen([])}
        />
      )}
      <Section title="Empty slot">
        {isPlacing ? (
          <div className="chosen stack" role="status">
            <b>Click the model where the slot goes.</b>
            <div className="row">
              <button className="button small" autoFocus onClick={() => addEmpty(topOf(body))}>
                Put it on top
              </button>
              <button className="button quiet small" onClick={() => setPlacing(false)}>
                Cancel
              </button>
            </div>
          </div>
        ) : (
          <button className="button" onClick={() => setPlacing(true)}>
            <Crosshair /> Add an empty slot, as for a roof rack
          </button>
        )}
      </Section>
    </>
  );
}

/** The panel for the model of the part at `path`. `clicked` is the node whose click opened it. */
export function PiecesPanel({ part, path, clicked }: { part: PartJson; path: string; clicked: number | undefined }) {
  const { body, whyNoBody } = useBody(part);
  const contents = (
    <>
      {!body && <StatusText>{whyNoBody}</StatusText>}
      <Pieces key={String(Boolean(body))} part={part} body={body} path={path} clicked={clicked} />
    </>
  );
  return path ? (
    <PanelFrame trail={[nameOf(part)]} title="Slots of this part" summary={SUMMARY}>
      {contents}
    </PanelFrame>
  ) : (
    <StepFrame step="pieces" summary={SUMMARY}>
      {contents}
    </StepFrame>
  );
}
