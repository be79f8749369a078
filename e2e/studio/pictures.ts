/** The bake's second step: draws the pictures of parts and presets that the catalog names and the folder lacks. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { BAKED } from '../../src/garage/bake/families.ts';
import { garageShots } from './garage-shots.ts';
import { takeShots } from './studio.ts';

const missing = (await garageShots()).filter(({ picture }) => !existsSync(join(BAKED, picture)));
// Drawn at twice the size, since shrinking smooths thin spokes better than the renderer can.
const drawn = await takeShots(missing.map((shot) => ({ ...shot, width: shot.width * 2, height: shot.height * 2 })));
for (const [at, { picture, width, shadow }] of missing.entries()) {
  await sharp(drawn[at])
    .resize(width)
    .webp({ quality: 76, alphaQuality: shadow ? 100 : 70 })
    .toFile(join(BAKED, picture));
}
console.log(`${missing.length} pictures drawn.`);
