/** Writes what the customer owns into a build. */
import { isAlwaysOwned } from '../catalog/parts.ts';
import { indexBy } from '../catalog/indexes.ts';
import { isStock } from './build-fields.ts';
import { withEntries, withOwned, type Build } from './build.ts';
import { buildAt, buildsIn, scopeAbove } from './carried.ts';
import { holdingsOf, pathOf, type Holding } from './ownership.ts';
import type { Snapshot } from './snapshot.ts';

function marked({ build }: Snapshot, holdings: readonly Holding[], isOwned: boolean): Build {
  const entries = holdings.map(({ fill, isOwnedByDefault }) => {
    const isDefault = isOwned === isOwnedByDefault || (!fill.path && isAlwaysOwned(fill.part));
    return [fill.path, isDefault ? undefined : isOwned && fill.part.guid] as const;
  });
  return withOwned(build, withEntries(build.owned ?? {}, entries));
}

/** Returns the outermost build with the build at each scope replaced. */
function withBuilds(outermost: Snapshot, changed: Map<string, Build>): Build {
  const builds = buildsIn(outermost);
  // A carried build is listed after the one that carries it.
  for (const [scope] of builds.slice(1).toReversed()) {
    const inner = changed.get(scope);
    if (!inner) continue;
    const above = scopeAbove(outermost, scope);
    const outer = changed.get(above) ?? (buildAt(outermost, above) ?? outermost).build;
    const path = above ? scope.slice(above.length + 1) : scope;
    changed.set(above, { ...outer, carried: withEntries(outer.carried, [[path, isStock(inner) ? undefined : inner]]) });
  }
  return changed.get('') ?? outermost.build;
}

/** Returns a snapshot's build with the parts at some paths marked as owned, or as not owned. It holds no defaults. */
export function withMarks(snapshot: Snapshot, paths: ReadonlySet<string>, isOwned: boolean): Build {
  // What a part is by default follows from its vehicle, so the vehicles are marked first.
  const mark = (base: Snapshot, areVehicles: boolean) => {
    const wanted = holdingsOf(base).filter((each) => paths.has(pathOf(each)) && !each.fill.path === areVehicles);
    const byScope = indexBy(wanted, ({ scope }) => [scope]);
    const builds = buildsIn(base).flatMap(([scope, inner]) => {
      const holdings = byScope.get(scope);
      return holdings ? [[scope, marked(inner, holdings, isOwned)] as const] : [];
    });
    return withBuilds(base, new Map(builds));
  };
  return mark(snapshot.with(mark(snapshot, true)), false);
}
