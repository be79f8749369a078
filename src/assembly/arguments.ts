/** Checks and normalises the arguments of `Assembly`, whose callers may be plain JavaScript. */
import { nameIn } from '../catalog/catalog.ts';
import { setsVariable, type Change, type Changes, type Choice, type NestedConfig, type Step } from './changes.ts';
import { AssemblyError } from './errors.ts';
import { childPath } from './paths.ts';
import { TREE_LIMITS } from './resolve.ts';

function isNested(value: Choice | NestedConfig): value is NestedConfig {
  return typeof value === 'object' && value !== null && !('guid' in value || 'identity' in value);
}

function flattenConfig(config: NestedConfig, under: string, level: number): Change[] {
  if (level > TREE_LIMITS.levels) {
    throw new AssemblyError('too-deep', `'${under}' is nested over ${TREE_LIMITS.levels} levels deep.`);
  }
  return Object.entries(config).flatMap(([key, value]) => {
    const path = level > 0 && key === 'part' ? under : childPath(under, key);
    if (value === undefined) return [];
    return isNested(value) ? flattenConfig(value, path, level + 1) : [{ path, part: value }];
  });
}

/** Throws unless the path is a string. */
export function checkedPath(path: unknown): string {
  if (typeof path === 'string') return path;
  throw new AssemblyError('invalid-value', `A slot's path is text, such as 'engine/turbo'; found ${typeof path}.`);
}

/** Throws unless a config or a build is a plain object. A `Map` would read as empty and reset every slot. */
export function checkedTable<Table>(table: Table, subject: string): Table {
  const type = Object.prototype.toString.call(table).slice('[object '.length, -1);
  if (type === 'Object') return table;
  throw new AssemblyError('invalid-value', `${subject} is a plain object; found ${type.toLowerCase()}.`);
}

/** Turns changes in any form into a list, with paths prefixed by `under`. If a path repeats, its last change wins. */
export function listChanges(changes: readonly Change[] | NestedConfig, under = ''): Change[] {
  const list = Array.isArray(changes)
    ? changes.map(({ path, part }: Change) => ({ path: childPath(under, checkedPath(path)), part: part ?? null }))
    : flattenConfig(checkedTable(changes as NestedConfig, 'A config'), under, 0);
  for (const { path, part } of list) {
    if (part === null || part === false || typeof part === 'string') continue;
    if (typeof part === 'object' && typeof nameIn(part) === 'string') continue;
    throw new AssemblyError(
      'invalid-value',
      `'${path}' is given ${JSON.stringify(part)}; give it a part, false or null.`,
    );
  }
  return [...new Map(list.map((change) => [change.path, change])).values()];
}

/** As `listChanges`, for changes that may also set variables. A `Trial` checks those against the built parts. */
export function listSteps(changes: Changes, under = ''): Step[] {
  if (!Array.isArray(changes)) return listChanges(changes as NestedConfig, under);
  const steps: readonly Step[] = changes;
  const parts = steps.filter((step): step is Change => !setsVariable(step));
  const variables = new Map(steps.filter(setsVariable).map((step) => [step.variable, step]));
  return [...listChanges(parts, under), ...variables.values()];
}
