/** The bake's second step: draws the pictures of parts and presets that the catalog names and the folder lacks. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BAKED } from '../../src/garage/bake/families.ts';
import { garageShots } from './garage-shots.ts';
import { savePictures } from './studio.ts';

const missing = (await garageShots()).filter(({ picture }) => !existsSync(join(BAKED, picture)));
await savePictures(missing);
