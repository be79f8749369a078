/** Adds, moves, mirrors and pairs slots. */
import { Matrix4, Vector3 } from 'three';
import { kindsOf, labelOf } from '../../../../src/catalog/parts.ts';
import type { CatalogJson, PartJson, Slot, Vector } from '../../../../src/catalog/schema.ts';
import { capitalised } from '../../../../src/catalog/words.ts';
import { MIRROR } from '../../../viewer/scene/placement.ts';
import type { Body } from '../geometry/pieces.ts';
import { isFixed, mountAt, rounded, slotMatrix } from '../geometry/poses.ts';
import {
  appendSlots,
  changePart,
  changeSlots,
  freeName,
  inTurn,
  kindsIn,
  patched,
  standsAlone,
  type Edit,
} from './edit.ts';

/** A part whose slots are edited. One without a model has no body. */
export interface Holder {
  part: PartJson;
  body: Body | undefined;
}

/** Twins are each other's mirror image to within this share of their distance from the centre line. */
const TWIN_SLACK = 0.05;
const SIDE = /\b(left|right)\b/i;

function placeOf(matrix: Matrix4): Vector3 {
  return new Vector3().setFromMatrixPosition(matrix);
}

export function slotNames({ slots = [] }: PartJson): string[] {
  return slots.map(({ name }) => name);
}

/**
 * Makes a slot with a new kind. If another part of the holder's kind has a slot of that name, its kind is reused, so
 * that all rims take the same tyres.
 */
export function newSlot(json: CatalogJson, holder: PartJson, label: string, place: Vector3): Slot & { kind: string } {
  const name = freeName(label, slotNames(holder));
  const isSibling = (part: PartJson) => !standsAlone(part) && part.fits.some((kind) => holder.fits.includes(kind));
  const alike = json.parts
    .filter(isSibling)
    .flatMap(({ slots = [] }) => slots)
    .find((slot) => slot.name === name);
  const kind = (alike && kindsOf(alike)[0]) ?? freeName(label, ['main', ...kindsIn(json)]);
  const slot = { name, label, kind, mount: mountAt(new Matrix4().setPosition(place)) };
  const { x, z } = place.clone().setY(0).normalize();
  // Only a vehicle's slots get a camera view. A part's slots inherit the view of the slot that holds the part.
  return standsAlone(holder) ? { ...slot, view: rounded([x + (x < -0.05 ? -0.6 : 0.6), 0.45, z], 2) } : slot;
}

/** The slots that change together with one, itself included. */
export function pairOf({ slots = [] }: PartJson, slot: Slot): Slot[] {
  return slot.group ? slots.filter(({ group }) => group === slot.group) : [slot];
}

/** Finds the paired slot that is mirrored across the centre line. */
export function twinOf({ part, body }: Holder, slot: Slot): Slot | undefined {
  const across = placeOf(slotMatrix(slot, body)).applyMatrix4(MIRROR);
  const isAcross = (other: Slot) =>
    placeOf(slotMatrix(other, body)).distanceTo(across) <= Math.abs(across.x) * TWIN_SLACK + 0.001;
  return pairOf(part, slot).find((other) => other.name !== slot.name && isFixed(other.mount) && isAcross(other));
}

/** Gives the new matrices of a slot and its twin when the slot moves to `to`, in its holder's space. */
export function movesOf(holder: Holder, slot: Slot, to: Matrix4): Map<Slot, Matrix4> {
  const moves = new Map([[slot, to]]);
  const twin = twinOf(holder, slot);
  if (!twin) return moves;
  const step = MIRROR.clone().multiply(to).multiply(slotMatrix(slot, holder.body).invert()).multiply(MIRROR);
  return moves.set(twin, step.multiply(slotMatrix(twin, holder.body)));
}

export function moveSlot(holder: Holder, slot: Slot, to: Matrix4): Edit {
  return inTurn(
    ...[...movesOf(holder, slot, to)].map(([{ name }, matrix]) =>
      changeSlots(holder.part.identity, [name], ({ mount }) => ({ mount: mountAt(matrix, mount, holder.body) })),
    ),
  );
}

function sideless(slot: Slot): string {
  const words = labelOf(slot)
    .replace(SIDE, '')
    .replaceAll(/\s+/g, ' ')
    .replace(/[\s,(]*\)?$/, '')
    .trim();
  return capitalised(words) || labelOf(slot);
}

/** Makes an unused group name, since two pairs with the same name would merge. */
function freeGroup({ slots = [] }: PartJson, slot: Slot): string {
  const taken = new Set(slots.map(({ group }) => group));
  let group = sideless(slot);
  for (let count = 2; taken.has(group); count++) group = `${sideless(slot)} ${count}`;
  return group;
}

/** Adds a slot's mirror image across the centre line, paired with it. */
export function mirrorSlot({ part, body }: Holder, slot: Slot): Edit {
  const matrix = slotMatrix(slot, body);
  const [own, other] = placeOf(matrix).x > 0 ? ['left', 'right'] : ['right', 'left'];
  const group = slot.group ?? freeGroup(part, slot);
  const label = `${sideless(slot)}, ${other}`;
  const twin = patched(slot, {
    name: freeName(label, slotNames(part)),
    label,
    group,
    mount: mountAt(matrix.premultiply(MIRROR)),
    view: slot.view && ([-slot.view[0], slot.view[1], slot.view[2]] satisfies Vector),
  });
  return inTurn(
    changeSlots(part.identity, [slot.name], () => ({ group, label: `${sideless(slot)}, ${own}` })),
    appendSlots(part.identity, [twin]),
  );
}

/** A pair holds the same part on both sides, so the partner takes the slot's kinds and default. */
export function pairSlots(holder: PartJson, slot: Slot, partner: Slot): Edit {
  const { kind, tags, deny, required, group = freeGroup(holder, slot) } = slot;
  const shared = { kind, tags, deny, required, group, default: slot.default };
  return changeSlots(holder.identity, [slot.name, partner.name], () => shared);
}

/** Takes a slot out of its pair. If only one other slot remains, that is unpaired too. */
export function unpairSlot(holder: PartJson, slot: Slot): Edit {
  const members = pairOf(holder, slot);
  const leaving = members.length > 2 ? [slot] : members;
  return changeSlots(
    holder.identity,
    leaving.map(({ name }) => name),
    () => ({ group: undefined }),
  );
}

export function dropSlot(holder: PartJson, slot: Slot): Edit {
  return inTurn(
    unpairSlot(holder, slot),
    changePart(holder.identity, ({ slots = [] }) => ({ slots: slots.filter(({ name }) => name !== slot.name) })),
  );
}
