import { nameIn, type Catalog, type PartReference } from '../catalog/catalog.ts';
import { isIndependent, labelOf } from '../catalog/parts.ts';
import { paint as paintSchema, type Paint, type Size } from '../catalog/schema.ts';
import { sizedReference, whyNotResized } from '../catalog/sizes.ts';
import { BUILT_IN_FIGURES } from '../figures/built-in.ts';
import type { Derived } from '../figures/figures.ts';
import { loadBuild } from './build-fields.ts';
import { entryOf, withEntries, withLivery, type Build, type Config } from './build.ts';
import { checkedPath, checkedTable, listChanges, listSteps } from './arguments.ts';
import { buildAt } from './carried.ts';
import type { Change, Changes, Choice, NestedConfig, PlanSearch } from './changes.ts';
import { fittingParts } from './candidates.ts';
import { newBuild } from './defaults.ts';
import { AssemblyError, refusalError } from './errors.ts';
import { fixFor, type Fix } from './fixes.ts';
import { liverySchema, whyNoLivery, type Livery } from './livery.ts';
import { withMarks } from './owned-marks.ts';
import { holdingsOf, pathOf } from './ownership.ts';
import { paintEntryOf } from './paints.ts';
import { childPath, isWithin, lineage } from './paths.ts';
import { planFor } from './plan.ts';
import type { Finding } from './rules.ts';
import type { PlanOptions } from './search.ts';
import type { Snapshot } from './snapshot.ts';
import { History, type BuildStore } from './store.ts';
import type { BuiltPart, SlotReport } from './tree.ts';
import { Trial, unknownPath } from './trial.ts';
import { unusedIn, type Unused } from './unused.ts';
import { expectedTypeOf, withValues } from './variables.ts';
import { verdictOf, type Verdict } from './verdict.ts';
import { SnapshotCache } from './snapshot-cache.ts';

declare module './tree.ts' {
  interface HandleTypes {
    assembly: Assembly;
  }
}

export interface AssemblyOptions {
  /** More figures for rules to read as `figures.name`. One with the name of a built-in figure replaces it. */
  derived?: Derived;
}

/** Names the undo step that a trial's changes make. */
export function stepOf({ changes, variableChanges: [tuned], result }: Trial): string {
  if (tuned && changes.length === 0) return result.settings.get(tuned.variable)?.variable.label ?? tuned.variable;
  const report = changes[0] && result.at(changes[0].path);
  if (!report) return 'Change parts';
  return `${(changes.length > 1 && report.slot.group) || labelOf(report.slot)}: ${report.fill?.part.name ?? 'None'}`;
}

/**
 * Reads and edits a build. It can stand for the vehicle, one of its parts, or a build that it carries; all share one
 * store. Each edit is validated, applies completely or not at all, and is one undo step.
 */
export class Assembly {
  #cache: SnapshotCache;
  /** The part that this handle's paths are relative to, or `undefined` if that is the cache's root. */
  #under: BuiltPart | undefined;

  /** `root` is usually a vehicle, but any part can be assembled alone. */
  constructor(catalog: Catalog, root: PartReference, options: AssemblyOptions = {}) {
    const part = catalog.find(root);
    if (!part) {
      const vehicles = catalog.vehicles.map(({ identity }) => identity).join(', ') || 'none';
      throw new AssemblyError(
        'unknown-part',
        catalog.index.whyNotMade(nameIn(root)) ??
          `The catalog has no part '${nameIn(root)}'. Its vehicles are: ${vehicles}.`,
      );
    }
    const history = new History(newBuild(catalog.index, part.guid));
    const derived = { ...BUILT_IN_FIGURES, ...options.derived };
    this.#cache = new SnapshotCache({ catalog, history, derived, handleOn: Assembly.#handleOn });
  }

  static #handleOn(this: void, cache: SnapshotCache, built: BuiltPart): Assembly {
    const handle = new Assembly(cache.shared.catalog, built.part);
    const isCarried = built.parent && isIndependent(built.part);
    handle.#cache = isCarried ? cache.cacheOf(built) : cache;
    handle.#under = built.parent && !isCarried ? built : undefined;
    return handle;
  }

  get catalog(): Catalog {
    return this.#cache.shared.catalog;
  }

  /** The zustand store of the whole build. Its `temporal` is zundo's. */
  get store(): BuildStore {
    return this.#cache.shared.history.store;
  }

  /** The current build, resolved into its tree, variables, merged sections, mounts and findings. */
  get snapshot(): Snapshot {
    this.#cache.assertBuilt(this.#under);
    return this.#cache.snapshot;
  }

  get build(): Build {
    return this.snapshot.build;
  }

  get config(): Config {
    const start = this.#under ? `${this.#under.path}/` : '';
    const entries = Object.entries(this.build.config).filter(([path]) => path.startsWith(start));
    return Object.fromEntries(entries.map(([path, wish]) => [path.slice(start.length), wish]));
  }

  get findings(): Finding[] {
    return this.snapshot.findings.filter(({ path }) => isWithin(path, this.#prefix));
  }

  resolve(): SlotReport[] {
    return [...(this.snapshot.at(this.#prefix)?.slots ?? [])];
  }

  slot(path: string): SlotReport | undefined {
    return checkedPath(path) ? this.snapshot.at(childPath(this.#prefix, path)) : undefined;
  }

  /** Returns a handle on the part that fills a slot. The path may lead into a carried build. */
  at(path: string): Assembly {
    const carrier = this.slot(path) ? undefined : lineage(path).findLast((above) => this.slot(above));
    const carried = carrier && this.slot(carrier)?.fill;
    if (carried && isIndependent(carried.part)) return carried.assembly.at(path.slice(carrier.length + 1));
    const { fill } = this.#known(path);
    if (!fill) throw new AssemblyError('not-built', `Slot '${path}' is empty.`);
    return fill.assembly;
  }

  /** Fills one slot and returns the built part. Other slots of its group do not change. `null` restores the default. */
  fill(path: string, part: PartReference | null = null): BuiltPart | null {
    this.#known(path);
    this.apply([{ path, part }]);
    return this.#known(path).fill;
  }

  /**
   * Changes parameters of the part in a slot, or of the vehicle if the path is empty. `undefined` clears an optional one.
   *
   * @example
   * car.resize('wheel_fl', { widthIn: 9.5, offsetMm: 38 });
   */
  resize(path: string, changes: Size): void {
    const report = path ? this.#known(path) : this.snapshot.at(this.#prefix);
    if (!report?.fill) throw new AssemblyError('not-built', `Slot '${path}' is empty.`);
    const { part } = report.fill;
    const fault = whyNotResized(part, checkedTable(changes, 'A size'));
    if (fault) throw new AssemblyError('invalid-value', `${fault}.`);
    const reference = sizedReference(part, changes);
    if (report.path) return this.#commit(new Trial(this.snapshot, [{ path: report.path, part: reference }]));
    if (this.#cache.depth > 0)
      throw new AssemblyError('invalid-value', `${part.name} is carried, so resize the slot that carries it.`);
    const vehicle = this.catalog.find(reference);
    if (!vehicle) throw new AssemblyError('unknown-part', `${this.catalog.index.whyNotMade(reference)}.`);
    this.#cache.write({ ...this.build, vehicle: vehicle.guid }, `Change ${part.name}`);
  }

  empty(path: string): void {
    this.apply([{ path, part: false }]);
  }

  /** Applies several changes as one undo step. Only the final state is validated. */
  apply(changes: Changes, step?: string): void {
    this.#commit(this.try(changes), step);
  }

  /** Replaces the whole config. Entries that do not change are not validated again. */
  configure(config: NestedConfig): void {
    const { snapshot } = this;
    const given = listChanges(config, this.#prefix);
    const named = new Set(given.map(({ path }) => path));
    const dropped = listChanges(this.config, this.#prefix).filter(({ path }) => !named.has(path));
    const isNew = ({ path, part }: Change) => {
      const entry = entryOf(snapshot.build.config, path);
      return part !== entry && (!part || !entry || snapshot.index.find(part)?.guid !== entry);
    };
    const changes = [...given.filter(isNew), ...dropped.map(({ path }) => ({ path, part: null }))];
    this.#commit(new Trial(snapshot, changes, true), 'Configure');
  }

  /** Previews changes without applying them. */
  try(changes: Changes): Trial {
    return new Trial(this.snapshot, listSteps(changes, this.#prefix));
  }

  fits(path: string, part: Choice): Verdict {
    this.#known(path);
    return verdictOf(this.try([{ path, part }]));
  }

  /** Lists the parts that `fill` would accept. */
  candidates(path: string): { identity: string; guid: string; name: string }[] {
    return fittingParts(this.#known(path), this.snapshot).map(({ identity, guid, name }) => ({ identity, guid, name }));
  }

  /** Searches for the fewest further changes that make a part fit. A plan's paths start at the root of the build. */
  plan(path: string, part: Choice, options?: PlanOptions): PlanSearch {
    return planFor(this.snapshot, [{ path: this.#known(path).path, part }], options);
  }

  /** Searches for ways to clear a finding. If it has a `scope`, apply them to the handle `at(finding.scope)`. */
  fix(finding: Finding, options?: PlanOptions): Fix {
    const { scope } = finding;
    const carried = scope && buildAt(this.snapshot, scope);
    if (carried) return fixFor(carried, { ...finding, path: finding.path.slice(scope.length + 1) }, options);
    return fixFor(this.snapshot, finding, options);
  }

  /** Sets a variable of a built part, within its range. `null` returns it to its default. No rule refuses this. */
  tune(name: string, value: number | string | null): void {
    const { build, settings } = this.snapshot;
    const variable = settings.get(name)?.variable;
    if (!variable) {
      const names = [...settings.keys()].join(', ') || 'none';
      throw new AssemblyError('unknown-variable', `No built part declares '${name}'. The variables are: ${names}.`);
    }
    const wanted = value === null ? undefined : expectedTypeOf(variable, value);
    if (wanted) throw new AssemblyError('invalid-value', `'${name}' is given ${String(value)}; give it ${wanted}.`);
    this.#cache.write({ ...build, vars: withValues(build.vars, [[variable, value]]) }, variable.label ?? name);
  }

  /** `null` returns a channel to its default. */
  paint(name: string, paint: Paint | null): void {
    const { build, vehicle } = this.snapshot;
    const channel = vehicle.paints?.find((other) => other.name === name);
    if (!channel) {
      const names = vehicle.paints?.map((other) => other.name).join(', ') || 'none';
      throw new AssemblyError('unknown-channel', `${vehicle.name} has no paint '${name}'. Its paints are: ${names}.`);
    }
    if (paint && !paintSchema.safeParse(paint).success) {
      throw new AssemblyError(
        'invalid-value',
        `${JSON.stringify(paint)} is no paint; give a #rrggbb colour and a finish.`,
      );
    }
    const entry = paintEntryOf(channel, paint);
    this.#cache.write(
      { ...build, paints: withEntries(build.paints, [[name, entry]]) },
      `${channel.label ?? name} paint`,
    );
  }

  /**
   * Replaces the livery. `null` removes it.
   *
   * @example
   * car.setLivery({ design: 'sprint' });
   */
  setLivery(livery: Livery | null, step = 'Livery'): void {
    const { data, error } = liverySchema.safeParse(livery ?? undefined);
    if (error) throw new AssemblyError('invalid-value', `${whyNoLivery(livery, error.issues)}.`);
    this.#cache.write(withLivery(this.build, data), step);
  }

  /**
   * Marks fitted parts as already owned, or as not owned. The path `''` is the vehicle, which comes with its standard
   * parts. A path may lead into a carried build.
   */
  own(paths: string | readonly string[], isOwned = true): void {
    const { snapshot } = this;
    const wanted = new Set([paths].flat().map((path) => childPath(this.#prefix, checkedPath(path))));
    const fitted = new Map(holdingsOf(snapshot).map((holding) => [pathOf(holding), holding.fill.part]));
    const names = [...wanted].map((path) => {
      const part = fitted.get(path);
      if (!part) throw new AssemblyError('not-built', `No part is fitted at '${path}'.`);
      return part.name;
    });
    const what = new Set(names).size === 1 ? names[0] : `${names.length} parts`;
    this.#cache.write(withMarks(snapshot, wanted, isOwned), `${isOwned ? 'Already owned' : 'Not owned'}: ${what}`);
  }

  /**
   * Replaces the build as one undo step, without refusing any choice. Returns the entries that it could not use, which
   * stay in the build unless they are malformed. Pass `'edit'` as the origin if the new build continues the current
   * one.
   */
  load(build: Partial<Build>, step = 'Open a build', origin: 'open' | 'edit' = 'open'): Unused[] {
    const { catalog } = this;
    const wanted = checkedTable(build, 'A build').vehicle ?? this.build.vehicle;
    const vehicle = typeof wanted === 'string' ? catalog.find(wanted) : undefined;
    const isForeign = build.catalog !== undefined && !catalog.opens(build.catalog);
    const unused: Unused[] = isForeign
      ? [{ kind: 'catalog', path: '', label: 'Catalog', reason: `The build is from "${build.catalog}"` }]
      : [];
    if (!vehicle || (this.#cache.depth > 0 && vehicle.guid !== this.build.vehicle)) {
      const reason = vehicle
        ? `${vehicle.name} is not what is carried here`
        : (catalog.index.whyNotMade(String(wanted)) ?? `It is not in ${catalog.name}`);
      return [...unused, { kind: 'vehicle', path: '', label: 'Vehicle', reason }];
    }
    const read = loadBuild({ ...build, vehicle: vehicle.guid }, catalog, this.#cache.depth);
    this.#cache.write(read.build, step, origin);
    return [...unused, ...read.dropped, ...unusedIn(this.#cache.snapshot)];
  }

  /** Rebuilds what changed after `catalog.update`, and notifies the store's subscribers. It adds no undo step. */
  refresh(): void {
    this.store.setState({ ...this.store.getState() });
    void this.snapshot;
  }

  /** Groups all edits until `endGesture` into one undo step, as a drag needs. */
  beginGesture(): void {
    this.#cache.shared.history.beginGesture();
  }

  endGesture(): void {
    this.#cache.shared.history.endGesture();
  }

  undo(): void {
    this.#cache.shared.history.move('undo');
  }

  redo(): void {
    this.#cache.shared.history.move('redo');
  }

  get #prefix(): string {
    return this.#under?.path ?? '';
  }

  #known(path: string): SlotReport {
    const report = this.slot(path);
    if (!report) throw refusalError([unknownPath(this.snapshot, childPath(this.#prefix, path))]);
    return report;
  }

  #commit(trial: Trial, step = stepOf(trial)): void {
    const { refusals, base, steps } = trial;
    if (refusals.length > 0) throw refusalError(refusals, () => planFor(base, steps));
    this.#cache.adopt(trial.result, step);
  }
}
