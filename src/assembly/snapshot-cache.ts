import type { Catalog } from '../catalog/catalog.ts';
import { isStock, sameBuild } from './build-fields.ts';
import { DEEPEST_CARRIED, withEntries, type Build } from './build.ts';
import { carriedBuild } from './convoy.ts';
import { AssemblyError } from './errors.ts';
import type { Derived } from '../figures/figures.ts';
import { Snapshot } from './snapshot.ts';
import type { ChangeOrigin, History } from './store.ts';
import type { BuiltPart, HandleMaker } from './tree.ts';

/** What an assembly shares with all of its handles. */
interface SharedContext {
  catalog: Catalog;
  history: History;
  derived: Derived;
  /** Makes the handle for a built part. */
  handleOn: (cache: SnapshotCache, built: BuiltPart) => ReturnType<HandleMaker>;
}

/** Caches the snapshot of one build: the store's own build, or one that it carries. */
export class SnapshotCache {
  readonly shared: SharedContext;
  readonly #carrier: { cache: SnapshotCache; built: BuiltPart } | undefined;
  readonly #carried = new Map<string, SnapshotCache>();
  #snapshot: Snapshot | undefined;
  #outer: Build | undefined;
  /** The snapshot from the last edit's trial, kept so that the edit is not resolved twice. */
  #tried: Snapshot | undefined;

  constructor(shared: SharedContext, carrier?: { cache: SnapshotCache; built: BuiltPart }) {
    this.shared = shared;
    this.#carrier = carrier;
  }

  /** The current snapshot. It is resolved again if the store's build or the catalog has changed. */
  get snapshot(): Snapshot {
    const { catalog, derived, handleOn, history } = this.shared;
    const outer = this.#carrier?.cache.snapshot.build ?? history.store.getState().build;
    if (this.#snapshot?.index === catalog.index && this.#outer === outer) return this.#snapshot;

    const build = this.#carrier ? carriedBuild(outer, this.#carrier.built) : outer;
    if (this.#snapshot?.index !== catalog.index || this.#snapshot.build !== build) {
      const context = { index: catalog.index, derived, makeHandle: (built: BuiltPart) => handleOn(this, built) };
      const tried = this.#tried?.build === build && this.#tried.index === catalog.index ? this.#tried : undefined;
      this.#snapshot = tried ?? new Snapshot(context, build, this.#snapshot);
      this.#tried = undefined;
    }
    this.#outer = outer;
    return this.#snapshot;
  }

  /** How many builds carry this one. */
  get depth(): number {
    return this.#carrier ? this.#carrier.cache.depth + 1 : 0;
  }

  /** Throws if the part, or the part that carries its build, is no longer fitted. */
  assertBuilt(built?: BuiltPart): void {
    this.#carrier?.cache.assertBuilt(this.#carrier.built);
    if (!built || this.snapshot.at(built.path)?.guid === built.part.guid) return;
    throw new AssemblyError('not-built', `'${built.part.identity}' no longer fills slot '${built.path}'.`);
  }

  /** Returns the cache for an independent part's build. */
  cacheOf(built: BuiltPart): SnapshotCache {
    const key = JSON.stringify([built.path, built.part.guid]);
    const cache = this.#carried.get(key) ?? new SnapshotCache(this.shared, { cache: this, built });
    this.#carried.set(key, cache);
    return cache;
  }

  /** Writes the build of a snapshot that was derived from the current one, and reuses that snapshot. */
  adopt(tried: Snapshot, step: string): void {
    this.#tried = tried;
    this.write(tried.build, step);
  }

  write(build: Build, step: string, origin: ChangeOrigin = 'edit'): void {
    if (!this.#carrier) return this.shared.history.write(build, step, origin);
    if (sameBuild(this.snapshot.build, build)) return;
    const { cache, built } = this.#carrier;
    if (this.depth > DEEPEST_CARRIED) {
      throw new AssemblyError(
        'too-deep',
        `${built.part.name} is carried over ${DEEPEST_CARRIED} levels deep, so it stays as it is.`,
      );
    }
    const outer = cache.snapshot.build;
    // Loading a carried build counts as an edit of the outer build.
    cache.write(
      { ...outer, carried: withEntries(outer.carried, [[built.path, isStock(build) ? undefined : build]]) },
      step,
    );
  }
}
