import type { RangeVariable } from '../catalog/schema.ts';
import type { Check } from './rules.ts';
import type { Sliced } from './slices.ts';
import type { Snapshot } from './snapshot.ts';
import { withValues } from './variables.ts';

const MOST_STOPS = 200;

/** A slider at one of its values. */
export interface Tuning {
  readonly variable: RangeVariable;
  readonly value: number;
}

/** Lists the sliders that a check read, with their values, in the catalog's order. Hidden ones have no control. */
export function slidersReadBy({ reads }: Check, snapshot: Snapshot): Tuning[] {
  return [...snapshot.settings.values()].flatMap(({ variable, value }) =>
    reads.has(`$${variable.name}`) && 'min' in variable && !variable.hidden && typeof value === 'number'
      ? [{ variable, value }]
      : [],
  );
}

export function tunedTo(snapshot: Snapshot, { variable, value }: Tuning): Snapshot {
  return snapshot.with({ ...snapshot.build, vars: withValues(snapshot.build.vars, [[variable, value]]) }, []);
}

/** Lists the other values that a slider can take, the nearest first. */
function stopsNear({ variable, value }: Tuning): number[] {
  const low = Math.min(variable.min, variable.max);
  const span = Math.abs(variable.max - variable.min);
  const fine = variable.step || span / 100 || 1;
  const step = fine * Math.ceil(span / fine / MOST_STOPS || 1);
  const stops = Array.from({ length: Math.floor(span / step + 1e-9) + 1 }, (_, at) =>
    Number((low + at * step).toPrecision(12)),
  );
  return stops
    .filter((stop) => stop !== value)
    .toSorted((first, second) => Math.abs(first - value) - Math.abs(second - value));
}

/** Finds the smallest move of a slider that `isCure` accepts. */
export function* smallestMove(slider: Tuning, isCure: (moved: Tuning) => boolean): Sliced<Tuning | undefined> {
  for (const value of stopsNear(slider)) {
    const moved = { variable: slider.variable, value };
    if (isCure(moved)) return moved;
    yield;
  }
  return undefined;
}
