/** Places and removes parts. */
import { Vector3, type Box3, type Matrix4 } from 'three';
import { kindsOf } from '../../../../src/catalog/parts.ts';
import type { PartJson, Slot, Transform } from '../../../../src/catalog/schema.ts';
import { alignPart, alignWheel, likelyUnit } from '../geometry/align.ts';
import { shapesOf, type Body } from '../geometry/pieces.ts';
import { rounded, slotMatrix, transformFor } from '../geometry/poses.ts';
import { ACROSS, boxOf, discAbout, middleOf, moved, sizeOf } from '../geometry/shape.ts';
import { patched, standsAlone, type Edit } from './edit.ts';

/** A slot, with the bodies of its holder and of its default part. */
export interface SlotContext {
  slot: Slot;
  holder: Body | undefined;
  original: Body | undefined;
}

/** The sizes to assume, in metres, for a slot with no default part to measure. */
const USUAL = { wheel: 0.66, vehicle: 4.5 };

export function takesWheels(slot: Slot): boolean {
  return kindsOf(slot).some((kind) => kind === 'wheel' || kind === 'tyre');
}

/** Models that are opened together each become a vehicle. One that has no slots is probably meant as a part. */
export function isStray(part: PartJson, vehicle: Pick<PartJson, 'identity'>): boolean {
  return standsAlone(part) && !part.slots?.length && part.identity !== vehicle.identity;
}

/** In the part's own space. */
export function extentOf(body: Body | undefined): Box3 | undefined {
  return body && body.drawn.size > 0 ? boxOf(shapesOf(body.drawn), body.matrix) : undefined;
}

export function topOf(body: Body | undefined): Vector3 {
  const box = extentOf(body);
  return box ? middleOf(box).setY(box.max.y) : new Vector3();
}

/**
 * Converts a matrix to a transform that pivots about the model's middle, in the unit that leaves its scale nearest to
 * 1.
 */
function aboutMiddle(body: Body, matrix: Matrix4): Transform {
  const units = likelyUnit(1, matrix.getMaxScaleOnAxis(), 8);
  const pivot = rounded(middleOf(boxOf(shapesOf(body.drawn))), 6);
  return transformFor(matrix, { pivot, ...(units !== 'm' && { units }) });
}

/** The first guess at how a model sits in a slot. */
export function alignedTo(body: Body, { slot, holder, original }: SlotContext): Transform {
  const [shapes, box, whole] = [shapesOf(body.drawn), extentOf(original), extentOf(holder)];
  if (takesWheels(slot)) {
    const face = kindsOf(slot).includes('wheel') ? box?.max.x : undefined;
    const disc =
      original &&
      box &&
      discAbout(
        shapesOf(original.drawn).map((shape) => moved(shape, original.matrix)),
        ACROSS,
      );
    return aboutMiddle(body, alignWheel(shapes, disc ? disc.radius * 2 : USUAL.wheel, face));
  }
  const inPlace = slotMatrix(slot, holder).invert();
  if (holder) inPlace.multiply(holder.matrix);
  const holderSize = whole ? Math.max(...sizeOf(whole)) : USUAL.vehicle;
  return aboutMiddle(body, alignPart(shapes, { original: box, inPlace, holderSize }));
}

/** Removes a part. Slots that had it as their default become empty and optional. */
export function removePart({ identity, guid = identity }: PartJson): Edit {
  const hadIt = (slot: Slot) => slot.default === identity || slot.default === guid;
  const without = (part: PartJson) =>
    part.slots?.some(hadIt)
      ? {
          ...part,
          slots: part.slots.map((slot) =>
            hadIt(slot) ? patched(slot, { default: undefined, required: undefined }) : slot,
          ),
        }
      : part;
  return (json) => ({ ...json, parts: json.parts.filter((part) => part.identity !== identity).map(without) });
}
