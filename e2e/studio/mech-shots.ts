/** The shots of the pictures that the mech's catalog names. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getBounds } from '@gltf-transform/functions';
import { Matrix4 } from 'three';
import { parseCatalog } from '../../src/catalog/catalog.ts';
import type { Preset } from '../../src/catalog/schema.ts';
import { Assembly } from '../../src/assembly/assembly.ts';
import { BAKED } from '../../src/garage/bake/families.ts';
import { gltfIo } from '../../src/garage/bake/glb.ts';
import { PART_SIZE, VEHICLE_SIZE, type GarageShot } from './garage-shots.ts';
import type { Item } from './shot.ts';
import { itemsOf } from './vehicle.ts';

/** The studio page resolves model paths from the garage's folder. */
const FOLDER = '../mech/';
const catalog = parseCatalog(JSON.parse(readFileSync(join(BAKED, FOLDER, 'catalog.json'), 'utf8')));
const mech = new Assembly(catalog, 'Heron');

function relocated({ model, items, ...item }: Item): Item {
  return { ...item, model: model && FOLDER + model, items: items?.map(relocated) };
}

async function standing({ name, picture, config = {}, paints = {} }: Preset) {
  mech.load({ config, paints });
  const legs = await (await gltfIo()).read(join(BAKED, FOLDER, mech.slot('legs')?.fill?.part.model ?? ''));
  const heights = legs
    .getRoot()
    .listScenes()
    .map((scene) => -getBounds(scene).min[1]);
  const matrix = new Matrix4().setPosition(0, Math.max(...heights), 0).toArray();
  const items = [{ matrix, items: itemsOf(mech.snapshot).map(relocated) }];
  return { ...VEHICLE_SIZE, items, shadow: true, margin: 1.14, picture: FOLDER + picture, caption: name };
}

export async function mechShots(): Promise<GarageShot[]> {
  mech.load({ config: {}, paints: {} });
  const { vehicle } = mech.snapshot;
  const paints = itemsOf(mech.snapshot)[0]?.paints;
  const shots: GarageShot[] = catalog.parts
    .filter((part) => part !== vehicle)
    .map(({ model, picture, name, fits }) => ({
      ...PART_SIZE,
      items: [relocated({ model, paints })],
      from: [0.9, 0.45, fits.includes('pack') ? -1.3 : 1],
      picture: FOLDER + picture,
      caption: name,
    }));
  for (const build of [{ name: vehicle.name, picture: vehicle.picture }, ...(vehicle.presets ?? [])]) {
    shots.push({ ...(await standing(build)), from: [0.75, 0.2, 1] });
  }
  return shots;
}
