import type { Surface } from '../kit/model.ts';

export const CAST: Surface = { material: 'metal', colour: '#a4a7ab' };
export const DARK_CAST: Surface = { material: 'metal', colour: '#5b5e63' };
export const MACHINED: Surface = { material: 'metal', colour: '#dfe1e5' };
export const POLISHED: Surface = { material: 'chrome', colour: '#e2e4e8' };
/** Stainless steel that has been hot. */
export const EXHAUST: Surface = { material: 'metal', colour: '#b39572' };
export const IRON: Surface = { material: 'metal', colour: '#5a4c45' };
export const GOLD: Surface = { material: 'metal', colour: '#c9a04e' };
export const BLACK: Surface = { material: 'satin', colour: '#18191b' };
export const CARBON: Surface = { material: 'gloss', colour: '#17181b' };
export const RED: Surface = { material: 'satin', colour: '#a8141a' };
export const BLUE: Surface = { material: 'satin', colour: '#1b4a9c' };
export const YELLOW: Surface = { material: 'satin', colour: '#e3b411' };
export const HIGH_VOLTAGE: Surface = { material: 'satin', colour: '#f0650c' };
