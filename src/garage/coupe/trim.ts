import type { Surface } from '../../modelling/model.ts';
import type { Detail } from '../body/simplify.ts';

export const SATIN_ALLOY: Surface = { material: 'metal', colour: '#c9ccd1' };
export const DARK_ALLOY: Surface = { material: 'metal', colour: '#4b4e53' };
/** The red optics of a lamp or a reflector. */
export const RUBY: Surface = { material: 'chrome', colour: '#b00a12' };
export const DARK_MESH: Surface = { material: 'gloss', colour: '#34373b' };

export const HEADLINER: Surface = { material: 'matte', colour: '#4c4d51', grain: 'suede' };

export const LEATHER: Surface = { material: 'upholstery' };

/** Black trim near the ground shows few reflections, and needs far fewer triangles than paint. */
export const TRIM_DETAIL: Detail = { error: 0.0009, normalWeight: 0.15 };
