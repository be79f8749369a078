import { CARRIED_MARK, memoised } from '../catalog/parts.ts';
import { entryOf, stockBuild, type Build } from './build.ts';
import { childPath } from './paths.ts';
import { spentOn, TREE_LIMITS } from './resolve.ts';
import type { Snapshot } from './snapshot.ts';
import type { BuiltPart, Cut, FilledReport } from './tree.ts';

/** A vehicle may carry a car, whose driver may hold a camera. Deeper nesting is treated as a cycle in the catalog. */
export const DEEPEST_CARRIED = 3;

/** A carried build costs about as much memory as this many slots, besides its own. */
const CARRIED_SLOTS = 25;

/** Returns the stored build of the independent part in a slot, or its stock build if none is stored. */
export function carriedBuild(outer: Build, { path, part }: BuiltPart): Build {
  const stored = entryOf(outer.carried, path);
  return stored?.vehicle === part.guid ? stored : stockBuild(outer.catalog, part.guid);
}

function carriersIn(snapshot: Snapshot): FilledReport[] {
  return snapshot.holdersOf(CARRIED_MARK).filter(({ path }) => path);
}

/** A build and all that it carries. Each path starts at the outermost build. */
interface Convoy {
  builds: [scope: string, snapshot: Snapshot][];
  /** The first carried part whose build each limit leaves out. */
  cuts: Map<Cut, { path: string; name: string }>;
}

/** The carried builds share one set of `TREE_LIMITS`, so carrying cannot multiply the work without bound. */
export const convoyOf = memoised((outermost: Snapshot): Convoy => {
  const convoy: Convoy = { builds: [['', outermost]], cuts: new Map() };
  const spent = { slots: 0, entries: 0, checks: 0 };
  const isFull = () => (['slots', 'entries', 'checks'] as const).some((limit) => spent[limit] > TREE_LIMITS[limit]);
  const visit = (outer: Snapshot, scope: string, depth: number) => {
    for (const { path, fill } of carriersIn(outer)) {
      const cut = depth >= DEEPEST_CARRIED ? 'cycle' : isFull() ? 'too-large' : undefined;
      const inner = childPath(scope, path);
      if (cut) {
        if (!convoy.cuts.has(cut)) convoy.cuts.set(cut, { path: inner, name: fill.part.name });
        return;
      }
      const snapshot = outer.carriedBy(fill);
      const { slots, entries, checks } = spentOn(snapshot.root);
      spent.slots += slots + CARRIED_SLOTS;
      spent.entries += entries;
      spent.checks += checks;
      convoy.builds.push([inner, snapshot]);
      visit(snapshot, inner, depth + 1);
    }
  };
  visit(outermost, '', 0);
  return convoy;
});

/** Lists a build and all the builds that it carries, each with its path from the outermost build. */
export function buildsIn(snapshot: Snapshot): [scope: string, snapshot: Snapshot][] {
  return convoyOf(snapshot).builds;
}

/** Returns the snapshots of the builds that a build carries directly, by slot path. */
export const carriedIn = memoised(
  (outer: Snapshot): ReadonlyMap<string, Snapshot> =>
    new Map(buildsIn(outer).filter(([scope]) => scope && outer.at(scope))),
);
