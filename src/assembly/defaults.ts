/**
 * A build leaves out the slots that hold their defaults, so it would change if a default did. A slot whose default has
 * been changed therefore keeps its `firstDefault`, which is what a missing entry means, and builds that are made or
 * edited since then name the default that they got. The same goes for a paint channel.
 */
import type { CatalogIndex } from '../catalog/catalog.ts';
import { cached } from '../catalog/indexes.ts';
import { isIndependent, memoised } from '../catalog/parts.ts';
import { isStock, sameBuild } from './build-fields.ts';
import { DEEPEST_CARRIED, entryOf, stockBuild, withEntries, type Build } from './build.ts';
import { paintEntryOf } from './paints.ts';
import { lineage, parentPath } from './paths.ts';
import { defaultEntryOf } from './resolve.ts';
import { Snapshot } from './snapshot.ts';
import { isFilled, type SlotReport } from './tree.ts';

/** Returns a snapshot's build, with today's defaults in those of some slots that have no entry, and in all below them. */
function withDefaultsNamed(snapshot: Snapshot, fresh: readonly SlotReport[], depth: number): Build {
  const { build, index } = snapshot;
  const entries = fresh
    .filter(({ slot, path }) => slot.firstDefault !== undefined && entryOf(build.config, path) === undefined)
    .map(({ slot, path }) => [path, defaultEntryOf(slot, index)] as const);
  if (entries.length > 0) {
    // The slots below a named default belong to a part that is about to be replaced, so they wait for the next round.
    const named = new Set(entries.map(([path]) => path));
    const outermost = entries.filter(([path]) => !lineage(parentPath(path)).some((above) => named.has(above)));
    const next = snapshot.with({ ...build, config: withEntries(build.config, outermost) });
    const paths = new Set([...fresh, ...next.rebuilt.after].map(({ path }) => path));
    return withDefaultsNamed(
      next,
      [...paths].flatMap((path) => next.at(path) ?? []),
      depth,
    );
  }
  const carried = (depth < DEEPEST_CARRIED ? fresh : [])
    .filter(isFilled)
    .filter(
      ({ path, fill }) => path && isIndependent(fill.part) && entryOf(build.carried, path)?.vehicle !== fill.part.guid,
    )
    .map(({ path, fill }) => [path, newBuild(index, fill.part.guid, depth + 1)] as const)
    .filter(([, inner]) => !isStock(inner));
  return { ...build, carried: withEntries(build.carried, carried) };
}

const newBuildsIn = memoised((_index: CatalogIndex) => new Map<string, Build>());

/** Returns the build that a vehicle starts with today. */
export function newBuild(index: CatalogIndex, vehicle: string, depth = 0): Build {
  const paints = (index.find(vehicle)?.paints ?? []).map(
    (channel) => [channel.name, paintEntryOf(channel, null)] as const,
  );
  const stock = { ...stockBuild(index.source.id, vehicle), paints: withEntries({}, paints) };
  if (!index.hasChangedDefaults || !index.find(vehicle)) return stock;
  return cached(newBuildsIn(index), `${depth} ${vehicle}`, () => {
    const snapshot = new Snapshot({ index }, stock);
    return withDefaultsNamed(snapshot, snapshot.reports, depth);
  });
}

/** Gives today's defaults to the slots that an edit has reset, at `paths`, or has brought into the build. */
export function withCurrentDefaults(base: Snapshot, edited: Snapshot, paths: readonly string[]): Snapshot {
  if (!base.index.hasChangedDefaults) return edited;
  // An entry that only named the default of a part that is now gone is no choice of the user's.
  const asked = new Set(paths);
  const stale = edited.rebuilt.before
    .filter(
      ({ slot, path, source, refused }) =>
        slot.firstDefault !== undefined && !asked.has(path) && !refused && (source === 'default' || source === 'none'),
    )
    .map(({ path }) => [path, undefined] as const);
  const cleared = base.with({ ...edited.build, config: withEntries(edited.build.config, stale) });
  const fresh = [...cleared.rebuilt.after, ...paths.flatMap((path) => cleared.at(path) ?? [])];
  return base.with(withDefaultsNamed(cleared, fresh, 0));
}

/** Tells whether a build is what its vehicle starts with today. */
export function isNewBuild(index: CatalogIndex, build: Build): boolean {
  return sameBuild(build, newBuild(index, build.vehicle));
}
