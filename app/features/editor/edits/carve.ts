/** Cuts pieces of a model out as a part, and puts them back. The file stays whole: parts only list its nodes. */
import type { Box3, Matrix4 } from 'three';
import type { CatalogJson, PartJson, Slot } from '../../../../src/catalog/schema.ts';
import { nodesFor, shapesOf, type Body, type Piece } from '../geometry/pieces.ts';
import { rounded, slotMatrix, transformFor } from '../geometry/poses.ts';
import { boxOf, middleOf, sizeOf } from '../geometry/shape.ts';
import { removePart } from './parts.ts';
import { dropSlot, newSlot, type Holder } from './slots.ts';
import {
  appendPart,
  appendSlots,
  changePart,
  freeIdentity,
  inTurn,
  isFor,
  patched,
  unlessEmpty,
  type Edit,
} from './edit.ts';

export type Modelled = Holder & { body: Body };

export function drawPieces({ part, body }: Modelled, drawn: Iterable<Piece>): Edit {
  return changePart(part.identity, ({ nodes }) => ({
    nodes: unlessEmpty(patched({ ...nodesFor(body.pieces, new Set(drawn)), origin: nodes?.origin }, {})),
  }));
}

export function leaveOut(holder: Modelled, pieces: Iterable<Piece>): Edit {
  const gone = new Set(pieces);
  return drawPieces(
    holder,
    [...holder.body.drawn].filter((piece) => !gone.has(piece)),
  );
}

/**
 * Gives the fields of a part that draws `pieces` at their original position, when it is in a slot with the matrix
 * `slot`.
 */
export function cutOut({ part, body }: Modelled, pieces: readonly Piece[], slot: Matrix4): Partial<PartJson> {
  const pivot = rounded(middleOf(boxOf(shapesOf(pieces))), 6);
  return {
    model: part.model,
    nodes: nodesFor(body.pieces, new Set(pieces)),
    transform: transformFor(slot.clone().invert().multiply(body.matrix), { ...part.transform, pivot }),
  };
}

/** Makes a slot in the middle of some pieces, with those as its default part. */
export function makeSlot(json: CatalogJson, holder: Modelled, pieces: readonly Piece[], label: string) {
  const { part, body } = holder;
  const name = `Original ${label.charAt(0).toLowerCase()}${label.slice(1)}`;
  const identity = freeIdentity(json, name);
  const slot = { ...newSlot(json, part, label, middleOf(boxOf(shapesOf(pieces), body.matrix))), default: identity };
  const edit = inTurn(
    leaveOut(holder, pieces),
    appendSlots(part.identity, [slot]),
    appendPart({ identity, name, fits: [slot.kind], ...cutOut(holder, pieces, slotMatrix(slot, body)) }),
  );
  return { slot, edit };
}

/**
 * Removes a slot. If its default part was cut from the holder's model, the holder draws those pieces again. The default
 * part is removed with the last slot that takes it.
 */
export function removeSlot({ part, body }: Holder, slot: Slot, original: Holder | undefined): Edit {
  if (!body || !original?.body || original.part.model !== part.model) return dropSlot(part, slot);
  const place: Box3 = boxOf(shapesOf(original.body.drawn), slotMatrix(slot, body).multiply(original.body.matrix));
  place.expandByScalar(sizeOf(place).length() * 0.05);
  const out = body.pieces.filter((piece) => piece.shapes.length > 0 && !body.drawn.has(piece));
  const inPlace = out.filter(({ shapes }) => place.containsBox(boxOf(shapes, body.matrix)));
  const indexes = new Set([...original.body.drawn].map(({ index }) => index));
  const isShared = part.slots?.some((other) => other !== slot && other.default === slot.default);
  const own = (isShared ? inPlace : out).filter(({ index }) => indexes.has(index));
  // The default of a right wheel was cut from the left one, so only its place tells which pieces were there.
  const back = own.length > 0 ? own : inPlace;
  return inTurn(dropSlot(part, slot), drawPieces({ part, body }, [...body.drawn, ...back]), (json) => {
    const isWanted = json.parts.some(({ slots }) => slots?.some((other) => isFor(original.part, other)));
    return isWanted ? json : removePart(original.part)(json);
  });
}
