import type { Surface } from '../../modelling/model.ts';

export const CAST: Surface = { material: 'metal', colour: '#a4a7ab' };
export const DARK_CAST: Surface = { material: 'metal', colour: '#72757a' };
export const MACHINED: Surface = { material: 'metal', colour: '#dfe1e5' };
export const POLISHED: Surface = { material: 'chrome', colour: '#e2e4e8' };
/** Stainless steel that is discoloured by heat. */
export const EXHAUST: Surface = { material: 'metal', colour: '#b8aa98' };
export const IRON: Surface = { material: 'metal', colour: '#55504d' };
export const GOLD: Surface = { material: 'metal', colour: '#c2a268' };
export const BLACK: Surface = { material: 'satin', colour: '#18191b' };
export const CARBON: Surface = { material: 'gloss', colour: '#17181b' };
export const RED: Surface = { material: 'satin', colour: '#8f1016' };
export const BLUE: Surface = { material: 'satin', colour: '#153a7c' };
export const YELLOW: Surface = { material: 'satin', colour: '#e3b411' };
export const HIGH_VOLTAGE: Surface = { material: 'satin', colour: '#f0650c' };
export const RUBBER: Surface = { material: 'satin', colour: '#101113' };
export const DARK_STEEL: Surface = { material: 'metal', colour: '#2a2b2e' };
export const WHITE: Surface = { material: 'satin', colour: '#dcdcd6' };
