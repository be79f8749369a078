/**
 * The names that a part's `generated` field can use, with the words that shops have for each. The shapes themselves are
 * in `geometry`, which needs three.js.
 */
import type { Paint } from '../catalog/schema.ts';

export interface DesignInfo {
  name: string;
  /** Words in lower case that suggest it in a product's name or description. */
  words: string[];
}

export interface WheelDesignInfo extends DesignInfo {
  /** How many spokes a shop would say that it has. A pair or a fork counts as one, and a disc has none. */
  spokes: number;
}

export interface WheelFinish extends DesignInfo, Paint {
  /** The face is bare, bright metal, and the colour is on the sides of the spokes and the barrel. */
  isMachined?: boolean;
  /** The whole wheel is a mirror. */
  isPolished?: boolean;
}

// prettier-ignore
export const WHEEL_DESIGNS = {
  Twin5: { name: 'Twin-5', spokes: 5, words: ['twin', 'split', 'double', 'dual', 'doppelspeiche'] },
  YSpoke: { name: 'Y-Spoke', spokes: 7, words: ['y-spoke', 'y spoke', 'v-spoke', 'v spoke', 'y-speiche', 'fork'] },
  Mesh: { name: 'Forged Mesh', spokes: 10, words: ['mesh', 'cross spoke', 'cross-spoke', 'kreuzspeiche', 'wire', 'web'] },
  Lattice: { name: 'Forged Lattice', spokes: 9, words: ['lattice', 'honeycomb', 'basket'] },
  DeepDish: { name: 'Deep Dish', spokes: 5, words: ['deep dish', 'dish', 'deep lip', 'step lip', 'tiefbett', '3-piece', '2-piece'] },
  Turbine: { name: 'Turbine', spokes: 15, words: ['turbine', 'directional', 'swirl', 'twist', 'fan'] },
  Race6: { name: 'Race-6', spokes: 6, words: ['race', 'track', 'motorsport', 'lightweight'] },
  Star: { name: 'Concave Star', spokes: 5, words: ['star', 'concave', 'stern'] },
  Multi: { name: 'Multi-Spoke', spokes: 20, words: ['multi-spoke', 'multi spoke', 'multispoke', 'vielspeiche'] },
  Blade: { name: 'Blade', spokes: 5, words: ['blade', 'razor', 'knife'] },
  Aero: { name: 'Aero', spokes: 5, words: ['aero', 'aerodisc', 'turbofan'] },
  Rally: { name: 'Rally Disc', spokes: 0, words: ['rally', 'rallye', 'disc', 'monoblock', 'gravel'] },
  Steel: { name: 'Steel', spokes: 0, words: ['steel', 'steelie', 'modular', 'stahlfelge', 'acier', 'acero'] },
  Trail: { name: 'Trail', spokes: 8, words: ['trail', 'off-road', 'off road', 'offroad', 'overland', '4x4'] },
  Truck6: { name: 'Ridge-6', spokes: 6, words: ['truck', 'pickup', 'suv', 'dually', 'heavy duty'] },
  Beadlock: { name: 'Beadlock', spokes: 6, words: ['beadlock', 'bead lock', 'bead-lock', 'utv'] },
  WideBeadlock: { name: 'Wide Beadlock', spokes: 6, words: ['crawler'] },
} satisfies Record<string, WheelDesignInfo>;

// prettier-ignore
export const TYRE_DESIGNS = {
  Touring: { name: 'Touring', words: ['touring', 'all season', 'all-season', 'highway', 'h/t', 'eco', 'ganzjahresreifen'] },
  Sport: { name: 'Sport', words: ['sport', 'performance', 'uhp', 'summer', 'sommerreifen'] },
  SemiSlick: { name: 'Semi-slick', words: ['semi-slick', 'semi slick', 'semislick', 'slick', 'track', 'competition', 'drag'] },
  Winter: { name: 'Winter', words: ['winter', 'snow', 'ice', 'studded', 'winterreifen', 'hiver', 'invierno'] },
  Gravel: { name: 'Gravel', words: ['gravel', 'rally'] },
  AllTerrain: { name: 'All-terrain', words: ['all-terrain', 'all terrain', 'a/t', 'r/t', 'rugged terrain'] },
  MudTerrain: { name: 'Mud-terrain', words: ['mud-terrain', 'mud terrain', 'm/t', 'mud'] },
} satisfies Record<string, DesignInfo>;

/** Where the words of several finishes match, the one that is listed first is the most exact. */
// prettier-ignore
export const WHEEL_FINISHES = {
  MachinedGunmetal: { name: 'Gunmetal, machined face', colour: '#4d5158', finish: 'metallic', isMachined: true, words: ['gunmetal machined', 'machined gunmetal', 'grey machined', 'gray machined', 'anthracite machined'] },
  MachinedSilver: { name: 'Silver, machined face', colour: '#aeb2b8', finish: 'metallic', isMachined: true, words: ['silver machined', 'machined silver', 'brushed'] },
  MachinedBlack: { name: 'Black, machined face', colour: '#0e0f11', finish: 'gloss', isMachined: true, words: ['machined', 'diamond cut', 'diamond-cut', 'frontpoliert', 'bicolor'] },
  SatinBlack: { name: 'Satin black', colour: '#1b1c1f', finish: 'matte', words: ['satin black', 'matte black', 'matt black', 'flat black', 'black matte', 'black matt', 'schwarz matt', 'noir mat', 'negro mate'] },
  Gunmetal: { name: 'Gunmetal', colour: '#4d5158', finish: 'metallic', words: ['gunmetal', 'gun metal', 'anthracite', 'anthrazit', 'graphite', 'titanium', 'hyper black', 'grey', 'gray', 'grau', 'gris'] },
  Bronze: { name: 'Bronze', colour: '#8a6234', finish: 'metallic', words: ['bronze', 'bronce', 'copper', 'kupfer'] },
  Gold: { name: 'Gold', colour: '#d2a445', finish: 'metallic', words: ['gold', 'champagne', 'oro'] },
  White: { name: 'White', colour: '#e8e8e6', finish: 'gloss', words: ['white', 'weiss', 'weiß', 'blanc', 'blanco', 'bianco'] },
  Red: { name: 'Red', colour: '#a30d1a', finish: 'metallic', words: ['red', 'rot', 'rouge', 'rojo', 'rosso'] },
  Blue: { name: 'Blue', colour: '#10359a', finish: 'metallic', words: ['blue', 'blau', 'bleu', 'azul'] },
  Black: { name: 'Black', colour: '#0e0f11', finish: 'gloss', words: ['black', 'blk', 'schwarz', 'noir', 'negro', 'nero', 'zwart'] },
  Chrome: { name: 'Chrome', colour: '#e6e8ec', finish: 'metallic', isPolished: true, words: ['chrome', 'chrom', 'polished', 'poliert', 'pvd'] },
  Silver: { name: 'Silver', colour: '#c4c7cc', finish: 'metallic', words: ['silver', 'silber', 'argent', 'plata', 'argento', 'zilver'] },
} satisfies Record<string, WheelFinish>;

export type WheelDesignName = keyof typeof WHEEL_DESIGNS;
export type TyreDesignName = keyof typeof TYRE_DESIGNS;
export type WheelFinishName = keyof typeof WHEEL_FINISHES;

/** Looks up a name from a catalog in a table of designs or finishes. */
export function entryOf<Entry>(table: Record<string, Entry>, name = ''): Entry | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}
