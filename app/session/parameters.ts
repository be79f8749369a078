/** The values that the controls of a parameter offer. */
import type { Part, RangeParameter } from '../../src/catalog/schema.ts';
import { isRange, nearestValue, tidy } from '../../src/catalog/sizes.ts';

export function rangeOf(part: Part, name: string): RangeParameter | undefined {
  return part.parameters?.filter(isRange).find((parameter) => parameter.name === name);
}

export function usualValues({ min, max, step, increment = step }: RangeParameter): number[] {
  return Array.from({ length: Math.floor(tidy((max - min) / increment)) + 1 }, (_, at) => tidy(min + at * increment));
}

/** The next usual value above or below a number, or `undefined` at the end of the range. */
export function nextValue(parameter: RangeParameter, value: number, direction: 1 | -1): number | undefined {
  const { min, step, increment = step } = parameter;
  const place = tidy((value - min) / increment);
  const next = nearestValue(
    parameter,
    min + increment * (direction > 0 ? Math.floor(place) + 1 : Math.ceil(place) - 1),
  );
  return Math.sign(next - value) === direction ? next : undefined;
}

export function byNearness(target: number): (first: number, second: number) => number {
  return (first, second) => Math.abs(first - target) - Math.abs(second - target);
}
