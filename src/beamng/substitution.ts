/** Replaces `$name`, `$=…`, `$.text` and `$>>…` with their values. */
import { modifierIn } from '../assembly/merge.ts';
import { isObject } from '../catalog/parts.ts';
import type { Json, JsonObject } from '../catalog/schema.ts';
import { evaluate, type Scope } from '../expression/evaluate.ts';
import { withJbeamStrings } from '../expression/lexer.ts';
import { parseExpression, type Expression } from '../expression/parser.ts';
import { ExpressionError, toNumber, toText, type Value } from '../expression/value.ts';
import { put, type Route } from './syntax.ts';
import { field, idIn } from './tables.ts';

/** Looks up a variable by its name with the `$`. */
export type Lookup = (name: string) => Json | undefined;

export interface Failure {
  route: Route;
  source: string;
  error: ExpressionError;
  /** The variables that the expression read and that have no value. */
  unset: string[];
}

const REMEMBERED_EXPRESSIONS = 50_000;
const expressions = new Map<string, Expression>();

/** Parses the text of a `$=` string. Throws an `ExpressionError`. */
export function expressionIn(source: string): Expression {
  if (expressions.size > REMEMBERED_EXPRESSIONS) expressions.clear();
  const expression = expressions.get(source) ?? parseExpression(withJbeamStrings(source.slice(2)));
  expressions.set(source, expression);
  return expression;
}

/** The same build must always give the same vehicle, so `random` returns the middle of its range. */
function middle(first: Value, second: Value): number {
  if (first === undefined) return 0.5;
  return Math.floor((toNumber(first) + toNumber(second ?? 1)) / 2);
}

function asJson(value: Value): Json | undefined {
  if (typeof value === 'function' || value === null) return undefined;
  return Array.isArray(value) ? value.map((item) => asJson(item) ?? null) : (value as Json | undefined);
}

/** One substitution pass over some values. A value with nothing to replace is returned as the same object. */
export class Substitution {
  /** Every variable that was read, with its value. The results stay valid while these values do not change. */
  readonly reads = new Map<string, Json | undefined>();
  readonly failures: Failure[] = [];
  readonly #lookup: Lookup;
  readonly #scope: Scope;
  readonly #route: (string | number)[] = [];
  #unset: string[] = [];

  constructor(lookup: Lookup, readCsv?: (path: string) => Json[][] | undefined) {
    this.#lookup = lookup;
    const include = (path: Value) => {
      const rows = readCsv?.(toText(path));
      if (!rows) throw new ExpressionError(`"${toText(path)}" is not a CSV file of the mod`);
      return rows;
    };
    this.#scope = {
      name: (name) => (name === 'random' ? middle : name === 'include' ? include : undefined),
      variable: (name) => this.#read(`$${name}`),
    };
  }

  /** Substitutes one value. `undefined` stands for nil. */
  of(value: Json): Json | undefined {
    if (typeof value === 'string') return value.charCodeAt(0) === 0x24 ? this.#text(value) : value;
    if (Array.isArray(value)) return this.#list(value);
    return isObject(value) ? this.#object(value) : value;
  }

  #read(name: string): Json | undefined {
    const value = this.#lookup(name);
    this.reads.set(name, value);
    if (value === undefined) this.#unset.push(name);
    return value;
  }

  #text(source: string): Json | undefined {
    if (source.startsWith('$>>components')) return source.split('.').slice(1).reduce(field, this.#read('$components'));
    if (source.startsWith('$.'))
      return [this.#read('$prefix'), source.slice(2), this.#read('$suffix')].map(idIn).join('');
    if (!source.startsWith('$=')) return modifierIn(source) ? source : this.#read(source);
    this.#unset = [];
    try {
      return asJson(evaluate(expressionIn(source), this.#scope));
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      this.failures.push({ route: [...this.#route], source, error, unset: this.#unset });
      this.#unset = [];
      return undefined;
    }
  }

  #at(key: string | number, value: Json): Json | undefined {
    this.#route.push(key);
    const result = this.of(value);
    this.#route.pop();
    return result;
  }

  #list(list: Json[]): Json[] {
    let copy = list;
    list.forEach((item, at) => {
      const result = this.#at(at, item) ?? null;
      if (result === item) return;
      if (copy === list) copy = [...list];
      copy[at] = result;
    });
    return copy;
  }

  #object(object: JsonObject): JsonObject {
    let copy = object;
    for (const key in object) {
      const value = object[key] ?? null;
      const result = key === 'variables' ? value : this.#at(key, value);
      const name = key.startsWith('$') ? (idIn(this.#at(key, key)) ?? key) : key;
      if (result === value && name === key) continue;
      if (copy === object) copy = { ...object };
      if (result === undefined || name !== key) delete copy[key];
      if (result !== undefined) put(copy, name, result);
    }
    return copy;
  }
}
