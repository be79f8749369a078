import { BUILT_INS } from '../expression/functions.ts';
import { withJbeamStrings } from '../expression/lexer.ts';
import { nodesOf, parseExpression, parseTemplate, type Expression } from '../expression/parser.ts';
import { ExpressionError } from '../expression/value.ts';
import { indexBy } from './indexes.ts';
import { variablesOf } from './parts.ts';
import { placeOf, type Problem } from './problems.ts';
import type { CatalogJson, Json, Mount, Part, Rule, Slot } from './schema.ts';

/** Names that read only the part and its ancestors, so that a mount rule may use them. */
const NEAR_NAMES = new Set(['part', 'parent', 'vehicle', 'slot', 'tables']);
const FAR_NAMES = new Set(['at', 'fitted', 'merged', 'figures']);
const PART_FIELDS = ['name', 'identity', 'tags', 'parent', 'slot'];
const PART_NAMES = new Set(['part', 'parent', 'vehicle']);

type Path = (string | number)[];

/** Returns the expression in a section's string, if the string is `$name` or `$=…`. */
export function sectionExpression(text: string): string | undefined {
  if (text.startsWith('$=')) return withJbeamStrings(text.slice(2));
  return /^\$\w+$/.test(text) ? text : undefined;
}

export function sectionExpressions(value: Json, path: Path = []): [source: string, path: Path][] {
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).flatMap(([key, inner]) => sectionExpressions(inner, [...path, key]));
  }
  const source = typeof value === 'string' ? sectionExpression(value) : undefined;
  return source === undefined ? [] : [[source, path]];
}

/**
 * Returns the field that a node reads from a part, such as `offsetMm` in `parent.offsetMm` or `at('spacer').offsetMm`.
 */
function partField(node: Expression): string | undefined {
  if (node.type !== 'index') return undefined;
  const [table, key] = node.operands;
  return key.type === 'literal' && typeof key.value === 'string' && isPart(table) ? key.value : undefined;
}

function isPart(node: Expression): boolean {
  if (node.type === 'name') return PART_NAMES.has(node.name);
  if (node.type !== 'call') return partField(node) === 'parent';
  const [callee] = node.operands;
  return callee.type === 'name' && callee.name === 'at';
}

/**
 * Returns the names that are on a cycle or depend on one. They are what remains after removing all that can be
 * evaluated.
 */
function circular(uses: ReadonlyMap<string, ReadonlySet<string>>): string[] {
  const waiting = new Map([...uses].map(([name, used]) => [name, used.size]));
  const users = indexBy(uses.keys(), (name) => [...(uses.get(name) ?? [])]);
  const settled = new Set([...waiting.keys()].filter((name) => waiting.get(name) === 0));
  for (const name of settled) {
    for (const user of users.get(name) ?? []) {
      waiting.set(user, (waiting.get(user) ?? 0) - 1);
      if (waiting.get(user) === 0) settled.add(user);
    }
  }
  return [...uses.keys()].filter((name) => !settled.has(name));
}

class ExpressionCheck {
  readonly problems: Problem[] = [];
  readonly #source: CatalogJson;
  readonly #values: Map<string, string>;
  readonly #fields: Set<string>;
  readonly #variables: Set<string>;
  /** Named values that read beyond the part and its ancestors. */
  readonly #farValues = new Set<string>();

  constructor(source: CatalogJson, parts: Part[]) {
    this.#source = source;
    this.#values = new Map(Object.entries(source.values ?? {}));
    this.#fields = new Set([
      ...PART_FIELDS,
      ...this.#values.keys(),
      ...parts.flatMap(({ specs, sized, parameters = [] }) => [
        ...Object.keys(specs ?? {}),
        ...Object.keys(sized?.specs ?? {}),
        ...parameters.map(({ name }) => name),
      ]),
    ]);
    this.#variables = new Set(parts.flatMap((part) => variablesOf(part).map(({ name }) => name)));
  }

  #isFar(node: Expression): boolean {
    if (node.type === 'name') return FAR_NAMES.has(node.name) || this.#farValues.has(node.name);
    return node.type === 'variable' || this.#farValues.has(partField(node) ?? '');
  }

  #complaint(node: Expression): string | undefined {
    // A part in a chunk may have any spec or variable. `check` reads the chunks too, and so still finds a wrong name.
    const knowsAllParts = !this.#source.chunks;
    if (knowsAllParts && node.type === 'variable' && !this.#variables.has(node.name))
      return `no part declares the variable $${node.name}`;
    if (
      node.type === 'name' &&
      ![NEAR_NAMES, FAR_NAMES, BUILT_INS, this.#values].some((names) => names.has(node.name))
    ) {
      return `"${node.name}" is not a function or a named value`;
    }
    const field = knowsAllParts ? partField(node) : undefined;
    return field === undefined || this.#fields.has(field) ? undefined : `no part has a spec named "${field}"`;
  }

  #check(path: Path, parse: () => Expression[], refuse?: (node: Expression) => string | false): Expression[] {
    try {
      const nodes = parse().flatMap(nodesOf);
      for (const node of nodes) {
        const complaint = refuse?.(node) || this.#complaint(node);
        if (complaint) throw new ExpressionError(complaint, node.position);
      }
      return nodes;
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      this.problems.push({
        place: `${placeOf(this.#source, path)}, character ${error.position}`,
        message: error.message,
      });
      return [];
    }
  }

  values(): void {
    const users = new Map([...this.#values.keys()].map((name) => [name, [] as string[]]));
    // Only bare names are certain to form a cycle: `parent.depth + 1` reads the same value at another slot.
    const uses = new Map([...this.#values.keys()].map((name) => [name, new Set<string>()]));
    for (const [name, text] of this.#values) {
      if (NEAR_NAMES.has(name) || FAR_NAMES.has(name))
        this.problems.push({
          place: `values.${name}`,
          message: `"${name}" has a meaning already; choose another name`,
        });
      for (const node of this.#check(['values', name], () => [parseExpression(text)])) {
        if (node.type === 'name' && uses.has(node.name)) uses.get(name)?.add(node.name);
        if (this.#isFar(node)) this.#farValues.add(name);
        users.get(node.type === 'name' ? node.name : (partField(node) ?? ''))?.push(name);
      }
    }
    for (const name of this.#farValues) for (const user of users.get(name) ?? []) this.#farValues.add(user);
    for (const name of circular(uses))
      this.problems.push({
        place: `values.${name}`,
        message: 'it cannot be worked out: the values that it names go in a circle',
      });
  }

  rule(rule: Rule, path: Path): void {
    const farInMountRule = (node: Expression) =>
      rule.stage === 'mount' &&
      this.#isFar(node) &&
      'a mount rule reads only the part and its ancestors; make it a build rule';
    for (const field of ['when', 'unknown', 'require', 'margin', 'message', 'pass'] as const) {
      const text = rule[field];
      if (text === undefined) continue;
      const parse =
        field === 'message' || field === 'pass' ? parseTemplate : (source: string) => [parseExpression(source)];
      this.#check([...path, field], () => parse(text).filter((piece) => typeof piece !== 'string'), farInMountRule);
    }
  }

  slot({ mount, defaultBy }: Slot, path: Path): void {
    this.mount(mount, [...path, 'mount']);
    const far = (node: Expression) => this.#isFar(node) && 'a default reads only the part and its ancestors';
    if (defaultBy !== undefined) this.#check([...path, 'defaultBy'], () => [parseExpression(defaultBy)], far);
  }

  mount(mount: Mount | undefined, path: Path): void {
    for (const field of ['position', 'rotation', 'scale'] as const) {
      for (const [axis, text] of mount?.[field]?.entries() ?? []) {
        if (typeof text === 'string') this.#check([...path, field, axis], () => [parseExpression(text)]);
      }
    }
  }

  shownIf({ shownIf = {} }: Part, path: Path): void {
    for (const [node, text] of Object.entries(shownIf)) this.#check([...path, node], () => [parseExpression(text)]);
  }

  sections(sections: Json, path: Path): void {
    const beyondVariables = (node: Expression) =>
      node.type === 'name' && !BUILT_INS.has(node.name) && 'a section reads only variables and the built-in functions';
    for (const [text, place] of sectionExpressions(sections, path)) {
      this.#check(place, () => [parseExpression(text)], beyondVariables);
    }
  }
}

/** Finds every expression of a catalog that cannot be parsed, or that names something the catalog lacks. */
export function checkExpressions(source: CatalogJson, parts: Part[]): Problem[] {
  const check = new ExpressionCheck(source, parts);
  check.values();
  source.rules?.forEach((rule, at) => check.rule(rule, ['rules', at]));
  parts.forEach((part, at) => {
    part.rules?.forEach((rule, inner) => check.rule(rule, ['parts', at, 'rules', inner]));
    part.slots?.forEach((slot, inner) => check.slot(slot, ['parts', at, 'slots', inner]));
    check.mount(part.stance, ['parts', at, 'stance']);
    if (part.shownIf) check.shownIf(part, ['parts', at, 'shownIf']);
    if (part.sections) check.sections(part.sections, ['parts', at, 'sections']);
  });
  return check.problems;
}
