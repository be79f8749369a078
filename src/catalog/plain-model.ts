import { withSlotsOf } from './extras.ts';
import { stemOf } from './files/paths.ts';
import { variantsOf } from './gltf.ts';
import type { GltfOutline } from './model/outline.ts';
import type { CatalogJson, PartJson } from './schema.ts';
import { capitalised } from './words.ts';

/** Turns "sedan-sports" into "Sedan sports". */
export function titleOf(stem: string): string {
  const words = stem.replace(/[-_\s]+/g, ' ').trim() || stem;
  return capitalised(words);
}

function vehicleOf(identity: string, model: string, outline: GltfOutline): PartJson[] {
  const choices = variantsOf(outline);
  const vehicle: PartJson = { identity, name: titleOf(stemOf(model)), fits: ['main'], model };
  if (choices[0])
    vehicle.variables = [
      { name: 'finish', label: 'Finish', type: 'choice', choices, default: choices[0], variants: true },
    ];
  return withSlotsOf(vehicle, outline);
}

/**
 * Generates a catalog for models that came without one. Each model is a vehicle with the slots and finishes that it
 * declares.
 */
export function catalogOfModels(id: string, name: string, models: ReadonlyMap<string, GltfOutline>): CatalogJson {
  const stems = [...models.keys()].map(stemOf);
  const parts = [...models].flatMap(([path, outline]) => {
    const stem = stemOf(path);
    return vehicleOf(stems.indexOf(stem) === stems.lastIndexOf(stem) ? stem : path, path, outline);
  });
  return { format: 1, id, name, parts };
}
