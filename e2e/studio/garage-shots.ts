import { kindsOf } from '../../src/catalog/parts.ts';
import type { Part, Preset, Vector } from '../../src/catalog/schema.ts';
import { Assembly } from '../../src/assembly/assembly.ts';
import { Evaluator } from '../../src/assembly/evaluator.ts';
import { hiddenNodesOf } from '../../src/assembly/hidden-nodes.ts';
import { familyNames, partsOf } from '../../src/garage/bake/families.ts';
import type { Tile } from './sheet.ts';
import { bakedCatalog, itemsOf } from './vehicle.ts';

export const PART_SIZE = { width: 152, height: 136 };
export const VEHICLE_SIZE = { width: 576, height: 324 };
const THREE_QUARTER: Vector = [5.2, 1.4, 5.6];

/** By slot name, the parts that make a poor picture alone, being thin or far apart. One end is shown, on the vehicle. */
const DETAILS: Record<string, { from: Vector; end: Vector; radius: number; margin: number; isAlone?: boolean }> = {
  headlights: { from: [0.55, 0.22, 1], end: [1, 0, 0.4], radius: 0.62, margin: 1.12 },
  taillights: { from: [0.55, 0.2, -1], end: [1, 0, -0.4], radius: 0.7, margin: 1.15 },
  spot_lamps: { from: [0.4, 0.15, 1], end: [1, 0, 0], radius: 0.4, margin: 2 },
  fenders: { from: [1, 0.3, 1.1], end: [1, 0, 0.25], radius: 1.1, margin: 1.2 },
  skirts: { from: [1, 0.16, 0.9], end: [1, 0, 0.5], radius: 1, margin: 1.2 },
  steps: { from: [1, 0.2, 0.9], end: [1, 0, 0.5], radius: 1.2, margin: 1.15 },
  mud_flaps: { from: [1, 0.12, -1.2], end: [1, 0, -1], radius: 0.6, margin: 2 },
  splitter: { from: [0.7, 0.25, 1], end: [0.8, 0, 1], radius: 0.7, margin: 1.1 },
  diffuser: { from: [0.45, 0.05, -1], end: [0.3, 0, -1], radius: 0.6, margin: 1.1 },
  exhaust: { from: [0.5, 0.12, -1], end: [0.2, 0, -1], radius: 0.3, margin: 1.8 },
  suspension: { from: [0.55, 0.3, 1], end: [1, 0, 1], radius: 0.65, margin: 1.15, isAlone: true },
};

export interface GarageShot extends Tile {
  /** Where the catalog expects it. */
  picture: string;
}

/** A shot of each vehicle, preset and part. A part has the stock paints of its family's vehicle. */
export async function garageShots(): Promise<GarageShot[]> {
  const catalog = bakedCatalog();
  const itemsFor = (root: Part, preset?: Preset) => {
    const assembly = new Assembly(catalog, root);
    assembly.load({ config: preset?.config ?? {}, vars: preset?.vars ?? {}, paints: preset?.paints ?? {} });
    return itemsOf(assembly.snapshot);
  };
  const stock = catalog.vehicles.map((vehicle) => ({
    family: vehicle.model?.split('/')[0],
    paints: itemsFor(vehicle)[0]?.paints,
  }));

  const detailOf = (part: Part) =>
    catalog.vehicles.flatMap((vehicle) =>
      new Assembly(catalog, vehicle).snapshot.reports.flatMap(({ name, path, slot }) => {
        const view = kindsOf(slot).some((kind) => part.fits.includes(kind)) && DETAILS[name];
        if (!view) return [];
        const { from, margin, isAlone, ...detail } = view;
        const items = isAlone ? {} : { items: itemsFor(vehicle, { name, config: { [path]: part.guid } }) };
        return { from, margin, detail: { ...detail, model: part.model ?? '' }, ...items };
      }),
    )[0];

  const shots: GarageShot[] = [];
  for (const family of familyNames()) {
    const { paints } = stock.find((vehicle) => vehicle.family === family) ?? stock[0] ?? {};
    for (const { guid, pictureFrom } of await partsOf(family)) {
      const part = catalog.find(guid);
      if (!part?.picture) continue;
      if (!catalog.vehicles.includes(part)) {
        // A part alone is drawn as it is when every other slot is empty.
        const alone = { part, path: '', slot: { name: '', kind: part.fits }, parent: undefined };
        const hidden = hiddenNodesOf(alone, new Evaluator(catalog.index));
        const items = [
          { model: part.model, fineModel: part.fineModel, hidden, paints, pose: part.humanoid?.poses?.[0] },
        ];
        shots.push({
          ...PART_SIZE,
          items,
          from: pictureFrom ?? [0.9, 0.55, 1],
          picture: part.picture,
          caption: part.name,
          ...detailOf(part),
        });
        continue;
      }
      for (const preset of [undefined, ...(part.presets ?? [])]) {
        const { picture = '', name } = preset ?? part;
        shots.push({
          ...VEHICLE_SIZE,
          items: itemsFor(part, preset),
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
