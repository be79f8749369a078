/** Records what each baked picture was drawn from, so that a stale one is noticed and drawn again. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cached } from '../../src/catalog/indexes.ts';
import { BAKED, hashOfSource, MECH } from '../../src/garage/bake/families.ts';
import { garageShots, type GarageShot } from './garage-shots.ts';
import { mechShots } from './mech-shots.ts';
import type { Item } from './shot.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const RECORD = join(ROOT, 'e2e/studio/picture-hashes.json');
const SCENE = join(ROOT, 'app/viewer/scene');

const hashOf = (content: string | Uint8Array) => createHash('sha256').update(content).digest('hex').slice(0, 12);

function modelsIn(items: Item[]) {
  return items.flatMap(({ model, fineModel, items: inner = [] }): Item['fineModel'][] => [
    fineModel ?? model,
    ...modelsIn(inner),
  ]);
}

/** A picture depends on its shot, its models, the light, and the code of the materials and the shadow. */
function hashesOf(shots: GarageShot[]): Record<string, string> {
  const files = new Map<string, string>();
  const ofFile = (path: string) => cached(files, path, () => hashOf(readFileSync(join(BAKED, path))));
  const shading = hashOfSource([join(SCENE, 'materials.ts'), join(SCENE, 'shadow.ts')], [SCENE]);
  const generator = hashOfSource([join(ROOT, 'src/fitment/geometry/generate.ts')]);
  return Object.fromEntries(
    shots.map((shot) => {
      const models = modelsIn(shot.items).map((name) => (typeof name === 'string' ? ofFile(name) : name && generator));
      return [shot.picture, hashOf(JSON.stringify([shot, models, shading, ofFile('../studio.light')]))];
    }),
  );
}

function bakedPictures(): string[] {
  return ['.', MECH].flatMap((folder) =>
    readdirSync(join(BAKED, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.webp'))
      .map((file) => join(folder, file)),
  );
}

/** Gives the shots whose pictures are missing or stale, the pictures that no shot has, and a way to mark all as drawn. */
export async function checkPictures(): Promise<{ stale: GarageShot[]; unused: string[]; record: () => void }> {
  const shots = [...(await garageShots()), ...(await mechShots())];
  const hashes = hashesOf(shots);
  const recorded: Record<string, string> = JSON.parse(readFileSync(RECORD, 'utf8'));
  return {
    stale: shots.filter(({ picture }) => recorded[picture] !== hashes[picture] || !existsSync(join(BAKED, picture))),
    unused: bakedPictures().filter((picture) => !hashes[picture]),
    record: () => writeFileSync(RECORD, `${JSON.stringify(hashes, undefined, 2)}\n`),
  };
}
