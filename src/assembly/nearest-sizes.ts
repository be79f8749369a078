/** Finds the sizes of a part that are nearest to its own and that a failing rule allows. */
import type { CatalogIndex } from '../catalog/catalog.ts';
import { cached } from '../catalog/indexes.ts';
import { memoised } from '../catalog/parts.ts';
import type { Part, RangeParameter } from '../catalog/schema.ts';
import { isRange, nearestValue, sizedReference, sizeOfPart, whyNotAllowed } from '../catalog/sizes.ts';
import type { Sliced } from './slices.ts';

/** Counts what still fails with a part in place. It is `Infinity` for a part that cannot be built there. */
export type FailuresWith = (part: Part) => number;

/** Up to this many values on one side are all tried. More are searched by doubling and halving. */
const FEW_VALUES = 12;
/** A parameter with more usual values than this, such as a bolt circle, takes those that listed parts have. */
const MOST_VALUES = 400;

const listedValuesIn = memoised((_index: CatalogIndex) => new Map<string, number[]>());

function usualValues(parameter: RangeParameter, index: CatalogIndex): number[] {
  const { name, min, max, step, increment = step } = parameter;
  const count = Math.floor((max - min) / increment + 1e-9) + 1;
  if (count <= MOST_VALUES)
    return Array.from({ length: count }, (_, at) => nearestValue(parameter, min + at * increment));
  const listed = cached(listedValuesIn(index), name, () => {
    const values = new Set(index.parts.map(({ specs }) => specs?.[name]));
    return [...values].filter((value) => typeof value === 'number').toSorted((first, second) => first - second);
  });
  const allowed = listed.filter((value) => !whyNotAllowed(parameter, value));
  if (allowed.length > 1) return allowed;
  return Array.from({ length: MOST_VALUES + 1 }, (_, at) =>
    nearestValue(parameter, min + ((max - min) * at) / MOST_VALUES),
  );
}

/** Finds the first of some values that helps. In a long list it assumes that the helpful values lie together. */
function* firstThatHelps(values: number[], helps: (value: number) => boolean): Sliced<number | undefined> {
  const next = (at: number) => (values.length <= FEW_VALUES ? at + 1 : Math.min(2 * at + 1, values.length - 1));
  const helpsAt = (at: number) => helps(values[at] ?? NaN);
  if (values.length === 0) return undefined;
  let [miss, hit] = [-1, 0];
  while (!helpsAt(hit)) {
    if (hit === values.length - 1) return undefined;
    [miss, hit] = [hit, next(hit)];
    yield;
  }
  while (hit - miss > 1) {
    const middle = Math.floor((miss + hit) / 2);
    if (helpsAt(middle)) hit = middle;
    else miss = middle;
    yield;
  }
  return values[hit];
}

/**
 * Moves each parameter up and down until nothing fails. If a move only leaves fewer failures, it goes on with the other
 * parameters. Optional parameters and choices stay as the user gave them.
 */
export function* nearestSizes(
  part: Part,
  index: CatalogIndex,
  failuresWith: FailuresWith,
  parameters = (part.parameters ?? []).filter(isRange).filter(({ optional }) => !optional),
): Sliced<Part[]> {
  if (parameters.length === 0) return [];
  const [size, failures] = [sizeOfPart(part), failuresWith(part)];
  const cures: Part[] = [];
  for (const parameter of parameters) {
    const sizedTo = (value: number) => index.find(sizedReference(part, { [parameter.name]: value }));
    const helps = (value: number) => {
      const sized = sizedTo(value);
      return sized !== undefined && failuresWith(sized) < failures;
    };
    const [values, now] = [usualValues(parameter, index), Number(size[parameter.name])];
    for (const side of [values.filter((value) => value > now), values.filter((value) => value < now).toReversed()]) {
      const value = yield* firstThatHelps(side, helps);
      const sized = value === undefined ? undefined : sizedTo(value);
      if (!sized) continue;
      const others = parameters.filter((other) => other !== parameter);
      cures.push(...(failuresWith(sized) === 0 ? [sized] : yield* nearestSizes(sized, index, failuresWith, others)));
    }
  }
  return [...new Set(cures)];
}
