import type { CatalogIndex } from '../catalog/catalog.ts';
import { variablesOf } from '../catalog/parts.ts';
import type { Json, Part } from '../catalog/schema.ts';
import { orOnError, type Value } from '../expression/value.ts';
import { differingKeys, entryOf, type Build, type Config } from './build.ts';
import { carriedBuild, convoyOf, type Convoy } from './convoy.ts';
import { AssemblyError } from './errors.ts';
import { allFindingsOf } from './findings.ts';
import { Holders } from './holders.ts';
import { Judgement } from './judgement.ts';
import { placementOf, type Placement } from './mounts.ts';
import { parentPath } from './paths.ts';
import { Evaluator, type World } from './evaluator.ts';
import type { Derived } from '../figures/figures.ts';
import type { FigureInputs } from '../figures/inputs.ts';
import { resolveTree, type Resolution } from './resolve.ts';
import { checkPart, type Check, type CheckFilter, type Finding } from './rules.ts';
import { roundMoney, totalAt } from './totals.ts';
import {
  flatten,
  rebuiltBetween,
  reportAt,
  type BuiltPart,
  type Difference,
  type FilledReport,
  type HandleMaker,
  type SlotReport,
} from './tree.ts';
import { Unifier } from './unify.ts';
import { settingsOf, type Setting } from './variables.ts';

export interface Context {
  index: CatalogIndex;
  derived?: Derived;
  makeHandle?: HandleMaker;
}

function once<Result>(compute: () => Result): () => Result {
  let result: Result | undefined;
  return () => (result ??= compute());
}

/**
 * This is outside the class so that its closures hold no snapshot. Otherwise, sharing them would keep a chain of old
 * snapshots in memory.
 */
function variablesFor(index: CatalogIndex, root: SlotReport, vars: Build['vars']) {
  const settings = once(() => settingsOf(root, vars));
  return { settings, unifier: new Unifier(index, settings) };
}

/** Looking up thousands of new strings in an object is slow, so a full resolve builds a `Map` first. */
function wishesOf(config: Config, isEdit: boolean): Resolution['wishAt'] {
  if (isEdit) return (path) => entryOf(config, path);
  const wishes = new Map(Object.entries(config));
  return (path) => wishes.get(path);
}

function hasVariables({ fill }: SlotReport): boolean {
  return fill !== null && variablesOf(fill.part).length > 0;
}

/**
 * An immutable build, resolved against a catalog. The tree is resolved in the constructor. Variables, merged sections,
 * rules and mounts are computed on first use.
 */
export class Snapshot {
  readonly build: Build;
  readonly root: FilledReport;
  /** What was rebuilt since the snapshot that this one was made from. */
  readonly rebuilt: Difference;
  readonly evaluator: Evaluator;
  readonly #context: Context;
  readonly #variables: ReturnType<typeof variablesFor>;
  readonly #reports = once(() => flatten(this.root));
  readonly #checks = once(() => this.#judgement.checks());
  readonly #convoy = once((): Convoy<Snapshot> => convoyOf<Snapshot>(this));
  readonly #ownFindings = once(() => this.#judgement.findings());
  readonly #findings = once(() => allFindingsOf(this.convoy.builds, this.convoy.cuts, this.index));
  readonly #judgement: Judgement;
  readonly #holders: Holders;
  /** The last snapshot of each carried part, which the next one reuses. Snapshots of one catalog share this. */
  readonly #lastCarried: WeakMap<BuiltPart, Snapshot>;

  /** `changed` lists the paths at which the two configs may differ, which avoids comparing them in full. */
  constructor(context: Context, build: Build, previous?: Snapshot, changed?: readonly string[]) {
    const { index, makeHandle, derived } = context;
    const vehicle = index.find(build.vehicle);
    if (!vehicle) throw new AssemblyError('unknown-part', `The catalog has no part '${build.vehicle}'.`);
    const isSameCatalog = previous?.index === index;
    const root = resolveTree(vehicle, {
      index,
      makeHandle,
      isBuild: true,
      wishAt: wishesOf(build.config, isSameCatalog),
      previous: previous?.root,
      changed: isSameCatalog ? (changed ?? differingKeys(previous.build.config, build.config)) : undefined,
    });
    this.#context = context;
    this.build = build;
    this.root = root as FilledReport;
    this.rebuilt = previous ? rebuiltBetween(previous.root, root) : { before: [], after: [] };

    const keepsVariables =
      isSameCatalog &&
      previous.build.vars === build.vars &&
      !this.rebuilt.before.some(hasVariables) &&
      !this.rebuilt.after.some(hasVariables);
    this.#variables = keepsVariables ? previous.#variables : variablesFor(index, root, build.vars);
    this.#holders = isSameCatalog ? previous.#holders : new Holders();
    this.#lastCarried = isSameCatalog ? previous.#lastCarried : new WeakMap();
    this.evaluator = new Evaluator(index, this.#world(), derived);
    this.#judgement = new Judgement(this, isSameCatalog ? previous.#judgement.precedent : undefined);
  }

  /** Resolves another build, reusing everything that it has in common with this one. */
  with(build: Build, changed?: readonly string[]): Snapshot {
    return new Snapshot(this.#context, build, this, changed);
  }

  /** Resolves the build of an independent part that is fitted in this one. */
  carriedBy(fill: BuiltPart): Snapshot {
    const [build, last] = [carriedBuild(this.build, fill), this.#lastCarried.get(fill)];
    if (last?.build === build) return last;
    const snapshot = new Snapshot(this.#context, build, last);
    this.#lastCarried.set(fill, snapshot);
    return snapshot;
  }

  get index(): CatalogIndex {
    return this.#context.index;
  }

  get vehicle(): Part {
    return this.root.fill.part;
  }

  /** The root's report, then every slot's. */
  get reports(): readonly SlotReport[] {
    return this.#reports();
  }

  get settings(): ReadonlyMap<string, Setting> {
    return this.#variables.settings();
  }

  get unifier(): Unifier {
    return this.#variables.unifier;
  }

  get checks(): readonly Check[] {
    return this.#checks();
  }

  /** This build and all the builds that it carries. */
  get convoy(): Convoy<Snapshot> {
    return this.#convoy();
  }

  /** The findings of this build alone, without those of the builds that it carries. */
  get ownFindings(): readonly Finding[] {
    return this.#ownFindings();
  }

  /** The findings of this build and of all that it carries, the most severe first. */
  get findings(): readonly Finding[] {
    return this.#findings();
  }

  /**
   * The price of all the parts, including those of carried builds, in whole cents. It is `undefined` if the price of a
   * part cannot be worked out, which a finding then reports.
   */
  get price(): number | undefined {
    const price = totalAt(this, '', 'price');
    return price === undefined ? undefined : roundMoney(price, this.index);
  }

  at(path: string): SlotReport | undefined {
    return reportAt(this.root, path);
  }

  /** Returns a section, merged over all the parts. */
  section(name: string): Json | undefined {
    return this.unifier.section(this.root, name).value;
  }

  /** Evaluates one of the catalog's named values at a slot. Returns `undefined` if that fails. */
  value(name: string, path = ''): Value {
    const fill = this.at(path)?.fill;
    return fill
      ? orOnError(
          () => this.evaluator.value(name, fill),
          () => undefined,
        )
      : undefined;
  }

  /** The names that `figure` knows. */
  get figureNames(): string[] {
    return Object.keys(this.#context.derived ?? {});
  }

  figure(name: string): Value {
    return orOnError(
      () => this.evaluator.figure(name, this.root.fill),
      () => undefined,
    );
  }

  /** Works out something that is no named figure from what the figures read. Returns `undefined` if that fails. */
  derive<Result>(derive: (inputs: FigureInputs) => Result): Result | undefined {
    return orOnError(
      () => derive(this.evaluator.figureInputs(this.root.fill)),
      () => undefined,
    );
  }

  placementOf(report: SlotReport): Placement {
    return placementOf(report, (report.path && this.at(parentPath(report.path))?.fill) || undefined, this.evaluator);
  }

  checksAt({ fill, cut }: SlotReport, isWanted?: CheckFilter): Check[] {
    return fill && cut !== 'too-large' && this.index.hasRules
      ? checkPart(fill, this.evaluator, this.index, isWanted)
      : [];
  }

  /** Makes an evaluator for this tree that also records which fields of a part are read. */
  watching(part: Part): Evaluator {
    return new Evaluator(this.index, this.#world(), this.#context.derived, part);
  }

  /** Returns the slots whose parts have a mark (see `marksOf`). */
  holdersOf(mark: string): readonly FilledReport[] {
    return this.#holders
      .under(this.root, mark)
      .flatMap(({ path }) => (this.at(path) as FilledReport | undefined) ?? []);
  }

  /** Returns this snapshot's checks whose inputs differ in a snapshot that was derived from it. */
  checksDisturbedBy({ rebuilt, build }: Snapshot): Set<Check> {
    return this.#judgement.disturbedBy(build, rebuilt);
  }

  #world(): World {
    return {
      placedAt: (path) => this.at(path)?.fill ?? undefined,
      fitted: (name, except) => this.#holders.under(this.root, `#${name}`).find(({ path }) => path !== except),
      variable: (name) => this.settings.get(name)?.value,
      section: (name) => this.unifier.section(this.root, name),
      total: (total, path) => (total === 'price' && !path ? this.price : totalAt(this, path, total)),
    };
  }
}
