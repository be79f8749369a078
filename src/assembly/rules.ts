import type { CatalogIndex } from '../catalog/catalog.ts';
import type { Rule, Severity } from '../catalog/schema.ts';
import { ExpressionError, isTruthy } from '../expression/value.ts';
import type { Evaluator } from './evaluator.ts';
import type { Placed } from './tree.ts';

export interface Finding {
  /** A rule's id, or one of the engine's own, such as `cycle`. */
  readonly rule: string;
  readonly path: string;
  readonly severity: Severity;
  readonly message: string;
  readonly title?: string;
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
  message(): string | undefined;
  margin(): number | undefined;
  /** Checks the same rule and part in another tree, in which that part is still built. */
  again(evaluator: Evaluator): Check;
}

/** Calls `recover` if an expression fails at run time, so that one bad expression cannot break the whole vehicle. */
export function orOnError<Result>(read: () => Result, recover: (error: ExpressionError) => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof ExpressionError) return recover(error);
    throw error;
  }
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
  const unreadable = (error: ExpressionError) => `The rule "${rule.id}" cannot judge ${at.part.name}: ${error.message}`;
  return {
    rule: rule.id,
    path: at.path,
    title: rule.title,
    severity: outcome === 'failed' ? rule.severity : typeof outcome === 'string' ? undefined : 'caution',
    applies: outcome !== 'idle',
    canBlock: rule.severity === 'block',
    reads,
    message() {
      if (typeof outcome !== 'string') return unreadable(outcome);
      const template = { idle: undefined, passed: rule.pass, failed: rule.message }[outcome];
      return template && orOnError(() => evaluator.fill(template, at), unreadable);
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
    const names = [...new Set(index.withMark(`#${name}`).map((part) => part.name))];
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
    margin: () => undefined,
    again: (next) => checkCompanion(relation, name, at, next, index),
  };
}

/** Selects the checks to run. */
export type CheckFilter = (rule: string, canBlock: boolean) => boolean;

/** Checks a built part against the rules for its kinds, its own rules, and its `needs` and `conflicts`. */
export function checkPart(
  at: Placed,
  evaluator: Evaluator,
  index: CatalogIndex,
  isWanted: CheckFilter = () => true,
): Check[] {
  const checks: Check[] = [];
  for (const rule of index.rulesFor(at.part)) {
    if (isWanted(rule.id, rule.severity === 'block')) checks.push(checkRule(rule, at, evaluator));
  }
  for (const relation of RELATIONS) {
    for (const name of at.part[relation] ?? []) {
      if (isWanted(`${relation}:${name}`, true)) checks.push(checkCompanion(relation, name, at, evaluator, index));
    }
  }
  return checks;
}

export function findingsOf(checks: readonly Check[]): Finding[] {
  return checks.flatMap((check) => {
    const { rule, path, severity, title } = check;
    return severity ? [{ rule, path, severity, title, message: check.message() ?? '' }] : [];
  });
}
