import type { Surface } from '../kit/model.ts';

export const SATIN_ALLOY: Surface = { material: 'metal', colour: '#c9ccd1' };
export const DARK_ALLOY: Surface = { material: 'metal', colour: '#4b4e53' };
export const DARK_MESH: Surface = { material: 'gloss', colour: '#34373b' };
export const CARPET: Surface = { material: 'matte', colour: '#46474b' };
export const HEADLINER: Surface = { material: 'matte', colour: '#5a5b5f' };
export const LEATHER: Surface = { material: 'satin', colour: '#232427' };
export const HIDE: Surface = { material: 'upholstery' };
