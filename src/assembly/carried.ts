import { memoised } from '../catalog/parts.ts';
import type { Snapshot } from './snapshot.ts';

/** Lists a build and all the builds that it carries, each with its path from the outermost build. */
export function buildsIn(snapshot: Snapshot): [scope: string, snapshot: Snapshot][] {
  return snapshot.convoy.builds;
}

/** Returns the snapshots of the builds that a build carries directly, by slot path. */
export const carriedIn = memoised(
  (outer: Snapshot): ReadonlyMap<string, Snapshot> =>
    new Map(buildsIn(outer).filter(([scope]) => scope && outer.at(scope))),
);
