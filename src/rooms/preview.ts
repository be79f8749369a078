import { mergeBuilds } from '../assembly/build-fields.ts';
import { sameVehicle } from '../assembly/build.ts';
import { buildAt, buildsIn } from '../assembly/carried.ts';
import { changesBetween } from '../assembly/changes.ts';
import type { Attempt, Refusal } from '../assembly/errors.ts';
import { LIVERY_LIMITS, liverySchema } from '../assembly/livery.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { Trial } from '../assembly/trial.ts';
import { RoomError } from './errors.ts';

export interface Preview {
  /** The current build with the suggestion applied. */
  snapshot: Snapshot;
  /** The reasons why the suggestion cannot be accepted, if any. */
  refusals: readonly Refusal[];
}

/** A change of vehicle is never refused, because it is loaded like any other build. */
function refusalsOf(before: Snapshot | undefined, { build }: Snapshot): Refusal[] {
  if (before?.build.vehicle !== build.vehicle) return [];
  return new Trial(before, changesBetween(before.build.config, build.config), true).refusals;
}

/** Applies a suggestion to the current build, which may have changed since the suggestion was made. */
export function previewOf({ base, build }: Attempt, now: Snapshot): Preview {
  const isForAnother = !sameVehicle(build, now.build) && sameVehicle(build, base);
  if (isForAnother || !now.index.find(build.vehicle)) {
    throw new RoomError('outdated', `This suggestion is for another vehicle than the ${now.vehicle.name}. Decline it.`);
  }
  const snapshot = now.with(mergeBuilds(base, build, now.build));
  // Each of two liveries may be within the limits, and their merge over them.
  if (buildsIn(snapshot).some(([, inner]) => liverySchema.safeParse(inner.build.livery).error)) {
    const { layers, pictures } = LIVERY_LIMITS;
    throw new RoomError(
      'outdated',
      `With this suggestion, the livery would have over ${layers} layers or ${pictures} pictures. Decline it.`,
    );
  }
  return { snapshot, refusals: buildsIn(snapshot).flatMap(([scope, inner]) => refusalsOf(buildAt(now, scope), inner)) };
}
