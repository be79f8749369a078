import type { CatalogSource, PartSource } from '../catalog/schema.ts';
import { addressOf, familyNames, partsOf } from './bake/families.ts';
import type { GaragePart } from './kit/model.ts';

function entry(family: string, part: GaragePart): PartSource {
  const { shape, surroundings: _surroundings, pictureFrom: _pictureFrom, ...fields } = part;
  if (!shape) return fields;
  return { ...fields, model: addressOf(family, part, 'glb'), picture: addressOf(family, part, 'webp') };
}

/** The built-in catalog, as it is written to `public/garage/catalog.json`. */
export async function garageCatalog(): Promise<CatalogSource> {
  const families = await Promise.all(
    familyNames().map(async (family) => (await partsOf(family)).map((part) => entry(family, part))),
  );
  return { format: 1, id: 'garage', name: 'Coachwork garage', currency: 'USD', parts: families.flat() };
}
