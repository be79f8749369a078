import type { PartReference } from '../catalog/catalog.ts';
import { differingKeys, entryOf, type Build, type Config } from './build.ts';
import type { Finding } from './rules.ts';

/** A part, `false` for empty, or `null` for the slot's default. */
export type Choice = PartReference | false | null;

export interface Change {
  readonly path: string;
  readonly part: Choice;
}

/** Sets a variable, such as a slider. `null` is its default. */
export interface VariableChange {
  readonly variable: string;
  readonly value: number | string | null;
}

export type Step = Change | VariableChange;

export function setsVariable(step: Step): step is VariableChange {
  return 'variable' in step;
}

/** Maps slot paths to choices. A value may be a nested config, whose `part` key is the choice for that slot. */
export interface NestedConfig {
  readonly [path: string]: Choice | NestedConfig | undefined;
}

export type Changes = readonly Step[] | NestedConfig;

/** Why a plan takes some of its steps. Slots that change together share one reason. */
export interface PlanReason {
  readonly steps: readonly Step[];
  /** What would be wrong without them, in the words of the rule. */
  readonly message: string;
}

export interface Plan {
  /** The changes of parts that are needed besides the requested ones. */
  readonly changes: readonly Change[];
  /** The requested changes, the further ones and the moves of sliders, ready for `apply` on the build's root. */
  readonly steps: readonly Step[];
  /** Every step that was not requested, with its reason. */
  readonly reasons: readonly PlanReason[];
  /** The findings that the steps bring or make worse, the gravest first. None of them is a new block. */
  readonly adds: readonly Finding[];
  /** How much all the steps add to the price, or `undefined` if that is not known. */
  readonly priceDelta: number | undefined;
  /** How many of the user's own choices of parts the steps replace or set aside. */
  readonly overridden: number;
}

export interface PlanSearch {
  /**
   * `fits` means that nothing else must change, and `none` that no change would help. `gave-up` means that the search
   * used up its budget, or could not try every part, without an answer.
   */
  readonly status: 'fits' | 'found' | 'none' | 'gave-up';
  /** Up to three plans, the best first. */
  readonly plans: readonly Plan[];
  /** If it gave up, the kinds whose parts it would have tried, had their chunks been loaded. */
  readonly lacks?: readonly string[];
}

/** Returns the changes that turn one config into another. */
export function changesBetween(before: Config, after: Config): Change[] {
  return differingKeys(before, after).map((path) => ({ path, part: entryOf(after, path) ?? null }));
}

/** Returns the steps that turn the parts and variables of one build into those of another. */
export function stepsBetween(before: Build, after: Build): Step[] {
  const variables = differingKeys(before.vars, after.vars);
  return [
    ...changesBetween(before.config, after.config),
    ...variables.map((variable) => ({ variable, value: entryOf(after.vars, variable) ?? null })),
  ];
}
