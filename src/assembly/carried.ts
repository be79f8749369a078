import { sameBuild } from './build-fields.ts';
import { entryOf, stockBuild, type Build } from './build.ts';
import { childPath } from './paths.ts';
import type { Snapshot } from './snapshot.ts';
import { isFilled, type BuiltPart } from './tree.ts';
import { isIndependent, memoised } from '../catalog/parts.ts';
import type { Part } from '../catalog/schema.ts';

/** Returns the stored build of the independent part in a slot, or its stock build if none is stored. */
export function carriedBuild(outer: Build, { path, part }: BuiltPart): Build {
  const stored = entryOf(outer.carried, path);
  return stored?.vehicle === part.guid ? stored : stockBuild(outer.catalog, part.guid);
}

/** Caches the last snapshot of each carried part, so that the next one can reuse its unchanged slots. */
const latest = new WeakMap<Part, Snapshot>();

/** Returns the snapshots of the builds that a build carries, by slot path. */
export const carriedIn = memoised((outer: Snapshot): ReadonlyMap<string, Snapshot> => {
  const carriers = outer.reports.filter(isFilled).filter(({ path, fill }) => path && isIndependent(fill.part));
  return new Map(
    carriers.map(({ path, fill }) => {
      const [build, known] = [carriedBuild(outer.build, fill), latest.get(fill.part)];
      const last = known?.index === outer.index ? known : undefined;
      const snapshot = last && sameBuild(last.build, build) ? last : (last ?? outer).with(build);
      latest.set(fill.part, snapshot);
      return [path, snapshot];
    }),
  );
});

/** A vehicle may carry a car, whose driver may hold a camera. Deeper nesting is treated as a cycle in the catalog. */
export const DEEPEST_CARRIED = 3;

/** Lists a build and all the builds that it carries, each with its path from the outermost build. */
export function buildsIn(snapshot: Snapshot, scope = '', depth = 0): [scope: string, snapshot: Snapshot][] {
  const inner = depth < DEEPEST_CARRIED ? [...carriedIn(snapshot)] : [];
  return [[scope, snapshot], ...inner.flatMap(([path, build]) => buildsIn(build, childPath(scope, path), depth + 1))];
}

/** Returns the price of a build plus the prices of the builds that it carries. */
export function totalPrice(snapshot: Snapshot): number {
  return buildsIn(snapshot).reduce((sum, [, { price }]) => sum + price, 0);
}
