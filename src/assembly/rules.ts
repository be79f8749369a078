import type { CatalogIndex } from '../catalog/catalog.ts';
import { isIndependent, isVehicle } from '../catalog/parts.ts';
import type { Rule, Severity } from '../catalog/schema.ts';
import { uncapitalised } from '../catalog/words.ts';
import { ExpressionError, isTruthy, orOnError } from '../expression/value.ts';
import type { Evaluator } from './evaluator.ts';
import type { Placed } from './tree.ts';

/** A rule's own severity if it fails, or `unchecked` if a figure that it needs is unknown. That is never a pass. */
export type FindingSeverity = Severity | 'unchecked';

export interface Finding {
  /** A rule's id, or one of the engine's own, such as `cycle`. */
  readonly rule: string;
  readonly path: string;
  readonly severity: FindingSeverity;
  readonly message: string;
  readonly title?: string;
  /** The path of the slot that carries the build with this finding. It is absent for the outermost build. */
  readonly scope?: string;
  /** Set if an expression of the catalog failed. It gives the cause, for the catalog's author. */
  readonly error?: string;
}

/** The result of one rule at one slot. Its message is computed only on demand. */
export interface Check {
  readonly rule: string;
  readonly path: string;
  /** `undefined` where the rule passes or does not apply. */
  readonly severity: FindingSeverity | undefined;
  /** False if the rule's `when` is false. */
  readonly applies: boolean;
  /** Whether the rule blocks when it fails. */
  readonly canBlock: boolean;
  readonly reads: ReadonlySet<string>;
  readonly title?: string;
  /** Why the rule cannot run. Such a rule never passes. */
  readonly error?: string;
  message(): string | undefined;
  /** Why the rule's own text cannot be written. */
  messageError(): string | undefined;
  margin(): number | undefined;
  /** Checks the same rule and part in another tree, in which that part is still built. */
  again(evaluator: Evaluator): Check;
  /** The same result for another tree, in which nothing that the rule read differs. Its message is that tree's. */
  in(evaluator: Evaluator): Check;
}

type Outcome = 'idle' | 'unchecked' | 'passed' | 'failed';

interface Result {
  outcome: Outcome;
  reads: ReadonlySet<string>;
  /** Why the rule cannot run. */
  error: string | undefined;
}

function judge(rule: Rule, at: Placed, evaluator: Evaluator): Result {
  const reads = new Set<string>();
  const holds = (text: string) => isTruthy(evaluator.evaluate(text, at));
  const decide = (): Outcome => {
    if (rule.when && !holds(rule.when)) return 'idle';
    if (rule.unknown && holds(rule.unknown)) return 'unchecked';
    return holds(rule.require) ? 'passed' : 'failed';
  };
  return orOnError<Result>(
    () => ({ outcome: evaluator.tracking(reads, decide), reads, error: undefined }),
    ({ message }) => ({ outcome: 'failed', reads, error: message }),
  );
}

/** A build can have very many checks, so they are instances that share their methods, and hold no closures. */
class RuleCheck implements Check {
  readonly rule: string;
  readonly path: string;
  readonly title: string | undefined;
  readonly severity: FindingSeverity | undefined;
  readonly applies: boolean;
  readonly canBlock: boolean;
  readonly reads: ReadonlySet<string>;
  readonly error: string | undefined;
  readonly #result: Result;
  readonly #source: Rule;
  readonly #at: Placed;
  readonly #evaluator: Evaluator;

  constructor(rule: Rule, at: Placed, evaluator: Evaluator, result = judge(rule, at, evaluator)) {
    const { outcome, reads } = (this.#result = result);
    this.reads = reads;
    this.rule = rule.id;
    this.path = at.path;
    this.title = rule.title;
    this.applies = outcome !== 'idle';
    this.canBlock = rule.severity === 'block';
    this.error = result.error;
    if (this.error !== undefined) this.severity = this.canBlock ? 'block' : 'caution';
    else this.severity = outcome === 'failed' ? rule.severity : outcome === 'unchecked' ? outcome : undefined;
    this.#source = rule;
    this.#at = at;
    this.#evaluator = evaluator;
  }

  message(): string | undefined {
    const text = this.#text();
    if (this.error === undefined && !(text instanceof ExpressionError)) return text;
    const [subject, { name }] = [`"${this.title ?? this.rule}"`, this.#at.part];
    if (this.error !== undefined) return `Not checked: the catalog lacks the data to check ${subject} for ${name}`;
    return this.severity && `${name} does not pass the check ${subject}`;
  }

  messageError(): string | undefined {
    const text = this.#text();
    return text instanceof ExpressionError ? text.message : undefined;
  }

  margin(): number | undefined {
    const text = this.applies && this.severity !== 'unchecked' ? this.#source.margin : undefined;
    const margin = orOnError(
      () => text && this.#evaluator.evaluate(text, this.#at),
      () => undefined,
    );
    return typeof margin === 'number' ? margin : undefined;
  }

  again(evaluator: Evaluator): Check {
    return new RuleCheck(this.#source, this.#at, evaluator);
  }

  in(evaluator: Evaluator): Check {
    return new RuleCheck(this.#source, this.#at, evaluator, this.#result);
  }

  /** Fills in the rule's own text for this result. */
  #text(): string | ExpressionError | undefined {
    if (!this.applies || this.error !== undefined) return undefined;
    if (this.severity === 'unchecked') return this.#whyUnchecked();
    const template = this.severity ? this.#source.message : this.#source.pass;
    return orOnError<string | ExpressionError | undefined>(
      () => template && this.#evaluator.fill(template, this.#at),
      (error) => error,
    );
  }

  #whyUnchecked(): string {
    const figure = this.#evaluator.evaluate(this.#source.unknown ?? 'nil', this.#at);
    return `${notChecked([this])}, as ${typeof figure === 'string' ? figure : 'a figure'} is not known`;
  }
}

/** Names some rules that were not checked, in one line. */
export function notChecked(rules: readonly Pick<Finding, 'rule' | 'title'>[]): string {
  return `Not checked: ${[...new Set(rules.map(({ rule, title = rule }) => uncapitalised(title)))].join(', ')}`;
}

export function checkRule(rule: Rule, at: Placed, evaluator: Evaluator): Check {
  return new RuleCheck(rule, at, evaluator);
}

const RELATIONS = ['needs', 'conflicts'] as const;
const NAMED_IN_NEEDS = 3;

/** Checks one entry of a part's `needs` or `conflicts`. */
class CompanionCheck implements Check {
  readonly rule: string;
  readonly path: string;
  readonly title: string;
  readonly severity: Severity | undefined;
  readonly applies = true;
  readonly canBlock = true;
  readonly reads = new Set<string>();
  readonly #relation: (typeof RELATIONS)[number];
  readonly #name: string;
  readonly #at: Placed;
  readonly #other: Placed | undefined;
  readonly #index: CatalogIndex;

  constructor(
    relation: (typeof RELATIONS)[number],
    name: string,
    at: Placed,
    evaluator: Evaluator,
    index: CatalogIndex,
  ) {
    this.#other = evaluator.tracking(this.reads, () => evaluator.fitted(name, at));
    this.rule = `${relation}:${name}`;
    this.path = at.path;
    this.title = relation === 'needs' ? 'Needs another part' : 'Conflict';
    this.severity = Boolean(this.#other) === (relation === 'needs') ? undefined : 'block';
    this.#relation = relation;
    this.#name = name;
    this.#at = at;
    this.#index = index;
  }

  message(): string | undefined {
    const [own, other] = [this.#at.part.name, this.#other?.part.name];
    if (this.#relation === 'conflicts') return other && `${own} cannot be fitted with ${other}`;
    return this.#other ? `Works with the fitted ${other}` : `${own} needs ${this.#choices()}`;
  }

  messageError(): undefined {
    return undefined;
  }

  margin(): undefined {
    return undefined;
  }

  again(evaluator: Evaluator): Check {
    return new CompanionCheck(this.#relation, this.#name, this.#at, evaluator, this.#index);
  }

  in(): Check {
    return this;
  }

  #choices(): string {
    const names = new Set<string>();
    for (const part of this.#index.withMark(`#${this.#name}`)) if (names.add(part.name).size > NAMED_IN_NEEDS) break;
    return [...names].map((name, at) => (at < NAMED_IN_NEEDS ? name : 'the like')).join(' or ') || this.#name;
  }
}

/** Selects the checks to run. */
export type CheckFilter = (rule: string, canBlock: boolean) => boolean;

/**
 * An independent part is in two trees: in the slot that carries it, and at the root of its own build. Each rule judges
 * it in only one of them. The slot has the rules for the kinds that it is fitted as, and its own mount rules.
 */
export function rulesAt({ part, parent }: Placed, index: CatalogIndex): readonly Rule[] {
  const rules = index.rulesFor(part);
  const kinds = isIndependent(part) ? part.fits.filter((kind) => kind !== 'main') : [];
  if (kinds.length === 0 && !(parent && isIndependent(part))) return rules;
  const own = new Set(part.rules);
  return rules.filter((rule) => {
    if (own.has(rule)) return (rule.stage === 'mount') === Boolean(parent);
    return rule.for?.some((kind) => (parent ? kinds.includes(kind) : kind === 'main' && isVehicle(part)));
  });
}

/** A vehicle's needs and conflicts are about its own parts. Those of any other part are about the build that holds it. */
function hasRelationsAt({ part, parent }: Placed): boolean {
  return !isIndependent(part) || isVehicle(part) === !parent;
}

/** Checks a built part against the rules for its kinds, its own rules, and its `needs` and `conflicts`. */
export function checkPart(
  at: Placed,
  evaluator: Evaluator,
  index: CatalogIndex,
  isWanted: CheckFilter = () => true,
): Check[] {
  const checks: Check[] = [];
  for (const rule of rulesAt(at, index)) {
    if (isWanted(rule.id, rule.severity === 'block')) checks.push(checkRule(rule, at, evaluator));
  }
  for (const relation of hasRelationsAt(at) ? RELATIONS : []) {
    for (const name of at.part[relation] ?? []) {
      if (isWanted(`${relation}:${name}`, true)) checks.push(new CompanionCheck(relation, name, at, evaluator, index));
    }
  }
  return checks;
}

export function findingsOf(checks: readonly Check[]): Finding[] {
  return checks.flatMap((check) => {
    const { rule, path, severity, title } = check;
    if (!severity) return [];
    const error = check.error ?? check.messageError();
    return [{ rule, path, severity, title, message: check.message() ?? '', ...(error !== undefined && { error }) }];
  });
}
