/** Replaces the variables in the sections of a build's parts, and merges the sections as the game does. */
import { isMerged, partPathOf, SectionMerge } from '../assembly/merge.ts';
import type { Snapshot } from '../assembly/snapshot.ts';
import { isFilled, type FilledReport, type Placed } from '../assembly/tree.ts';
import { cached } from '../catalog/indexes.ts';
import { isObject, memoised } from '../catalog/parts.ts';
import type { Json, JsonObject } from '../catalog/schema.ts';
import { excessOf } from './build-size.ts';
import { SOURCE_VARIABLE } from './configs.ts';
import { MOD_LIMITS } from './limits.ts';
import type { ModPart } from './part.ts';
import { jbeamNameOf } from './sliders.ts';
import { Substitution, type Failure, type Lookup } from './substitution.ts';
import { put } from './syntax.ts';
import { field, isTable, readTable, type Row, type TableReading } from './tables.ts';
import type { ModVehicle } from './vehicle.ts';

export interface Substituted {
  value: Json | undefined;
  reads: ReadonlyMap<string, Json | undefined>;
  failures: readonly Failure[];
}

/** One use of a part in a build. */
export interface Use {
  readonly report: FilledReport;
  readonly part: ModPart;
  readonly holder: Use | undefined;
  readonly lookup: Lookup;
  readonly below: Use[];
}

// Built parts and reports keep their identity until an edit affects them, so they serve as cache keys.
const substituted = new WeakMap<Placed, Map<string, Substituted>>();
const merges = new WeakMap<FilledReport, Map<string, { inputs: unknown[]; value: Json | undefined }>>();
const inheritedOptions = new WeakMap<Placed, JsonObject>();
const markers = new WeakMap<Substituted, JsonObject>();
const markedParts = new WeakMap<JsonObject, Placed>();

const scalarNames = memoised(({ body }: ModPart) =>
  Object.keys(body).filter((name) => typeof body[name] !== 'object' && isMerged(name)),
);

function stillHolds({ reads }: Substituted, lookup: Lookup): boolean {
  for (const [name, value] of reads) if (lookup(name) !== value) return false;
  return true;
}

function keptWith<Key extends object, Value>(store: WeakMap<Key, Value>, key: Key, make: () => Value): Value {
  const value = store.get(key) ?? make();
  store.set(key, value);
  return value;
}

/**
 * Merges objects, joins lists, and replaces anything else. `budget` stops components that copy themselves without end.
 */
function mergeComponents(into: Json | undefined, added: Json, budget: { left: number }): Json {
  if (Array.isArray(added) && added.length === 0) return into ?? added;
  budget.left -= Array.isArray(added) ? added.length : 1;
  if (budget.left < 0) return into ?? null;
  if (Array.isArray(into) && Array.isArray(added)) return [...into, ...added];
  if (!isObject(into) || !isObject(added)) return added;
  const merged = { ...into };
  for (const [key, value] of Object.entries(added)) put(merged, key, mergeComponents(field(into, key), value, budget));
  return merged;
}

export class MergedBuild {
  readonly vehicle: ModVehicle;
  readonly snapshot: Snapshot;
  /** The variables, by name with the `$`. */
  readonly variables = new Map<string, Json>();
  /** The uses of parts, with parents before their descendants. */
  readonly uses = new Map<Placed, Use>();
  readonly root: Use;
  /** Says which limit the build is past, if any. Then it holds the root part alone. */
  readonly excess: string | undefined;
  readonly #names = new Set<string>();
  readonly #sections = new Map<string, Json | undefined>();
  #components: Json | undefined;
  #scalars: JsonObject | undefined;

  constructor(vehicle: ModVehicle, snapshot: Snapshot) {
    this.vehicle = vehicle;
    this.snapshot = snapshot;
    this.excess = excessOf(snapshot, vehicle.parts);
    for (const [name, { value }] of snapshot.settings) {
      if (name !== SOURCE_VARIABLE) this.variables.set(jbeamNameOf(name), value);
    }
    const global: Lookup = (name) => (name === '$components' ? this.#components : this.variables.get(name));
    this.root = this.#use(snapshot.root, undefined, global);
    const budget = { left: MOD_LIMITS.rows };
    for (const use of this.uses.values()) {
      const { value } = this.own(use, 'components') ?? {};
      if (isObject(value)) this.#components = mergeComponents(this.#components, value, budget);
    }
  }

  /** The names of all the merged sections. */
  get names(): string[] {
    return [...this.#names].filter(isMerged);
  }

  /** Returns one part's section, with its variables and expressions replaced. */
  own(use: Use, name: string): Substituted | undefined {
    const section = field(use.part.body, name);
    if (section === undefined) return undefined;
    if (name === 'variables') return { value: section, reads: new Map(), failures: [] };
    return this.#substitute(use.report.fill, `.${name}`, section, use.lookup);
  }

  /** Returns the options of a part's slot, merged over those of the slots above it. */
  slotOptions(use: Use): Substituted {
    return this.#substitute(use.report.fill, 'options', this.#writtenOptions(use), use.lookup);
  }

  /** Returns the variables that a part's slot passes to it. */
  slotVariables(report: FilledReport, holder: Use): [string, Substituted][] {
    const written = Object.entries(holder.part.slots.get(report.name)?.variables ?? {});
    return written.map(([name, value]) => [name, this.#substitute(report.fill, `:${name}`, value, holder.lookup)]);
  }

  section(name: string): Json | undefined {
    if (name === 'components') return this.#components;
    return this.#names.has(name) ? cached(this.#sections, name, () => this.#merged(name, this.root)) : undefined;
  }

  #merged(name: string, use: Use): Json | undefined {
    const own = this.own(use, name)?.value;
    const children: [Json, JsonObject][] = [];
    const inputs: unknown[] = [own];
    for (const inner of use.below) {
      const value = this.#merged(name, inner);
      if (value === undefined) continue;
      const marker = this.#markerOf(inner);
      children.push([value, marker]);
      inputs.push(value, marker);
    }
    if (children.length === 0) return own;

    const known = keptWith(merges, use.report, () => new Map());
    const earlier = known.get(name);
    if (earlier?.inputs.length === inputs.length && inputs.every((input, at) => input === earlier.inputs[at]))
      return earlier.value;
    const merge = new SectionMerge(Array.isArray(own) && own.length === 0 ? undefined : own);
    for (const [value, marker] of children) {
      const isEmpty = typeof value === 'object' && !isTable(value) && Object.keys(value ?? {}).length === 0;
      if (!isEmpty) merge.add(value, () => marker);
    }
    known.set(name, { inputs, value: merge.value });
    return known.get(name)?.value;
  }

  /** Returns the records of a merged table, each with the part that wrote it. */
  rows(name: string, reading: Pick<TableReading<Use>, 'follows' | 'onFault'> = {}): Row<Use>[] {
    const table = this.section(name);
    if (!isTable(table)) return [];
    const ownerAfter = (options: JsonObject) => this.openedBy(options);
    const include = (path: string) => this.vehicle.csv(path)?.slice(1);
    return readTable(table, { ...reading, owner: this.root, ownerAfter, initial: this.scalars, include });
  }

  /** Returns the part whose rows follow, if this option row is the marker before them. */
  openedBy(options: JsonObject): Use | undefined {
    const fill = 'partPath' in options ? markedParts.get(options) : undefined;
    return fill && this.uses.get(fill);
  }

  /** The plain values at the top of the merged vehicle, which every table starts with as options. */
  get scalars(): JsonObject {
    if (this.#scalars) return this.#scalars;
    const scalars: JsonObject = {};
    for (const use of this.uses.values()) {
      for (const name of scalarNames(use.part)) {
        const value = this.own(use, name)?.value;
        if (value !== undefined && typeof value !== 'object') put(scalars, name, value);
      }
    }
    return (this.#scalars = scalars);
  }

  #use(report: FilledReport, holder: Use | undefined, outer: Lookup): Use {
    const part = this.vehicle.parts.get(report.fill.part.identity);
    if (!part) throw new Error(`"${report.fill.part.identity}" is not a part of ${this.vehicle.model}.`);
    const written = holder?.part.slots.get(report.name)?.variables ?? {};
    const use: Use = {
      report,
      part,
      holder,
      lookup: Object.keys(written).length > 0 ? this.#scope(report.fill, written, outer) : outer,
      below: [],
    };
    this.uses.set(report.fill, use);
    for (const name in part.body) this.#names.add(name);
    if (this.excess) return use;
    for (const inner of report.slots) if (isFilled(inner)) use.below.push(this.#use(inner, use, use.lookup));
    return use;
  }

  /** A slot's variables are evaluated lazily, because they may read components, which may in turn read them. */
  #scope(fill: Placed, written: JsonObject, outer: Lookup): Lookup {
    const known = new Map<string, Substituted>();
    let components = this.#components;
    return (name) => {
      const value = field(written, name);
      if (value === undefined) return outer(name);
      if (components !== this.#components) known.clear();
      components = this.#components;
      return cached(known, name, () => this.#substitute(fill, `:${name}`, value, outer)).value ?? outer(name);
    };
  }

  #writtenOptions({ report, holder }: Use): JsonObject {
    return keptWith(inheritedOptions, report.fill, () =>
      holder ? { ...this.#writtenOptions(holder), ...holder.part.slots.get(report.name)?.options } : {},
    );
  }

  #markerOf(use: Use): JsonObject {
    const [options, { fill }] = [this.slotOptions(use), use.report];
    return keptWith(markers, options, () => {
      const marker = {
        ...(isObject(options.value) && options.value),
        partOrigin: use.part.name,
        partPath: partPathOf(fill),
      };
      markedParts.set(marker, fill);
      return marker;
    });
  }

  #substitute(fill: Placed, key: string, written: Json, lookup: Lookup): Substituted {
    const earlier = substituted.get(fill)?.get(key);
    if (earlier && stillHolds(earlier, lookup)) return earlier;
    const substitution = new Substitution(lookup, this.vehicle.csv);
    const result = { value: substitution.of(written), reads: substitution.reads, failures: substitution.failures };
    keptWith(substituted, fill, () => new Map()).set(key, result);
    return result;
  }
}
