import { autocannon, railLance, rotaryCannon, shield } from './arms.ts';
import { capacitorBank, flakTurret, jumpJets, missilePod, radar } from './equipment.ts';
import { bulwarkLegs, crawlerTracks, striderLegs } from './legs.ts';
import { torso } from './torso.ts';

/** The mech's models, by the names of their files. */
export const SHAPES = {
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
