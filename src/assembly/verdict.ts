import { variablesOf } from '../catalog/parts.ts';
import type { Refusal } from './errors.ts';
import { byGravity, sectionFindings } from './findings.ts';
import { isWithin } from './paths.ts';
import { findingsOf, notChecked, type Check, type Finding } from './rules.ts';
import { pairOf, type Trial } from './trial.ts';

export interface Verdict {
  readonly fits: boolean;
  /**
   * Why the part does not fit. If it fits, this is the gravest finding that it brings, or else its tightest margin.
   */
  readonly reason: string;
  /** Says what kind of message `reason` is. It is `fits` if there is no refusal, finding or margin to report. */
  readonly code: Refusal['code'] | 'caution' | 'unchecked' | 'note' | 'margin' | 'fits';
  readonly refusals: readonly Refusal[];
  /** The findings of the changed parts, those of rules that read them by path, and new or worse ones elsewhere. */
  readonly findings: readonly Finding[];
  /** The message for the tightest margin, even if `reason` is a finding. */
  readonly margin: string | undefined;
}

/** Returns the message of the passing check with the smallest margin. Checks without a margin come last. */
function tightestMargin(checks: readonly Check[]): string | undefined {
  const passed = checks
    .filter(({ severity }) => !severity)
    .map((check) => ({ check, margin: check.margin() ?? Number.MAX_VALUE }));
  for (const { check } of passed.toSorted((first, second) => first.margin - second.margin)) {
    const message = check.message();
    if (message) return message;
  }
  return undefined;
}

/** A rule on a total or a figure depends on much of the vehicle, so it is attributed only to its own slot. */
function readsTotals({ reads }: Check): boolean {
  return [...reads].some((key) => key.startsWith('%'));
}

/** Selects the checks at the changed slots, and those that read these slots by path or read their parts' variables. */
function concerning(checks: readonly Check[], { changes, result }: Trial): Check[] {
  const keys = changes.flatMap(({ path }) => {
    const part = result.at(path)?.fill?.part;
    return [`/${path}`, ...(part ? variablesOf(part).map(({ name }) => `$${name}`) : [])];
  });
  const readsChange = (check: Check) => keys.some((key) => check.reads.has(key)) && !readsTotals(check);
  return checks.filter((check) => changes.some(({ path }) => path === check.path) || readsChange(check));
}

/** Selects the other failing checks that the changes cause: those under the changed slots, new ones, and worse ones. */
export function broughtBy({ changes, checks, earlierChecks }: Trial, own: ReadonlySet<Check> = new Set()): Check[] {
  const others = checks.filter((check) => check.severity && !own.has(check));
  if (others.length === 0) return others;
  const failed = new Map(earlierChecks.filter(({ severity }) => severity).map((check) => [pairOf(check), check]));
  return others.filter((check) => {
    const earlier = failed.get(pairOf(check));
    if (earlier?.severity !== check.severity || changes.some(({ path }) => isWithin(check.path, path))) return true;
    return (check.margin() ?? 0) < (earlier?.margin() ?? 0);
  });
}

/** Says in one line which of some findings' rules were not checked. It is empty if all were. */
export function uncheckedLine(findings: readonly Finding[]): string {
  const unchecked = findings.filter(({ severity }) => severity === 'unchecked');
  const [first] = unchecked;
  if (!first) return '';
  return unchecked.every(({ message }) => message === first.message) ? first.message : notChecked(unchecked);
}

export function verdictOf(trial: Trial): Verdict {
  const { misfits, result } = trial;
  const [misfit] = misfits;
  if (misfit)
    return {
      fits: false,
      reason: misfit.reason,
      code: misfit.code,
      refusals: misfits,
      findings: [],
      margin: undefined,
    };

  const isIdle = result.rebuilt.after.length === 0;
  const own = new Set(concerning(isIdle ? trial.base.checks : trial.checks, trial));
  const fitted = isIdle ? trial.changes.flatMap(({ path }) => result.at(path) ?? []) : result.rebuilt.after;
  const unknown = fitted.flatMap((report) => sectionFindings(report, result));
  const findings = [...findingsOf([...own, ...broughtBy(trial, own)]), ...unknown].toSorted(byGravity(result.index));
  const { refusals } = trial;
  const margin = refusals.length > 0 ? undefined : tightestMargin([...own]);
  const verdict = { fits: refusals.length === 0, refusals, findings, margin };

  if (refusals[0]) return { ...verdict, code: 'blocked', reason: refusals[0].reason };
  const [finding] = findings;
  if (finding?.severity === 'unchecked') return { ...verdict, code: 'unchecked', reason: uncheckedLine(findings) };
  if (finding && (finding.severity !== 'note' || !margin)) {
    return { ...verdict, code: finding.severity === 'note' ? 'note' : 'caution', reason: finding.message };
  }
  return margin
    ? { ...verdict, code: 'margin', reason: margin }
    : { ...verdict, code: 'fits', reason: 'The slot takes this choice' };
}
