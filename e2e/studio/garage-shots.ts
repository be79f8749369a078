import type { Part, Preset, Vector } from '../../src/catalog/schema.ts';
import { Assembly } from '../../src/figures/assembly.ts';
import { familyNames, partsOf } from '../../src/garage/bake/families.ts';
import type { Tile } from './sheet.ts';
import { bakedCatalog, itemsOf } from './vehicle.ts';

const PART_SIZE = { width: 152, height: 136 };
const VEHICLE_SIZE = { width: 576, height: 324 };
const THREE_QUARTER: Vector = [5.2, 1.4, 5.6];

export interface GarageShot extends Tile {
  /** Where the catalog expects it. */
  picture: string;
}

/** A shot of each vehicle, preset and part. A part has the stock paints of its family's vehicle. */
export async function garageShots(): Promise<GarageShot[]> {
  const catalog = bakedCatalog();
  const dressed = (root: Part, preset?: Preset) => {
    const assembly = new Assembly(catalog, root);
    assembly.load({ config: preset?.config ?? {}, vars: preset?.vars ?? {}, paints: preset?.paints ?? {} });
    return itemsOf(assembly.snapshot);
  };
  const stock = catalog.vehicles.map((vehicle) => ({
    family: vehicle.model?.split('/')[0],
    paints: dressed(vehicle)[0]?.paints,
  }));

  const shots: GarageShot[] = [];
  for (const family of familyNames()) {
    const { paints } = stock.find((vehicle) => vehicle.family === family) ?? stock[0] ?? {};
    for (const { guid, pictureFrom } of await partsOf(family)) {
      const part = catalog.find(guid);
      if (!part?.picture) continue;
      if (!catalog.vehicles.includes(part)) {
        const items = [{ model: part.model, paints, pose: part.humanoid?.poses?.[0] }];
        shots.push({
          ...PART_SIZE,
          items,
          from: pictureFrom ?? [0.9, 0.55, 1],
          picture: part.picture,
          caption: part.name,
        });
        continue;
      }
      for (const preset of [undefined, ...(part.presets ?? [])]) {
        const { picture = '', name } = preset ?? part;
        shots.push({
          ...VEHICLE_SIZE,
          items: dressed(part, preset),
          from: THREE_QUARTER,
          shadow: true,
          margin: 1.15,
          picture,
          caption: name,
        });
      }
    }
  }
  return shots;
}
