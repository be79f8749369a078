/** Bakes the models of public/mech. Its catalog.json is written by hand, as the tutorial shows. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BAKED, hashFileOf, MECH, mechHash } from '../bake/families.ts';
import { bakeModel } from '../bake/glb.ts';
import { SHAPES } from './shapes.ts';

for (const [name, shape] of Object.entries(SHAPES)) {
  const { bytes, triangles } = await bakeModel({ identity: name, guid: name, fits: [] }, await shape());
  writeFileSync(join(BAKED, MECH, `${name}.glb`), bytes);
  console.log(`${name}: ${triangles} triangles, ${bytes.length} B`);
}
writeFileSync(hashFileOf(MECH), mechHash());
