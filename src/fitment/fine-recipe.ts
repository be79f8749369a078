/** The recipe of a wheel or a tyre as a close-up shows it. */
import type { PartJson } from '../catalog/schema.ts';
import type { Recipe } from './recipe.ts';
import { formatTyreSize } from './sizes/format.ts';

/** A sidewall states only what the specs say, and none of the figures that stand in for unknown ones. */
function sizeIn(specs: Readonly<Record<string, unknown>>): string {
  const [widthMm, aspect, rimIn, overallIn, widthIn, loadIndex] = [
    'widthMm',
    'aspect',
    'rimIn',
    'overallIn',
    'widthIn',
    'loadIndex',
  ].map((name) => (typeof specs[name] === 'number' ? specs[name] : undefined));
  if (widthMm === undefined) return '';
  const speedRating = typeof specs.speedRating === 'string' ? specs.speedRating : undefined;
  return formatTyreSize({
    widthMm,
    aspect: aspect && Math.round(aspect),
    rimIn,
    overallIn,
    widthIn,
    loadIndex,
    speedRating,
  });
}

export function fineRecipeOf(recipe: Recipe, { specs = {}, generated }: Pick<PartJson, 'specs' | 'generated'>): Recipe {
  if (recipe.kind === 'wheel') return { ...recipe, isFine: true };
  return { ...recipe, isFine: true, lettering: { size: sizeIn(specs), isNamed: !generated?.likeness } };
}
