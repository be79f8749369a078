import { isIndependent, memoised, variablesOf } from '../catalog/parts.ts';
import type { Variable } from '../catalog/schema.ts';
import { entryOf, withEntries, type Build } from './build.ts';
import type { SlotReport } from './tree.ts';

export interface Setting {
  readonly variable: Variable;
  /** The slot of the part that declares it. */
  readonly path: string;
  readonly value: number | string;
}

/**
 * Tells whether a part's variables and sections count in this tree. Those of a carried part belong to its own build,
 * and those of a part that is too large for the build are left out.
 */
export function belongs({ fill, cut }: SlotReport): boolean {
  return fill !== null && cut !== 'too-large' && !(fill.parent && isIndependent(fill.part));
}

/** Lists declared variables by precedence: descendants before ancestors, and earlier siblings before later ones. */
const declaredUnder: (report: SlotReport) => Omit<Setting, 'value'>[] = memoised((report) => {
  if (!report.fill || !belongs(report)) return [];
  const own = variablesOf(report.fill.part).map((variable) => ({ variable, path: report.path }));
  return [...report.slots.flatMap(declaredUnder), ...own];
});

/** Describes the type that a variable expects, or returns `undefined` if the value has it. The range is not checked. */
export function expectedTypeOf(variable: Variable, value: unknown): string | undefined {
  if (variable.type === 'text') return typeof value === 'string' ? undefined : 'text';
  if (variable.type !== 'choice') return typeof value === 'number' && !Number.isNaN(value) ? undefined : 'a number';
  return variable.choices.some((choice) => choice === value) ? undefined : `one of ${variable.choices.join(', ')}`;
}

/** Returns the nearest value that a variable can take, or its default if `wanted` has the wrong type. */
export function settle(variable: Variable, wanted: number | string | undefined): number | string {
  if (variable.type === 'choice') return variable.choices.find((choice) => choice === wanted) ?? variable.default;
  if (variable.type === 'text')
    return typeof wanted === 'string' ? wanted.slice(0, variable.maxLength) : variable.default;
  const { min, max } = variable;
  const value = typeof wanted === 'number' && !Number.isNaN(wanted) ? wanted : variable.default;
  return Math.min(Math.max(value, Math.min(min, max)), Math.max(min, max));
}

/** Returns `vars` with new values, each within its range. A build holds no defaults, so those are left out. */
export function withValues(
  vars: Build['vars'],
  values: readonly (readonly [Variable, number | string | null])[],
): Build['vars'] {
  const entries = values.map(([variable, value]) => {
    const settled = value === null ? variable.default : settle(variable, value);
    return [variable.name, settled === variable.default ? undefined : settled] as const;
  });
  return withEntries(vars, entries);
}

/** Returns the variables that the built parts declare, by name, with their values. */
export function settingsOf(root: SlotReport, vars: Build['vars']): ReadonlyMap<string, Setting> {
  const settings = new Map<string, Setting>();
  for (const { variable, path } of declaredUnder(root)) {
    if (settings.has(variable.name)) continue;
    settings.set(variable.name, { variable, path, value: settle(variable, entryOf(vars, variable.name)) });
  }
  return settings;
}
