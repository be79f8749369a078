import type { CatalogIndex } from '../catalog/catalog.ts';
import { sectionExpression, sectionExpressions } from '../catalog/expressions.ts';
import { isObject, memoised, sectionsOf } from '../catalog/parts.ts';
import type { Json, JsonObject, Part } from '../catalog/schema.ts';
import { evaluate, type Scope } from '../expression/evaluate.ts';
import { nodesOf, parseExpression } from '../expression/parser.ts';
import { entryOf } from './build.ts';
import { isMerged, markerOf, SectionMerge } from './merge.ts';
import { orOnError } from './rules.ts';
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

/** Replaces variables and expressions with their values. A key whose value is nil, or fails, is removed. */
function substitute(value: Json, index: CatalogIndex, scope: Scope): Json | undefined {
  if (Array.isArray(value)) return value.map((item) => substitute(item, index, scope) ?? null);
  if (isObject(value)) {
    const entries = Object.entries(value).map(([key, inner]) => [key, substitute(inner, index, scope)]);
    return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
  }
  const text = typeof value === 'string' ? sectionExpression(value) : undefined;
  if (text === undefined) return value;
  const result = orOnError(
    () => evaluate(index.expression(text), scope),
    () => undefined,
  );
  return typeof result === 'function' ? undefined : (result as Json | undefined);
}

/** Starts the root's `totals` at zero, so that the prices and masses of other parts have something to modify. */
function withTotalsStarted(totals: Json | undefined): Json | undefined {
  const merge = new SectionMerge({ price: 0, massKg: 0 });
  if (totals !== undefined) merge.add(totals, () => ({}));
  return merge.value;
}

interface Unified {
  value: Json | undefined;
  variables: readonly string[];
}
const NOTHING: Unified = { value: undefined, variables: [] };

/**
 * Merges the sections of a tree's parts, one section at a time and on demand. Results are cached by subtree, so one
 * instance serves all trees with the same variable values, and an edit merges only its ancestors again.
 */
export class Unifier {
  readonly #index: CatalogIndex;
  readonly #scope: Scope;
  readonly #unified = new Map<string, WeakMap<SlotReport, Unified>>();

  constructor(index: CatalogIndex, settings: () => ReadonlyMap<string, Setting>) {
    this.#index = index;
    this.#scope = { name: () => undefined, variable: (name) => settings().get(name)?.value };
  }

  /** Returns one part's own section, with its variables and expressions replaced by their values. */
  own({ part, parent }: Placed, name: string): Json | undefined {
    const section = entryOf(sectionsOf(part), name);
    const value =
      section !== undefined && variablesRead(part).has(name) ? substitute(section, this.#index, this.#scope) : section;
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
    if (!report.fill || !belongs(report)) return NOTHING;
    const merge = new SectionMerge(this.own(report.fill, name));
    const variables = new Set(variablesRead(report.fill.part).get(name));
    for (const inner of isMerged(name) ? report.slots : []) {
      const child = this.#unify(inner, name, known);
      const { fill } = inner;
      if (fill && child.value !== undefined) merge.add(child.value, () => markerOf(fill));
      for (const variable of child.variables) variables.add(variable);
    }
    const unified = { value: merge.value, variables: [...variables] };
    known.set(report, unified);
    return unified;
  }
}
