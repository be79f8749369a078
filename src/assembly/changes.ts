import type { PartReference } from '../catalog/catalog.ts';
import { differingKeys, entryOf, type Config } from './build.ts';

/** A part, `false` for empty, or `null` for the slot's default. */
export type Choice = PartReference | false | null;

export interface Change {
  readonly path: string;
  readonly part: Choice;
}

/** Paths to choices. A value may also hold a `part` and that part's own slots. */
export interface NestedConfig {
  readonly [path: string]: Choice | NestedConfig | undefined;
}

export type Changes = readonly Change[] | NestedConfig;

export interface Plan {
  /** The further changes. */
  readonly changes: readonly Change[];
  /** What was asked for and the further changes, ready for `apply` on the build's root. */
  readonly steps: readonly Change[];
  /** How much all the steps add to the price. */
  readonly priceDelta: number;
  /** How many of the user's own choices the steps replace or set aside. */
  readonly overridden: number;
}

export interface PlanSearch {
  /** `fits`: nothing else must change. `none`: no changes would do. `gave-up`: the search ran out before it knew. */
  readonly status: 'fits' | 'found' | 'none' | 'gave-up';
  /** Up to three with equally few changes: first those that override the fewest own choices, then the cheaper. */
  readonly plans: readonly Plan[];
}

/** The changes that turn one config into another. */
export function changesBetween(before: Config, after: Config): Change[] {
  return differingKeys(before, after).map((path) => ({ path, part: entryOf(after, path) ?? null }));
}
