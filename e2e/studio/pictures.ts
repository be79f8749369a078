/** The bake's second step: draws the pictures of parts and presets that are missing or stale. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { BAKED } from '../../src/garage/bake/families.ts';
import { checkPictures } from './picture-hashes.ts';
import { savePictures } from './studio.ts';

const { stale, unused, record } = await checkPictures();
await savePictures(stale);
for (const picture of unused) rmSync(join(BAKED, picture));
record();
