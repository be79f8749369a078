import type { PartReference } from '../catalog/catalog.ts';
import { differingKeys, entryOf, type Config } from './build.ts';

/** A part, `false` for empty, or `null` for the slot's default. */
export type Choice = PartReference | false | null;

export interface Change {
  readonly path: string;
  readonly part: Choice;
}

/** Maps slot paths to choices. A value may be a nested config, whose `part` key is the choice for that slot. */
export interface NestedConfig {
  readonly [path: string]: Choice | NestedConfig | undefined;
}

export type Changes = readonly Change[] | NestedConfig;

export interface Plan {
  /** The changes that are needed besides the requested ones. */
  readonly changes: readonly Change[];
  /** The requested changes and the further ones, ready for `apply` on the build's root. */
  readonly steps: readonly Change[];
  /** How much all the steps add to the price, or `undefined` if that is not known. */
  readonly priceDelta: number | undefined;
  /** How many of the user's own choices the steps replace or set aside. */
  readonly overridden: number;
}

export interface PlanSearch {
  /**
   * `fits` means that nothing else must change, and `none` that no change would help. `gave-up` means that the search
   * used up its budget without an answer.
   */
  readonly status: 'fits' | 'found' | 'none' | 'gave-up';
  /**
   * Up to three plans of equal length. Those that override fewer of the user's choices come first, then the cheaper.
   */
  readonly plans: readonly Plan[];
}

/** Returns the changes that turn one config into another. */
export function changesBetween(before: Config, after: Config): Change[] {
  return differingKeys(before, after).map((path) => ({ path, part: entryOf(after, path) ?? null }));
}
