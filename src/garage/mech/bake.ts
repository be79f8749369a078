/** Bakes the models of public/mech. Its catalog.json is written by hand, as the tutorial shows. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BAKED } from '../bake/families.ts';
import { bakeModel } from '../bake/glb.ts';
import { autocannon, railLance, rotaryCannon, shield } from './arms.ts';
import { capacitorBank, flakTurret, jumpJets, missilePod, radar } from './equipment.ts';
import { bulwarkLegs, crawlerTracks, striderLegs } from './legs.ts';
import { torso } from './torso.ts';

const SHAPES = {
  heron: torso,
  strider: striderLegs,
  bulwark: bulwarkLegs,
  crawler: crawlerTracks,
  autocannon,
  rotary: rotaryCannon,
  lance: railLance,
  shield,
  missiles: missilePod,
  flak: flakTurret,
  radar,
  jets: jumpJets,
  capacitor: capacitorBank,
};

for (const [name, shape] of Object.entries(SHAPES)) {
  const { bytes, triangles } = await bakeModel({ identity: name, guid: name, fits: [], shape });
  writeFileSync(join(BAKED, '../mech', `${name}.glb`), bytes);
  console.log(`${name}: ${triangles} triangles, ${bytes.length} B`);
}
