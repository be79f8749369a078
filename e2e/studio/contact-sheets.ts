/** `npm run sheets`: every preset from three sides and every part, as images in `dist/sheets`, for review. */
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Vector } from '../../src/catalog/schema.ts';
import { garageShots } from './garage-shots.ts';
import { writeSheet } from './sheet.ts';

const FOLDER = 'dist/sheets';
const SIDES: Vector[] = [
  [5.2, 1.4, 5.6],
  [1, 0.04, 0],
  [5, 1.5, -5.4],
];

const shots = await garageShots();
mkdirSync(FOLDER, { recursive: true });
for (const family of new Set(shots.map(({ picture }) => dirname(picture)))) {
  const own = shots.filter(({ picture }) => dirname(picture) === family);
  const sheets = {
    presets: own.filter(({ shadow }) => shadow).flatMap((shot) => SIDES.map((from) => ({ ...shot, from }))),
    parts: own.filter(({ shadow }) => !shadow).map((shot) => ({ ...shot, width: 225, height: 200 })),
  };
  for (const [name, tiles] of Object.entries(sheets).filter(([, list]) => list.length > 0)) {
    await writeSheet(`${FOLDER}/${family}-${name}.png`, tiles);
    console.log(`${FOLDER}/${family}-${name}.png`);
  }
}
