/** Changes a vehicle's units, axes and size. Its slots and their parts are transformed with it. */
import { Vector3, type Matrix4 } from 'three';
import type { Axis, CatalogJson, PartJson, Slot, Transform } from '../../../../src/catalog/schema.ts';
import { AXES } from '../../../../src/catalog/model-schema.ts';
import { baseMatrix } from '../../../viewer/scene/model-space.ts';
import { grounded, scaling } from '../geometry/align.ts';
import { isFixed, mountAt, poseMatrix, poseOf, rounded, slotMatrix, transformFor } from '../geometry/poses.ts';
import type { Body, Piece } from '../geometry/pieces.ts';
import { boxOf, type Triangles } from '../geometry/shape.ts';
import { isFor, isNamedBy, patched, standsAlone, unlessEmpty, type Edit } from './edit.ts';

export function withPose(transform: Transform | undefined, matrix: Matrix4): Transform | undefined {
  const { position, rotation, scale } = poseOf(matrix);
  return unlessEmpty(patched(transform ?? {}, { position, rotation, scale }));
}

export function forwardOf(transform: Transform): Axis {
  const forward = new Vector3(0, 0, 1).transformDirection(
    baseMatrix({ up: transform.up, forward: transform.forward }).invert(),
  );
  return axisAlong(forward);
}

function directionOf(axis: Axis): Vector3 {
  return new Vector3(0, 1, 0).transformDirection(baseMatrix({ up: axis }).invert());
}

function axisAlong(direction: Vector3): Axis {
  return AXES.find((axis) => directionOf(axis).dot(direction) > 0.5) ?? '+z';
}

export function turnedAbout(up: Axis, forward: Axis): Axis {
  return axisAlong(directionOf(up).cross(directionOf(forward)));
}

/** Lists the pieces that the vehicle draws, and those that were cut out into its slots. A hidden floor does not count. */
export function visiblePieces(slots: readonly Slot[], body: Body): Piece[] {
  const places = slots.map((slot) => new Vector3().setFromMatrixPosition(slotMatrix(slot, body)));
  const isInSlot = ({ shapes }: Piece) => {
    const box = boxOf(shapes, body.matrix);
    return places.some((place) => box.containsPoint(place));
  };
  return body.pieces.filter((piece) => body.drawn.has(piece) || isInSlot(piece));
}

function reachedFrom(vehicles: readonly PartJson[], { parts }: CatalogJson): Set<PartJson> {
  const reached = new Set(vehicles);
  for (const { slots = [] } of reached) {
    for (const part of parts) if (!standsAlone(part) && slots.some((slot) => isFor(part, slot))) reached.add(part);
  }
  return reached;
}

/** Transforms a slot's mount. A mount on a node already follows the model, so only its offset is scaled. */
function carried(slot: Slot, step: Matrix4): Slot {
  const { mount = {} } = slot;
  if (!isFixed(mount)) return slot;
  const factor = step.getMaxScaleOnAxis();
  if (mount.node !== undefined) {
    const position =
      mount.position &&
      rounded(
        mount.position.map((length) => Number(length) * factor),
        4,
      );
    return { ...slot, mount: patched(mount, { position }) };
  }
  const matrix = step
    .clone()
    .multiply(slotMatrix(slot, undefined))
    .multiply(scaling(1 / factor));
  return { ...slot, mount: mountAt(matrix) };
}

/**
 * Tells whether all default parts come from the vehicle's own model. If not, its body must not be lowered to the
 * ground.
 */
export function isWhole({ model, slots = [] }: PartJson, { parts }: CatalogJson): boolean {
  return slots.every((slot) =>
    parts.every((part) => !isNamedBy(part, slot.default) || (part.model ?? model) === model),
  );
}

/**
 * Applies `change`, and stands `shapes` on the ground. Without shapes, the vehicle rotates and scales about the ground
 * point under it.
 */
export function orient(vehicle: PartJson, shapes: readonly Triangles[], change: Transform): Edit {
  const wanted = patched(vehicle.transform ?? {}, { ...change, position: undefined });
  const turn = baseMatrix(wanted).multiply(baseMatrix({ ...vehicle.transform, position: undefined }).invert());
  const placed =
    shapes.length > 0 ? grounded(shapes, baseMatrix(wanted)) : turn.multiply(baseMatrix(vehicle.transform));
  const transform = transformFor(placed, wanted);
  const step = baseMatrix(transform).multiply(baseMatrix(vehicle.transform).invert());
  const growth = scaling(step.getMaxScaleOnAxis());
  const { units, up, forward, scale, rotation } = transform;

  const follower = (part: PartJson): Transform | undefined =>
    part.model === vehicle.model && part.nodes?.origin !== undefined
      ? unlessEmpty(patched(part.transform ?? {}, { units, up, forward, scale, rotation }))
      : withPose(part.transform, growth.clone().multiply(poseMatrix(part.transform)));

  return (json) => {
    const own = reachedFrom([vehicle], json);
    // A part that also fits another vehicle keeps its size, or that vehicle would change.
    const shared = reachedFrom(
      json.parts.filter((part) => part !== vehicle && standsAlone(part)),
      json,
    );
    const parts = json.parts.map((part) => {
      if (!own.has(part) || (shared.has(part) && part.model !== vehicle.model)) return part;
      return patched(part, {
        transform: part === vehicle ? unlessEmpty(transform) : follower(part),
        slots: part.slots?.map((slot) => carried(slot, part === vehicle ? step : growth)),
      });
    });
    return { ...json, parts };
  };
}
