import { nameIn } from '../catalog/catalog.ts';
import { entryOf, withEntries, type Build } from './build.ts';
import { setsVariable, type Change, type Step, type VariableChange } from './changes.ts';
import { withCurrentDefaults } from './defaults.ts';
import { possibleSlots } from './dormant.ts';
import type { Refusal } from './errors.ts';
import { kindMisfit } from './fit.ts';
import { lineage } from './paths.ts';
import type { Check, CheckFilter } from './rules.ts';
import type { Snapshot } from './snapshot.ts';
import { expectedTypeOf, withValues } from './variables.ts';

const LISTED_SLOTS = 100;

export function unknownPath(snapshot: Snapshot, path: string): Refusal {
  const nearest = lineage(path)
    .map((above) => snapshot.at(above))
    .findLast((report) => report?.slots.length);
  const all = snapshot.reports.slice(1);
  const paths = (all.length > LISTED_SLOTS && nearest ? nearest.slots : all).map((report) => report.path);
  const more = paths.length > LISTED_SLOTS ? ` and ${paths.length - LISTED_SLOTS} more` : '';
  const reason = `there is no slot '${path}'; the slots are: ${paths.slice(0, LISTED_SLOTS).join(', ') || 'none'}${more}`;
  return { code: 'unknown-path', path, reason };
}

export function pairOf({ rule, path }: Pick<Check, 'rule' | 'path'>): string {
  return JSON.stringify([rule, path]);
}

interface Judged {
  before: Check[];
  after: Check[];
}

/** A preview of changes to a build. Only the rules that the changes affect are checked again. */
export class Trial {
  readonly base: Snapshot;
  readonly steps: readonly Step[];
  /** The steps that change parts. */
  readonly changes: readonly Change[];
  readonly variableChanges: readonly VariableChange[];
  readonly result: Snapshot;
  readonly #allowsDormant: boolean;
  #judged?: Judged;
  #blockers?: Check[];

  /** `allowsDormant` accepts paths under parts that are not built, which a whole config may contain. */
  constructor(base: Snapshot, steps: readonly Step[], allowsDormant = false) {
    const changes = steps.filter((step): step is Change => !setsVariable(step));
    this.base = base;
    this.steps = steps;
    this.changes = changes;
    this.variableChanges = steps.filter(setsVariable);
    this.#allowsDormant = allowsDormant;
    const { index, build } = base;
    const entries = changes.map(({ path, part }) => {
      const wish = part ? (index.find(part)?.guid ?? nameIn(part)) : (part ?? undefined);
      return [path, wish] as const;
    });
    const paths = changes.map(({ path }) => path);
    const resolve = (list: typeof entries, vars: Build['vars']) =>
      base.with({ ...build, config: withEntries(build.config, list), vars }, paths);
    const result = resolve(entries, build.vars);

    // A build holds no defaults, but those of slots and variables are known only after the parts are resolved.
    const isDefault = (path: string) => {
      const report = result.at(path);
      return report?.source === 'config' && report.fill?.part === index.find(report.slot.default ?? '');
    };
    const values = this.variableChanges.flatMap(({ variable, value }) => {
      const setting = result.settings.get(variable);
      return setting ? [[setting.variable, value] as const] : [];
    });
    const isFinal = values.length === 0 && !entries.some(([path]) => isDefault(path));
    const edited = isFinal
      ? result
      : resolve(
          entries.map(([path, wish]) => [path, isDefault(path) ? undefined : wish]),
          withValues(build.vars, values),
        );
    this.result = withCurrentDefaults(base, edited, paths);
  }

  /** The steps that would not be taken as requested. */
  get misfits(): Refusal[] {
    return this.steps.flatMap((step) => (setsVariable(step) ? this.#faultOf(step) : this.#misfitOf(step)) ?? []);
  }

  /** The checks that the changes affect, with their new results. */
  get checks(): readonly Check[] {
    return (this.#judged ??= this.#judge(() => true)).after;
  }

  /** The affected checks, with their results before the changes. */
  get earlierChecks(): readonly Check[] {
    return (this.#judged ??= this.#judge(() => true)).before;
  }

  /** The blocking checks whose rule did not block at that slot before. */
  get blockers(): Check[] {
    if (this.#blockers) return this.#blockers;
    // The plan search reads only blockers, so skip the cautions, which may compute expensive figures.
    const { before, after } = this.#judged ?? this.#judge((_rule, canBlock) => canBlock);
    const isBlocking = (check: Check) => check.severity === 'block';
    const earlier = new Set(before.filter(isBlocking).map(pairOf));
    return (this.#blockers = after.filter((check) => isBlocking(check) && !earlier.has(pairOf(check))));
  }

  get refusals(): Refusal[] {
    const blocked = this.blockers.map((check): Refusal => ({
      code: 'blocked',
      path: check.path,
      reason: check.message() ?? '',
    }));
    return [...this.misfits, ...blocked];
  }

  #judge(isWanted: CheckFilter): Judged {
    const { base, result } = this;
    if (!base.index.hasRules) return { before: [], after: [] };
    const before = [...base.checksDisturbedBy(result)].filter(({ rule, canBlock }) => isWanted(rule, canBlock));
    const gone = new Set(result.rebuilt.before.map(({ path }) => path));
    const after = [
      ...result.rebuilt.after.flatMap((report) => result.checksAt(report, isWanted)),
      ...before.filter(({ path }) => !gone.has(path)).map((check) => check.again(result.evaluator)),
    ];
    return { before, after };
  }

  #faultOf({ variable, value }: VariableChange): Refusal | undefined {
    const setting = this.result.settings.get(variable);
    if (!setting) {
      if (this.#allowsDormant) return undefined;
      const names = [...this.result.settings.keys()].join(', ') || 'none';
      const reason = `no built part declares '${variable}'; the variables are: ${names}`;
      return { code: 'unknown-variable', path: '', reason };
    }
    const wanted = value === null ? undefined : expectedTypeOf(setting.variable, value);
    const reason = `'${variable}' is given ${String(value)}; give it ${wanted}`;
    return wanted ? { code: 'invalid-value', path: setting.path, reason } : undefined;
  }

  #misfitOf({ path, part }: Change): Refusal | undefined {
    const report = path ? this.result.at(path) : undefined;
    if (report) return report.refused && { ...report.refused, path };
    if (part === null && entryOf(this.base.build.config, path) !== undefined) return undefined;

    const { vehicle, index } = this.result;
    const slots = this.#allowsDormant ? possibleSlots(vehicle, path, index) : [];
    if (slots.length === 0) return unknownPath(this.result, path);
    if (!part) return undefined;
    const found = index.find(part);
    if (!found)
      return {
        code: 'unknown-part',
        path,
        reason: index.whyNotMade(nameIn(part)) ?? `the catalog has no part '${nameIn(part)}'`,
      };
    const [misfit, ...others] = slots.map((slot) => kindMisfit(found, slot, path));
    return misfit && others.every(Boolean) ? { ...misfit, path } : undefined;
  }
}
