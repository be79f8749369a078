/** Replaces the variables and expressions in a part's section with their values. */
import type { CatalogIndex } from '../catalog/catalog.ts';
import { sectionExpression } from '../catalog/expressions.ts';
import { isObject } from '../catalog/parts.ts';
import type { Json } from '../catalog/schema.ts';
import { evaluate, type Scope } from '../expression/evaluate.ts';
import { describe, orOnError } from '../expression/value.ts';
import { modifierIn } from './merge.ts';

/** A value of a section that cannot be worked out. */
export interface SectionFault {
  /** The key at the top of the section, without its modifier. It is `undefined` if the section is no object. */
  readonly key: string | undefined;
  readonly error: string;
}

export interface Substituted {
  readonly value: Json | undefined;
  readonly faults: readonly SectionFault[];
}

function targetOf(key: string): string {
  return modifierIn(key)?.target ?? key;
}

/** A key whose value is nil or fails is removed. Only a failure is a fault, since nil is the way to leave a key out. */
export function substitute(section: Json, index: CatalogIndex, scope: Scope): Substituted {
  const faults: SectionFault[] = [];
  const visit = (value: Json, key: string | undefined): Json | undefined => {
    if (Array.isArray(value)) return value.map((item) => visit(item, key) ?? null);
    if (isObject(value)) {
      const keyOf = (name: string) => (value === section ? targetOf(name) : key);
      const entries = Object.entries(value).map(([name, inner]) => [name, visit(inner, keyOf(name))]);
      return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
    }
    const text = typeof value === 'string' ? sectionExpression(value) : undefined;
    if (text === undefined) return value;
    const result = orOnError(
      () => evaluate(index.expression(text), scope),
      ({ message }) => void faults.push({ key, error: `"${text}" fails: ${message}` }),
    );
    return typeof result === 'function' ? undefined : (result as Json | undefined);
  };
  return { value: visit(section, undefined), faults };
}

/** Adds a fault for each price or mass in a part's `totals` that is no finite number, so that none counts as zero. */
export function withAmountsChecked(written: Json, { value, faults }: Substituted): Substituted {
  const found = [...faults];
  for (const name of isObject(written) ? Object.keys(written) : []) {
    const [key, amount] = [targetOf(name), isObject(value) ? value[name] : undefined];
    const isAmount = key === 'price' || key === 'massKg';
    if (isAmount && !Number.isFinite(amount) && !found.some((fault) => fault.key === key))
      found.push({ key, error: `expected a number, found ${describe(amount)}` });
  }
  return { value, faults: found };
}
