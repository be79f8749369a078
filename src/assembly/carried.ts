import { sameBuild } from './build-fields.ts';
import { entryOf, stockBuild, type Build } from './build.ts';
import { childPath } from './paths.ts';
import type { Snapshot } from './snapshot.ts';
import { isFilled, type BuiltPart } from './tree.ts';
import { isIndependent, memoised } from '../catalog/parts.ts';
import type { Part } from '../catalog/schema.ts';

/** The build of the independent part in a slot: the one stored for it, or else its stock build. */
export function carriedBuild(outer: Build, { path, part }: BuiltPart): Build {
  const stored = entryOf(outer.carried, path);
  return stored?.vehicle === part.guid ? stored : stockBuild(outer.catalog, part.guid);
}

/** The last snapshot of each carried part, which the next one shares its unchanged slots with. */
const latest = new WeakMap<Part, Snapshot>();

/** By slot path, the builds that a build carries, resolved. */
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

/** A vehicle may carry a car, whose driver may hold a camera. Past that, a catalog is going round in a circle. */
export const DEEPEST_CARRIED = 3;

/** The build and all that it carries, each with its path from the outermost. */
export function buildsIn(snapshot: Snapshot, scope = '', depth = 0): [scope: string, snapshot: Snapshot][] {
  const inner = depth < DEEPEST_CARRIED ? [...carriedIn(snapshot)] : [];
  return [[scope, snapshot], ...inner.flatMap(([path, build]) => buildsIn(build, childPath(scope, path), depth + 1))];
}

/** The price of a build with all that it carries. */
export function totalPrice(snapshot: Snapshot): number {
  return buildsIn(snapshot).reduce((sum, [, { price }]) => sum + price, 0);
}
