import { filesOfBrand } from '../../../../src/catalog/brand.ts';
import type { Catalog } from '../../../../src/catalog/catalog.ts';
import { slotsOf } from '../../../../src/catalog/parts.ts';
import { listedGuidOf } from '../../../../src/catalog/sizes.ts';

/**
 * Lists the models and pictures that a user can reach from a vehicle: those of every part that fits its slots, at any
 * depth, and the pictures of the other vehicles. A trailer's slot takes whole vehicles, so theirs are included.
 */
export function filesReached({ index, vehicles }: Catalog, guid: string): string[] {
  const parts = new Set(vehicles.filter((vehicle) => vehicle.guid === listedGuidOf(guid)));
  for (const part of parts)
    for (const slot of slotsOf(part)) for (const listed of index.ofKinds(slot)) parts.add(listed);
  const named = [...parts].flatMap(({ model, picture, presets = [] }) => [
    model,
    picture,
    ...presets.map((preset) => preset.picture),
  ]);
  return [
    ...new Set([...named, ...filesOfBrand(index.source.brand), ...vehicles.map(({ picture }) => picture)]),
  ].filter((name) => name !== undefined);
}
