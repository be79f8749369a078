/** Traces which part supplied, replaced or modified each value of a merged section. */
import { modifierIn } from '../assembly/merge.ts';
import { isObject } from '../catalog/parts.ts';
import type { Json } from '../catalog/schema.ts';
import { entriesIn } from './configs.ts';
import type { MergedBuild, Use } from './merged-build.ts';
import { field, isTable, type Row } from './tables.ts';

export interface Step {
  use: Use;
  /** The key as the part writes it, with any modifier's sign. */
  key: string;
  value: Json;
  /** The expression or variable that the value came from. */
  written: string | undefined;
  /** True if a later part replaced the value. */
  isReplaced: boolean;
}

export interface Traced {
  key: string;
  value: Json;
  steps: Step[];
}

function stepOf(use: Use, key: string, value: Json, written: Json | undefined): Step {
  return {
    use,
    key,
    value,
    written: typeof written === 'string' && written !== value ? written : undefined,
    isReplaced: false,
  };
}

function isNumber(steps: readonly Step[] | undefined): boolean {
  return typeof steps?.at(-1)?.value === 'number';
}

function stepsUnder(use: Use, section: string, mergedBuild: MergedBuild): Map<string, Step[]> {
  const own = entriesIn(mergedBuild.own(use, section)?.value);
  const written = field(use.part.body, section);
  const steps = new Map(own.map(([key, value]) => [key, [stepOf(use, key, value, field(written, key))]]));
  for (const [key, added] of use.below.flatMap((inner) => [...stepsUnder(inner, section, mergedBuild)])) {
    const modifier = isNumber(added) ? modifierIn(key) : undefined;
    const target = modifier && !isNumber(steps.get(key)) ? modifier.target : key;
    const held = steps.get(target) ?? [];
    if (modifier && isNumber(held)) steps.set(target, [...held, ...added]);
    else steps.set(key, [...(steps.get(key) ?? []).map((step) => ({ ...step, isReplaced: true })), ...added]);
  }
  return steps;
}

/** Traces the entries of a dictionary section. A modifier that was never applied is a separate entry. */
export function traceDictionary(section: string, mergedBuild: MergedBuild): Traced[] {
  const steps = stepsUnder(mergedBuild.root, section, mergedBuild);
  return entriesIn(mergedBuild.section(section)).map(([key, value]) => ({ key, value, steps: steps.get(key) ?? [] }));
}

/** Traces the plain values at the top level of the vehicle. */
export function traceScalars(mergedBuild: MergedBuild): Traced[] {
  return Object.entries(mergedBuild.scalars).map(([key, value]) => {
    const steps = [...mergedBuild.uses.values()].flatMap((use) => {
      const own = mergedBuild.own(use, key)?.value;
      return own === undefined ? [] : stepOf(use, key, own, field(use.part.body, key));
    });
    return { key, value, steps: steps.map((step) => ({ ...step, isReplaced: step !== steps.at(-1) })) };
  });
}

/**
 * Returns the part that last set each running option of a record. Options carry over from one part's rows to the
 * next's.
 */
export function settersOf(row: Row<Use>, section: string, mergedBuild: MergedBuild): Map<string, Use> {
  const table = mergedBuild.section(section);
  const setters = new Map<string, Use>();
  let owner = mergedBuild.root;
  for (const entry of isTable(table) ? table : []) {
    if (entry === row.cells && owner === row.owner) break;
    if (!isObject(entry)) continue;
    const opened = mergedBuild.openedBy(entry);
    owner = opened ?? owner;
    // A marker holds a slot's options, which come from the part that declares the slot.
    for (const key of Object.keys(entry)) setters.set(key, opened?.holder ?? owner);
  }
  return setters;
}
