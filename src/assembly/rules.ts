import type { CatalogIndex } from '../catalog/catalog.ts';
import { isIndependent, isVehicle } from '../catalog/parts.ts';
import type { Rule, Severity } from '../catalog/schema.ts';
import { ExpressionError, isTruthy, orOnError } from '../expression/value.ts';
import type { Evaluator } from './evaluator.ts';
import type { Placed } from './tree.ts';

export interface Finding {
  /** A rule's id, or one of the engine's own, such as `cycle`. */
  readonly rule: string;
  readonly path: string;
  readonly severity: Severity;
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
  readonly severity: Severity | undefined;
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
}

export function checkRule(rule: Rule, at: Placed, evaluator: Evaluator): Check {
  const reads = new Set<string>();
  const holds = (text: string) => isTruthy(evaluator.evaluate(text, at));
  const outcome = orOnError<'idle' | 'passed' | 'failed' | ExpressionError>(
    () =>
      evaluator.tracking(reads, () =>
        rule.when && !holds(rule.when) ? 'idle' : holds(rule.require) ? 'passed' : 'failed',
      ),
    (error) => error,
  );
  const cause = typeof outcome === 'string' ? undefined : outcome.message;
  const template = outcome === 'passed' ? rule.pass : outcome === 'failed' ? rule.message : undefined;
  const written = () =>
    orOnError<string | ExpressionError | undefined>(
      () => template && evaluator.fill(template, at),
      (error) => error,
    );
  const subject = () => `"${rule.title ?? rule.id}"`;
  return {
    rule: rule.id,
    path: at.path,
    title: rule.title,
    severity:
      outcome === 'failed'
        ? rule.severity
        : cause === undefined
          ? undefined
          : rule.severity === 'block'
            ? 'block'
            : 'caution',
    applies: outcome !== 'idle',
    canBlock: rule.severity === 'block',
    reads,
    error: cause,
    message() {
      if (cause !== undefined)
        return `Not checked: the catalog lacks the data to check ${subject()} for ${at.part.name}`;
      const text = written();
      if (!(text instanceof ExpressionError)) return text;
      return outcome === 'failed' ? `${at.part.name} does not pass the check ${subject()}` : undefined;
    },
    messageError() {
      const text = written();
      return text instanceof ExpressionError ? text.message : undefined;
    },
    margin() {
      const text = outcome === 'idle' ? undefined : rule.margin;
      const margin =
        text &&
        orOnError(
          () => evaluator.evaluate(text, at),
          () => undefined,
        );
      return typeof margin === 'number' ? margin : undefined;
    },
    again: (other) => checkRule(rule, at, other),
  };
}

const RELATIONS = ['needs', 'conflicts'] as const;
const NAMED_IN_NEEDS = 3;

function checkCompanion(
  relation: (typeof RELATIONS)[number],
  name: string,
  at: Placed,
  evaluator: Evaluator,
  index: CatalogIndex,
): Check {
  const reads = new Set<string>();
  const other = evaluator.tracking(reads, () => evaluator.fitted(name, at));
  const choices = () => {
    const found = new Set<string>();
    for (const part of index.withMark(`#${name}`)) if (found.add(part.name).size > NAMED_IN_NEEDS) break;
    const names = [...found];
    return (
      [...names.slice(0, NAMED_IN_NEEDS), ...(names.length > NAMED_IN_NEEDS ? ['the like'] : [])].join(' or ') || name
    );
  };
  return {
    rule: `${relation}:${name}`,
    path: at.path,
    title: relation === 'needs' ? 'Needs another part' : 'Conflict',
    severity: Boolean(other) === (relation === 'needs') ? undefined : 'block',
    applies: true,
    canBlock: true,
    reads,
    message() {
      if (relation === 'conflicts') return other && `${at.part.name} cannot be fitted with ${other.part.name}`;
      return other ? `Works with the fitted ${other.part.name}` : `${at.part.name} needs ${choices()}`;
    },
    messageError: () => undefined,
    margin: () => undefined,
    again: (next) => checkCompanion(relation, name, at, next, index),
  };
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
      if (isWanted(`${relation}:${name}`, true)) checks.push(checkCompanion(relation, name, at, evaluator, index));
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
