import type { Catalog } from '../catalog/catalog.ts';
import { entryOf, isStock, sameBuild, stockBuild, withEntries, type Build } from './build.ts';
import { AssemblyError } from './errors.ts';
import type { Derived } from './reading.ts';
import { Snapshot } from './snapshot.ts';
import type { ChangeOrigin, History } from './store.ts';
import type { BuiltPart, HandleMaker } from './tree.ts';

export interface Workshop {
  catalog: Catalog;
  history: History;
  derived: Derived | undefined;
  /** Makes the view on one of a bench's parts. */
  handleOn: (bench: Workbench, built: BuiltPart) => ReturnType<HandleMaker>;
}

/** The build of the independent part in a slot: the one stored for it, or else its stock build. */
export function carriedBuild(outer: Build, { path, part }: BuiltPart): Build {
  const stored = entryOf(outer.carried, path);
  return stored?.vehicle === part.guid ? stored : stockBuild(outer.catalog, part.guid);
}

/** Keeps one build of a store resolved: the store's own, or one that it carries. */
export class Workbench {
  readonly workshop: Workshop;
  readonly #carrier: { bench: Workbench; built: BuiltPart } | undefined;
  readonly #carried = new Map<string, Workbench>();
  #snapshot: Snapshot | undefined;
  #outer: Build | undefined;
  /** The last edit as its trial resolved it, which need not be resolved again. */
  #tried: Snapshot | undefined;

  constructor(workshop: Workshop, carrier?: { bench: Workbench; built: BuiltPart }) {
    this.workshop = workshop;
    this.#carrier = carrier;
  }

  /** Follows the store, whether an edit, an undo or a peer wrote to it, and the catalog. */
  get snapshot(): Snapshot {
    const { catalog, derived, handleOn, history } = this.workshop;
    const outer = this.#carrier?.bench.snapshot.build ?? history.store.getState().build;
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

  get isCarried(): boolean {
    return this.#carrier !== undefined;
  }

  /** Refuses a part that has been swapped away, or whose carrier has. */
  assertBuilt(built?: BuiltPart): void {
    this.#carrier?.bench.assertBuilt(this.#carrier.built);
    if (!built || this.snapshot.at(built.path)?.guid === built.part.guid) return;
    throw new AssemblyError('not-built', `'${built.part.identity}' no longer fills slot '${built.path}'.`);
  }

  /** The bench of an independent part. */
  benchOf(built: BuiltPart): Workbench {
    const key = JSON.stringify([built.path, built.part.guid]);
    const bench = this.#carried.get(key) ?? new Workbench(this.workshop, { bench: this, built });
    this.#carried.set(key, bench);
    return bench;
  }

  /** Writes the build of a snapshot that was made from the present one. */
  adopt(tried: Snapshot, step: string): void {
    this.#tried = tried;
    this.write(tried.build, step);
  }

  write(build: Build, step: string, origin: ChangeOrigin = 'edit'): void {
    if (!this.#carrier) return this.workshop.history.write(build, step, origin);
    if (sameBuild(this.snapshot.build, build)) return;
    const { bench, built } = this.#carrier;
    if (bench.isCarried) {
      throw new AssemblyError(
        'too-deep',
        `${built.part.name} is carried by something that is carried itself, so it stays as it is.`,
      );
    }
    const outer = bench.snapshot.build;
    const own = { ...build, carried: {} };
    // To the outer build, opening another carried build is an edit.
    bench.write(
      { ...outer, carried: withEntries(outer.carried, [[built.path, isStock(own) ? undefined : own]]) },
      step,
    );
  }
}
