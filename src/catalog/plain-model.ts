import { withSlotsOf } from './extras.ts';
import { stemOf } from './files/paths.ts';
import { variantsOf, type GltfOutline } from './gltf.ts';
import type { CatalogSource, PartSource } from './schema.ts';

/** "sedan-sports" as "Sedan sports". */
export function titleOf(stem: string): string {
  const words = stem.replace(/[-_\s]+/g, ' ').trim() || stem;
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function vehicleOf(model: string, outline: GltfOutline): PartSource[] {
  const choices = variantsOf(outline);
  const vehicle: PartSource = {
    identity: model.replace(/(?<=.)\.[^.]*$/, ''),
    name: titleOf(stemOf(model)),
    fits: ['main'],
    model,
  };
  if (choices[0])
    vehicle.variables = [
      { name: 'finish', label: 'Finish', type: 'choice', choices, default: choices[0], variants: true },
    ];
  return withSlotsOf(vehicle, outline);
}

/** The catalog of models that came without one: each is a vehicle, with the slots and finishes that it declares. */
export function catalogOfModels(id: string, name: string, models: ReadonlyMap<string, GltfOutline>): CatalogSource {
  return { format: 1, id, name, parts: [...models].flatMap(([path, outline]) => vehicleOf(path, outline)) };
}
