/** The values of a slider, and the sizes of a family, that the search starts with. */
import type { CatalogIndex } from '../catalog/catalog.ts';
import type { Part, RangeVariable, Size } from '../catalog/schema.ts';
import { isRange, sizedReference, tidy } from '../catalog/sizes.ts';

/** A slider with more stops than this is sampled. */
const FEW_STOPS = 9;
const SAMPLED_STOPS = 5;
/** A family with more sizes than this is not tried in all of them. */
const FEW_SIZES = 24;

function stepsOf({ min, max, step }: RangeVariable): { low: number; step: number; count: number } {
  const span = Math.abs(max - min);
  const fine = step || span / 100 || 1;
  return { low: Math.min(min, max), step: fine, count: Math.floor(span / fine + 1e-9) };
}

export function nearestStop(slider: RangeVariable, value: number): number {
  const { low, step, count } = stepsOf(slider);
  return Number((low + step * Math.min(Math.max(Math.round((value - low) / step), 0), count)).toPrecision(12));
}

export function stopsOf(slider: RangeVariable): { stops: number[]; isSample: boolean } {
  const { low, step, count } = stepsOf(slider);
  const isSample = count >= FEW_STOPS;
  const gaps = isSample ? SAMPLED_STOPS - 1 : count;
  const stopAt = (at: number) => nearestStop(slider, low + (step * count * at) / (gaps || 1));
  return { stops: Array.from({ length: gaps + 1 }, (_, at) => stopAt(at)), isSample };
}

/** Lists a part in every size that it is made in, or gives `undefined` if there are many. */
export function allSizesOf(part: Part, index: CatalogIndex): Part[] | undefined {
  let sizes: Size[] = [{}];
  for (const parameter of part.parameters ?? []) {
    const count = isRange(parameter)
      ? Math.floor(tidy((parameter.max - parameter.min) / parameter.step)) + 1
      : parameter.choices.length;
    if (sizes.length * count > FEW_SIZES) return undefined;
    const values: Size[string][] = isRange(parameter)
      ? Array.from({ length: count }, (_, at) => tidy(parameter.min + at * parameter.step))
      : [...parameter.choices];
    if (parameter.optional) values.push(undefined);
    sizes = sizes.flatMap((size) => values.map((value) => ({ ...size, [parameter.name]: value })));
  }
  return sizes.flatMap((size) => index.find(sizedReference(part, size)) ?? []);
}
