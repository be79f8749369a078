/** Proposes wheel slots, and makes those that the user confirms. */
import { Matrix4, Vector3 } from 'three';
import type { PartJson, Slot } from '../../../../src/catalog/schema.ts';
import { findWheels, type Solid, type Wheel } from '../geometry/find-wheels.ts';
import { upFrom, type Body, type Piece } from '../geometry/pieces.ts';
import { mountAt, slotMatrix } from '../geometry/poses.ts';
import { moved, type Disc } from '../geometry/shape.ts';
import { cutOut, leaveOut, type Modelled } from './carve.ts';
import { visiblePieces } from './orient.ts';
import { takesWheels } from './parts.ts';
import { slotNames } from './slots.ts';
import { appendPart, appendSlots, freeIdentity, freeName, inTurn, partIn, type Edit } from './edit.ts';

export type Proposal = Wheel<Solid & { piece: Piece }>;

/** Wheels whose sizes differ by less than this share are taken for the same part. */
const SAME_SIZE = 0.02;

export function namesOf(piece: Piece): string[] {
  return upFrom(piece).flatMap(({ name }) => name ?? []);
}

/**
 * Proposes the wheels that have no slot yet. Those that have one are counted too, so that the others keep their
 * corners.
 */
export function proposeWheels(body: Body, { slots = [] }: PartJson): Proposal[] {
  const places = slots.filter(takesWheels).map((slot) => new Vector3().setFromMatrixPosition(slotMatrix(slot, body)));
  const solids = visiblePieces(slots, body).map((piece) => ({
    piece,
    names: namesOf(piece),
    shapes: piece.shapes.map((shape) => moved(shape, body.matrix)),
  }));
  return findWheels(solids).filter(
    ({ disc, solids: [tyre] }) =>
      tyre && body.drawn.has(tyre.piece) && !places.some((place) => place.distanceTo(disc.centre) < disc.radius),
  );
}

export function wheelLabel({ axle, side }: Pick<Wheel, 'axle' | 'side'>): string {
  return [axle, side, 'wheel'].filter(Boolean).join(' ');
}

/** +X is outward on both sides. A right wheel is turned round, as a real one is, so its lettering reads. */
function frameOf({ disc, side }: Proposal, axis = disc.axis): Matrix4 {
  const outward = axis.clone().multiplyScalar(side === 'right' ? -1 : 1);
  const ahead = outward
    .clone()
    .cross(new Vector3(0, 1, 0))
    .normalize();
  return new Matrix4().makeBasis(outward, ahead.clone().cross(outward), ahead).setPosition(disc.centre);
}

function isSameSize(first: Disc, second: Disc): boolean {
  const slack = first.radius * 2 * SAME_SIZE;
  return Math.abs(first.radius - second.radius) * 2 < slack && Math.abs(first.width - second.width) < slack;
}

/** Brakes stay on the vehicle, unless the wheels are straightened: they would then be left at an angle. */
export function piecesOfWheel({ solids, brakes }: Proposal, straightens: boolean): Piece[] {
  return [...solids, ...(straightens ? brakes : [])].map(({ piece }) => piece);
}

function addWheel(
  holder: Modelled,
  wheel: Proposal,
  wheels: readonly Proposal[],
  straightens: boolean,
  made: Map<Proposal, string>,
): Edit {
  const alike = wheels.filter(({ disc }) => isSameSize(disc, wheel.disc));
  const pattern = alike[0] ?? wheel;
  const name = alike.length === wheels.length ? 'Original wheel' : `Original ${pattern.axle.toLowerCase()} wheel`;
  return (json) => {
    const known = made.get(pattern);
    const identity = known ?? freeIdentity(json, name);
    made.set(pattern, identity);
    const slot: Slot = {
      name: freeName(`wheel ${wheel.corner}`, slotNames(partIn(json, holder.part.identity))),
      label: wheelLabel(wheel),
      kind: 'wheel',
      category: 'Wheels',
      ...(wheel.side && { group: `${wheel.axle} wheels` }),
      default: identity,
      required: true,
      mount: mountAt(frameOf(wheel, straightens ? new Vector3(1, 0, 0) : undefined)),
      view: [wheel.side === 'right' ? -1 : 1, 0.2, wheel.axle === 'Rear' ? -0.45 : 0.45],
    };
    const slotted = appendSlots(holder.part.identity, [slot])(json);
    if (known) return slotted;
    const fields = cutOut(holder, piecesOfWheel(pattern, straightens), frameOf(pattern));
    return appendPart({ identity, name, fits: ['wheel'], ...fields })(slotted);
  };
}

/** Wheels of one size share a default part, cut from the first of them, and the two of an axle are a pair. */
export function makeWheelSlots(holder: Modelled, wheels: readonly Proposal[], straightens: boolean): Edit {
  return (json) => {
    const made = new Map<Proposal, string>();
    return inTurn(
      leaveOut(
        holder,
        wheels.flatMap((wheel) => piecesOfWheel(wheel, straightens)),
      ),
      ...wheels.map((wheel) => addWheel(holder, wheel, wheels, straightens, made)),
    )(json);
  };
}
