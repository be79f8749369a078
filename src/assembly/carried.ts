import { memoised } from '../catalog/parts.ts';
import { isWithin } from './paths.ts';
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

/** Returns the build that is carried at a path, at any depth. The path `''` gives the build itself. */
export function buildAt(snapshot: Snapshot, scope: string): Snapshot | undefined {
  return buildsIn(snapshot).find(([path]) => path === scope)?.[1];
}

/** Returns the scope of the build that directly carries the one at `scope`. */
export function scopeAbove(snapshot: Snapshot, scope: string): string {
  return buildsIn(snapshot).findLast(([path]) => path !== scope && isWithin(scope, path))?.[0] ?? '';
}
