/** Bakes the light of the 3D view, and that of each place in photo mode. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { LIGHTS, planesOf, ROOT } from './files.ts';
import { texelsOf } from './prefilter.ts';

for (const [path, radiance] of Object.entries(LIGHTS)) {
  const bytes = deflateRawSync(Buffer.concat(planesOf(texelsOf(radiance))), { level: 9 });
  writeFileSync(join(ROOT, path), bytes);
  console.log(`${path}: ${bytes.length} B`);
}
