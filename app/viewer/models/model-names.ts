/** Says which model each slot needs: a file of the catalog, or one that is generated from the part's specs. */
import { fineRecipeOf } from '../../../src/fitment/fine-recipe.ts';
import { recipeOf, type Recipe } from '../../../src/fitment/recipe.ts';
import type { SceneSlot } from '../state/scene-slots.ts';

/** A file's name in the catalog, or the recipe of a generated model. */
export type ModelName = string | Recipe;

export function recipeAt({ report, holder }: SceneSlot): Recipe | undefined {
  return report.fill ? recipeOf(report.fill.part, holder?.report.fill?.part) : undefined;
}

/** The text is the same for names of the same model. */
export function keyOf(name: ModelName): string {
  return JSON.stringify(name);
}

/** A part's file shows its listed size, and a tyre's shows it on its measuring rim. Any other shape is generated. */
export function modelNameAt(sceneSlot: SceneSlot): ModelName | undefined {
  const [part, recipe] = [sceneSlot.report.fill?.part, recipeAt(sceneSlot)];
  if (!part || !recipe) return part?.model;
  if (!part.model) return recipe;
  const listed = recipeOf((part.sizeOf && sceneSlot.snapshot.index.listed(part.sizeOf)) || part);
  return part.generated?.scaled || (listed && keyOf(listed) === keyOf(recipe)) ? part.model : recipe;
}

/** The model that replaces a slot's in a close-up, if there is one. */
export function fineNameAt(sceneSlot: SceneSlot): ModelName | undefined {
  const [part, recipe] = [sceneSlot.report.fill?.part, recipeAt(sceneSlot)];
  const isGenerated = part?.generated?.closeUp || typeof modelNameAt(sceneSlot) === 'object';
  return part && recipe && isGenerated ? fineRecipeOf(recipe, part) : part?.fineModel;
}

/** The names of the models that some slots need, each once. */
export function modelNamesIn(sceneSlots: ReadonlyMap<string, SceneSlot>): ModelName[] {
  const names = [...sceneSlots.values()].flatMap((sceneSlot) => modelNameAt(sceneSlot) ?? []);
  return [...new Map(names.map((name) => [keyOf(name), name])).values()];
}
