import type { CatalogIndex } from '../catalog/catalog.ts';
import { sectionExpressions } from '../catalog/expressions.ts';
import { cached } from '../catalog/indexes.ts';
import { memoised, sectionsOf } from '../catalog/parts.ts';
import type { Json, JsonObject, Part } from '../catalog/schema.ts';
import type { Scope } from '../expression/evaluate.ts';
import { nodesOf, parseExpression } from '../expression/parser.ts';
import { entryOf } from './build.ts';
import { isMerged, markerOf, SectionMerge } from './merge.ts';
import { substitute, withAmountsChecked, type SectionFault, type Substituted } from './substitution.ts';
import type { Placed, SlotReport } from './tree.ts';
import { belongs, type Setting } from './variables.ts';

/** Maps each of a part's sections that has expressions to the variables that they read. */
const variablesRead = memoised((part: Part) => {
  const sections = Object.entries(part.sections ?? {}).flatMap(([name, section]) => {
    const nodes = sectionExpressions(section).flatMap(([text]) => nodesOf(parseExpression(text)));
    return nodes.length > 0
      ? [[name, nodes.flatMap((node) => (node.type === 'variable' ? [node.name] : []))] as const]
      : [];
  });
  return new Map(sections);
});

export type Total = 'price' | 'massKg';

/** Starts the root's `totals` at zero, so that the prices and masses of other parts have something to modify. */
export function withTotalsStarted(totals: Json | undefined): Json | undefined {
  const merge = new SectionMerge({ price: 0, massKg: 0 });
  if (totals !== undefined) merge.add(totals, () => ({}));
  return merge.value;
}

/** A merged section, with the variables that it reads, and one fault for each key whose value is not known. */
export interface Unified extends Substituted {
  readonly variables: readonly string[];
}
const NO_FAULTS: readonly SectionFault[] = [];
const NOTHING: Unified = { value: undefined, variables: [], faults: NO_FAULTS };
const CUT_SHORT: Unified = { ...NOTHING, faults: [{ key: undefined, error: 'the build is too large' }] };

/** Tells whether a fault leaves a key of a section without a true value. */
export function isUnknown({ faults }: Substituted, key: string): boolean {
  return faults.some((fault) => fault.key === undefined || fault.key === key);
}

/**
 * Merges the sections of a tree's parts, one section at a time and on demand. Results are cached by subtree, so one
 * instance serves all trees with the same variable values, and an edit merges only its ancestors again.
 */
export class Unifier {
  readonly #index: CatalogIndex;
  readonly #scope: Scope;
  readonly #own = new Map<Part, Map<string, Substituted>>();
  readonly #unified = new Map<string, WeakMap<SlotReport, Unified>>();

  constructor(index: CatalogIndex, settings: () => ReadonlyMap<string, Setting>) {
    this.#index = index;
    this.#scope = { name: () => undefined, variable: (name) => settings().get(name)?.value };
  }

  /** Returns one part's own section, with its variables and expressions replaced by their values. */
  ownSection(part: Part, name: string): Substituted {
    const section = entryOf(sectionsOf(part), name);
    if (section === undefined) return NOTHING;
    const [hasExpressions, isWrittenTotals] = [
      variablesRead(part).has(name),
      name === 'totals' && part.sections?.totals,
    ];
    if (!hasExpressions && !isWrittenTotals) return { value: section, faults: NO_FAULTS };
    return cached(
      cached(this.#own, part, () => new Map()),
      name,
      () => {
        const own = substitute(section, this.#index, this.#scope);
        return isWrittenTotals ? withAmountsChecked(section, own) : own;
      },
    );
  }

  /** Returns the value of `ownSection` for a part in its place. The root's totals start at zero. */
  own({ part, parent }: Placed, name: string): Json | undefined {
    const { value } = this.ownSection(part, name);
    return name === 'totals' && !parent ? withTotalsStarted(value) : value;
  }

  /** Returns all of one part's own sections. */
  allOwn(placed: Placed): JsonObject {
    return Object.fromEntries(
      Object.keys(sectionsOf(placed.part)).map((name) => [name, this.own(placed, name) ?? null]),
    );
  }

  section(report: SlotReport, name: string): Unified {
    const known = this.#unified.get(name) ?? new WeakMap<SlotReport, Unified>();
    this.#unified.set(name, known);
    return this.#unify(report, name, known);
  }

  #unify(report: SlotReport, name: string, known: WeakMap<SlotReport, Unified>): Unified {
    const earlier = known.get(report);
    if (earlier) return earlier;
    if (report.cut === 'too-large') return CUT_SHORT;
    if (!report.fill || !belongs(report)) return NOTHING;
    if (report.slots.length === 0 && report.path && !Object.hasOwn(sectionsOf(report.fill.part), name)) return NOTHING;
    const merge = new SectionMerge(this.own(report.fill, name));
    const variables = new Set(variablesRead(report.fill.part).get(name));
    let { faults } = this.ownSection(report.fill.part, name);
    for (const inner of isMerged(name) ? report.slots : []) {
      const child = this.#unify(inner, name, known);
      const { fill } = inner;
      if (fill && child.value !== undefined) merge.add(child.value, () => markerOf(fill));
      for (const variable of child.variables) variables.add(variable);
      if (child.faults.length > 0)
        faults = [...new Map([...child.faults, ...faults].map((fault) => [fault.key, fault])).values()];
    }
    const unified = { value: merge.value, variables: [...variables], faults };
    known.set(report, unified);
    return unified;
  }
}
