import type { Surface } from '../../modelling/model.ts';

export const PAINT: Surface = { material: 'paint' };
export const STRIPE: Surface = { material: 'stripe' };
export const ACCENT: Surface = { material: 'accent' };
export const GLASS: Surface = { material: 'window' };
export const LENS: Surface = { material: 'lens' };
export const PIANO_BLACK: Surface = { material: 'gloss', colour: '#0a0b0c' };
export const CARBON: Surface = { material: 'gloss', colour: '#1b1d20' };
export const PLASTIC: Surface = { material: 'satin', colour: '#17181a' };
/** The dark surface behind grilles and under the car. */
export const SHADOW: Surface = { material: 'matte', colour: '#070708' };
export const RUBBER: Surface = { material: 'matte', colour: '#161617' };
export const CHROME: Surface = { material: 'chrome', colour: '#d9dce0' };
export const WHITE_LAMP: Surface = { material: 'whiteLamp' };
export const AMBER_LAMP: Surface = { material: 'amberLamp' };
export const RED_LAMP: Surface = { material: 'redLamp' };
