/** Lays out all that a search may choose, without resolving any build. */
import { entryOf, type Build } from '../assembly/build.ts';
import { misfitOf } from '../assembly/fit.ts';
import { MANY_CHOICES } from '../assembly/moves.ts';
import { childPath, lineage } from '../assembly/paths.ts';
import { slotOn } from '../assembly/slot-defaults.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { totalAt } from '../assembly/totals.ts';
import { BuiltPart, holdSame, type Placed } from '../assembly/tree.ts';
import { settle } from '../assembly/variables.ts';
import { indexBy } from '../catalog/indexes.ts';
import { isIndependent, slotsOf, variablesOf } from '../catalog/parts.ts';
import type { Part, RangeVariable } from '../catalog/schema.ts';
import type { Pricing } from './pricing.ts';
import { buildOf, chainOf, select, type Decision, type Option, type Selection, type Site } from './selection.ts';
import { allSizesOf, stopsOf } from './stops.ts';

/** Past this many options, the slots of further parts are left as they come. */
const MOST_OPTIONS = 20_000;
/** A slot with many parts starts with this many, out of the first that it is offered. */
const FIRST_SAMPLE = { taken: 3, tried: 200 };

/** What the space leaves out, so that no search of it can be a proof for the whole catalog. */
export type Omission = 'chunks' | 'many-parts' | 'nesting' | 'sliders' | 'sizes';

export interface SpaceOptions {
  readonly pricing: Pricing;
  readonly keep: readonly string[];
  readonly tune: boolean;
  readonly sizes: boolean;
}

export class Space {
  readonly start: Snapshot;
  readonly settings: SpaceOptions;
  readonly root: Option;
  /** All options, by their ids. */
  readonly options: Option[] = [];
  readonly omissions = new Set<Omission>();
  /** The kinds whose chunks are not loaded. */
  readonly lacks = new Set<string>();
  /** Whether a build's price and mass follow from those of its options. A part with its own `totals` ends that. */
  isAdditive = true;
  readonly #kept: ReadonlySet<string>;
  readonly #waiting: [Option, Placed[]][] = [];

  constructor(start: Snapshot, settings: SpaceOptions) {
    this.start = start;
    this.settings = settings;
    this.#kept = new Set(settings.keep.flatMap(lineage));
    this.root = this.#create(undefined, start.vehicle, [start.root.fill], true);
    this.#expand();
  }

  /** The selection that stands for the build that the search starts from. */
  get current(): Selection {
    return select(this.root, () => undefined);
  }

  buildOf(selection: Selection): Build {
    return buildOf(selection, this.start.build, (site, part) => this.defaultAt(site) === part);
  }

  defaultAt({ slot }: Site): Part | undefined {
    return this.start.index.find(slot.default ?? '');
  }

  /** Tells whether the resolver would build a part, or leave a gap, in all of a decision's slots. */
  takes({ sites }: Decision, part: Part | undefined): boolean {
    return sites.every((site) => {
      if (part === this.defaultAt(site)) return true;
      return part ? !misfitOf({ ...site, part }, this.start.index) : !site.slot.required;
    });
  }

  /** Lists the parts that can be bought for a decision's slots, whether or not they fit. */
  offeredFor({ sites: [site] }: Decision): readonly Part[] {
    return site ? this.start.index.offeredFor(site.slot).filter((part) => this.settings.pricing.offers(part)) : [];
  }

  /** Returns a decision's option for a part, which it adds if there is none yet. */
  add(decision: Decision, part: Part): Option {
    const option = this.#optionFor(decision, part, false);
    this.#expand();
    return option;
  }

  /** Adds a value to a slider's decision, unless it has that value. */
  addStop(decision: Decision, value: number, isCurrent = false): Option | undefined {
    const name = String(value);
    if (decision.options.some((option) => option.name === name)) return undefined;
    const option = { id: this.options.length, decision, name, price: 0, massKg: 0, decisions: [], isCurrent };
    this.options.push(option);
    decision.options.push(option);
    return option;
  }

  #optionFor(decision: Decision, part: Part | undefined, isCurrent: boolean): Option {
    const known = decision.options.find((option) => option.part === part);
    return (
      known ?? this.#create(decision, part, part ? decision.sites.map((site) => ({ ...site, part })) : [], isCurrent)
    );
  }

  #create(decision: Decision | undefined, part: Part | undefined, places: Placed[], isCurrent: boolean): Option {
    let [price, massKg] = [0, 0];
    for (const placed of places) {
      const carried = placed.parent && isIndependent(placed.part) && this.start.carriedBy(new BuiltPart(placed));
      price += carried ? (this.settings.pricing.of(carried) ?? 0) : this.settings.pricing.ofPart(placed);
      massKg += (carried ? totalAt(carried, '', 'massKg') : placed.part.massKg) ?? 0;
      if (placed.part.sections?.totals !== undefined) this.isAdditive = false;
    }
    const option = {
      id: this.options.length,
      decision,
      name: part?.guid ?? '',
      part,
      price,
      massKg,
      decisions: [],
      isCurrent,
    };
    this.options.push(option);
    decision?.options.push(option);
    if (part && !(decision && isIndependent(part))) this.#waiting.push([option, places]);
    return option;
  }

  /** Goes level by level, so that the limit leaves out only the deepest slots. */
  #expand(): void {
    for (const [option, holders] of this.#waiting) {
      const above = chainOf(option).slice(1);
      const isEndless = !option.isCurrent && above.some(({ part }) => part === option.part);
      if (holders.some(({ part }) => slotsOf(part).length > 0) && (isEndless || this.options.length > MOST_OPTIONS))
        this.#close(option);
      else for (const sites of this.#sitesOn(holders, option)) this.#decide(option, sites);
      for (const variable of option.part && this.settings.tune ? variablesOf(option.part) : [])
        if ('min' in variable && !variable.hidden) this.#addSlider(option, variable);
    }
    this.#waiting.length = 0;
  }

  #close(option: Option): void {
    option.isClosed = true;
    this.isAdditive = false;
    this.omissions.add('nesting');
  }

  /** Lists the slots of some parts, in sets that change together. The sides of a pair that differ now stay apart. */
  #sitesOn(holders: readonly Placed[], option: Option): Site[][] {
    const { index } = this.start;
    const sites = holders.flatMap((parent) =>
      slotsOf(parent.part).map((slot) => ({
        path: childPath(parent.path, slot.name),
        slot: slotOn(parent, slot, index),
        parent,
      })),
    );
    const byName = (some: Site[]) => [...indexBy(some, ({ slot }) => [slot.name]).values()];
    const sets = indexBy(sites, ({ slot }) => [slot.group ? `group ${slot.group}` : `slot ${slot.name}`]);
    const canJoin = (set: Site[]) => {
      const [first, ...others] = set.map(({ path }) => this.start.at(path));
      if (option.isCurrent) return others.every((other) => first && holdSame(first, other));
      return set.every((site) => this.defaultAt(site) === (set[0] && this.defaultAt(set[0])));
    };
    const apart = (set: Site[]) => (canJoin(set) ? [set] : set.map((site) => [site]));
    return [...sets.values()].flatMap((set) => (canJoin(set) ? [set] : byName(set).flatMap(apart)));
  }

  #decide(parent: Option, sites: Site[]): void {
    const [site] = sites;
    const { index } = this.start;
    const now = site && this.start.at(site.path);
    // A limit of the resolver has cut the tree here.
    if (!site || (parent.isCurrent && !now)) return this.#close(parent);
    const isKept = sites.some(({ path }) => this.#kept.has(path));
    const decision: Decision = { place: site.path, sites, parent, options: [], isKept };
    parent.decisions.push(decision);
    const fallback = this.defaultAt(site);
    this.#optionFor(decision, parent.isCurrent ? now?.fill?.part : fallback, parent.isCurrent);
    if (isKept) return;

    for (const kind of index.lackedKinds(site.slot)) this.lacks.add(kind);
    if (this.lacks.size > 0) this.omissions.add('chunks');
    const offer = (part: Part | undefined) => this.takes(decision, part) && this.#optionFor(decision, part, false);
    for (const part of [fallback, now?.fill?.part, ...this.settings.pricing.ownedAt(site.path), undefined]) offer(part);
    const offered = this.offeredFor(decision);
    if (offered.length <= MANY_CHOICES) return offered.flatMap((part) => this.#sizesOf(part)).forEach(offer);
    decision.isSample = true;
    this.omissions.add('many-parts');
    for (const part of offered.slice(0, FIRST_SAMPLE.tried))
      if (decision.options.length < FIRST_SAMPLE.taken) offer(part);
  }

  #sizesOf(part: Part): Part[] {
    if (!part.parameters || !this.settings.sizes) return [part];
    const all = allSizesOf(part, this.start.index);
    if (!all) this.omissions.add('sizes');
    return [part, ...(all ?? [])];
  }

  #addSlider(parent: Option, slider: RangeVariable): void {
    const { stops, isSample } = stopsOf(slider);
    const decision: Decision = { place: `$${slider.name}`, sites: [], slider, parent, options: [], isSample };
    parent.decisions.push(decision);
    this.addStop(decision, Number(settle(slider, entryOf(this.start.build.vars, slider.name))), parent.isCurrent);
    for (const value of [slider.default, ...stops]) this.addStop(decision, value);
    if (isSample) this.omissions.add('sliders');
  }
}
