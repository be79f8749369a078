import type { CatalogIndex } from '../catalog/catalog.ts';
import { CARRIED_MARK } from '../catalog/parts.ts';
import type { Part } from '../catalog/schema.ts';
import { evaluate, fillTemplate, type Scope } from '../expression/evaluate.ts';
import { ExpressionError, index, LazyTable, toText, type Value } from '../expression/value.ts';
import type { Derived } from '../figures/figures.ts';
import type { FigureInputs } from '../figures/inputs.ts';
import { follow } from './paths.ts';
import type { Substituted } from './substitution.ts';
import type { Placed } from './tree.ts';

/** Gives access to the tree beyond a part and its ancestors. Mount rules are evaluated without it. */
export interface World {
  placedAt(path: string): Placed | undefined;
  /** Finds a part with this identity or tag, other than the one at `except`. */
  fitted(name: string, except: string): Placed | undefined;
  variable(name: string): Value;
  /** Returns a merged section and the variables that it may depend on. */
  section(name: string): Substituted & { variables: readonly string[] };
  /** Adds up the part in a slot, the parts on it and all that they carry, or gives `undefined` if that is not known. */
  total(total: 'price' | 'massKg', path: string): number | undefined;
}

const MOST_NESTED_VALUES = 24;

/** Starts the key that is recorded for a field of the watched part. */
export const FIELD_KEY = '.';

class Fields extends LazyTable {
  readonly field: (name: string) => Value;

  constructor(field: (name: string) => Value) {
    super();
    this.field = field;
  }
}

const EMPTY_SLOT = new Fields(() => undefined);

function rootOf(placed: Placed): Placed {
  return placed.parent ? rootOf(placed.parent) : placed;
}

/**
 * Evaluates a catalog's expressions at the slots of one tree, and records what each one reads: slot paths, prefixed
 * with `/`, and the marks that `marksOf` defines. After an edit, only the rules that read something it changed are
 * checked again.
 */
export class Evaluator {
  readonly #index: CatalogIndex;
  readonly #world: World | undefined;
  readonly #derived: Derived;
  readonly #watched: Part | undefined;
  readonly #remembered = new Map<Placed, Map<string, { value: Value; reads: Set<string> }>>();
  #reads = new Set<string>();
  #depth = 0;

  /** Of a `watched` part, it also records each field that is read. */
  constructor(index: CatalogIndex, world?: World, derived: Derived = {}, watched?: Part) {
    this.#watched = watched;
    this.#index = index;
    this.#world = world;
    this.#derived = derived;
  }

  /** Calls `read` and adds its dependencies to `reads`, even if it throws. */
  tracking<Result>(reads: Set<string>, read: () => Result): Result {
    const outer = this.#reads;
    this.#reads = reads;
    try {
      return read();
    } finally {
      this.#reads = outer;
    }
  }

  evaluate(text: string, at: Placed): Value {
    return evaluate(this.#index.expression(text), this.#scope(at));
  }

  fill(template: string, at: Placed): string {
    return fillTemplate(this.#index.template(template), this.#scope(at));
  }

  /** Evaluates one of the catalog's named values at a slot. */
  value(name: string, at: Placed): Value {
    const text = this.#index.values.get(name);
    return text === undefined ? undefined : this.#remember(at, name, () => this.evaluate(text, at));
  }

  section(name: string): Value {
    const section = this.#world?.section(name);
    this.#reads.add(`%${name}`);
    for (const variable of section?.variables ?? []) this.#reads.add(`$${variable}`);
    if (!section?.faults.length) return section?.value;
    // A key that lacks a part's share must not be read as if it were whole. Other keys can still be read.
    const { value, faults } = section;
    const assertKnown = (key: string | undefined) => {
      const fault = faults.find((other) => other.key === undefined || other.key === key);
      if (fault)
        throw new ExpressionError(`${[name, fault.key].filter(Boolean).join('.')} is not known: ${fault.error}`);
    };
    assertKnown(undefined);
    return new Fields((key) => {
      assertKnown(key);
      return index(value, key);
    });
  }

  #total(total: 'price' | 'massKg', path: string): number {
    this.section('totals');
    this.#reads.add(CARRIED_MARK);
    const sum = this.#world?.total(total, path);
    if (sum === undefined) throw new ExpressionError(`totals.${total} is not known`);
    return sum;
  }

  figure(name: string, root: Placed): Value {
    const derive = Object.hasOwn(this.#derived, name) ? this.#derived[name] : undefined;
    if (!derive) return undefined;
    return this.#remember(root, `figures.${name}`, () => derive(this.figureInputs(root)));
  }

  figureInputs(root: Placed): FigureInputs {
    return {
      section: (section) => this.section(section),
      value: (value) => this.value(value, root),
      total: (total, path = '') => this.#total(total, path),
      circuits: this.#index.source.circuits,
    };
  }

  fitted(name: string, from: Placed): Placed | undefined {
    this.#reads.add(`#${name}`);
    return this.#world?.fitted(name, from.path);
  }

  #remember(at: Placed, name: string, compute: () => Value): Value {
    const known = this.#remembered.get(at) ?? new Map<string, { value: Value; reads: Set<string> }>();
    const earlier = known.get(name);
    const reads = earlier?.reads ?? new Set<string>();
    this.#depth++;
    try {
      if (earlier) return earlier.value;
      if (this.#depth > MOST_NESTED_VALUES)
        throw new ExpressionError(
          `the value "${name}" depends on itself, or on a chain of over ${MOST_NESTED_VALUES} others`,
        );
      this.#remembered.set(at, known);
      const value = this.tracking(reads, compute);
      known.set(name, { value, reads });
      return value;
    } finally {
      this.#depth--;
      for (const read of reads) this.#reads.add(read);
    }
  }

  #fieldsOf(placed: Placed | undefined): Fields {
    if (!placed) return EMPTY_SLOT;
    return new Fields((name) => {
      const { part } = placed;
      if (part === this.#watched) this.#reads.add(FIELD_KEY + name);
      const spec = part.specs && index(part.specs, name);
      if (spec !== undefined) return spec;
      if (name === 'name' || name === 'identity') return part[name];
      if (name === 'tags') return part.tags ?? [];
      return name === 'parent' || name === 'slot' ? this.#named(name, placed) : this.value(name, placed);
    });
  }

  #named(name: string, at: Placed): Value {
    switch (name) {
      case 'part':
        return this.#fieldsOf(at);
      case 'parent':
        return this.#fieldsOf(at.parent);
      case 'vehicle':
        return this.#fieldsOf(rootOf(at));
      case 'slot':
        return at.slot.specs ?? {};
      case 'tables':
        return this.#index.source.tables ?? {};
      case 'merged':
        return new Fields((section) => this.section(section));
      case 'figures':
        return new Fields((figure) => this.figure(figure, rootOf(at)));
      case 'fitted':
        return (wanted) => this.fitted(toText(wanted), at)?.part.name;
      case 'at':
        return (route) => {
          const path = follow(at.path, toText(route));
          this.#reads.add(`/${path}`);
          return this.#fieldsOf(this.#world?.placedAt(path));
        };
      default:
        return this.value(name, at);
    }
  }

  #scope(at: Placed): Scope {
    return {
      name: (name) => this.#named(name, at),
      variable: (name) => {
        this.#reads.add(`$${name}`);
        return this.#world?.variable(name);
      },
    };
  }
}
