import { cached } from '../catalog/indexes.ts';
import { CARRIED_MARK, memoised } from '../catalog/parts.ts';
import { DEEPEST_CARRIED, entryOf, sameVehicle, stockBuild, type Build } from './build.ts';
import { childPath } from './paths.ts';
import { spentOn, TREE_LIMITS } from './resolve.ts';
import type { BuiltPart, Cut, FilledReport } from './tree.ts';

/** A carried build costs about as much memory as this many slots, besides its own. */
const CARRIED_SLOTS = 25;

/** A carried part keeps one stock build, so that its snapshot is reused. */
const stocks = new WeakMap<BuiltPart, Build>();
/** A carried part that is resized keeps its build. */
const resizedBuildsOf = memoised((_stored: Build) => new Map<string, Build>());

/** Returns the stored build of the independent part in a slot, or its stock build if none is stored. */
export function carriedBuild(outer: Build, fill: BuiltPart): Build {
  const stored = entryOf(outer.carried, fill.path);
  const vehicle = fill.part.guid;
  if (stored?.vehicle === vehicle) return stored;
  if (stored && sameVehicle(stored, { vehicle }))
    return cached(resizedBuildsOf(stored), vehicle, () => ({ ...stored, vehicle }));
  const stock = stocks.get(fill) ?? stockBuild(outer.catalog, vehicle);
  stocks.set(fill, stock);
  return stock;
}

/** What is needed to find the builds that a build carries. A `Snapshot` satisfies it. */
interface Carrier<Carried> {
  readonly root: FilledReport;
  holdersOf(mark: string): readonly FilledReport[];
  carriedBy(fill: BuiltPart): Carried;
}

function carriersIn(snapshot: Carrier<unknown>): FilledReport[] {
  return snapshot.holdersOf(CARRIED_MARK).filter(({ path }) => path);
}

/** A build and all that it carries. Each path starts at the outermost build. */
export interface Convoy<Resolved> {
  builds: [scope: string, snapshot: Resolved][];
  /** The first carried part whose build each limit leaves out. */
  cuts: Map<Cut, { path: string; name: string }>;
}

/** The carried builds share one set of `TREE_LIMITS`, so carrying cannot multiply the work without bound. */
export function convoyOf<Resolved extends Carrier<Resolved>>(outermost: Resolved): Convoy<Resolved> {
  const convoy: Convoy<Resolved> = { builds: [['', outermost]], cuts: new Map() };
  const spent = { slots: 0, entries: 0, checks: 0 };
  const isFull = () => (['slots', 'entries', 'checks'] as const).some((limit) => spent[limit] > TREE_LIMITS[limit]);
  const visit = (outer: Resolved, scope: string, depth: number) => {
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
}
