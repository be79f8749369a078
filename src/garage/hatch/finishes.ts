import { coarse, fine, type Model, type Surface } from '../../modelling/model.ts';
import type { Detail } from '../body/simplify.ts';

export const MESH: Surface = { material: 'gloss', colour: '#2f3236' };
export const ALUMINIUM: Surface = { material: 'metal', colour: '#c4c8cd' };
export const CLOTH: Surface = { material: 'matte', colour: '#303135' };
export const TOW_RED: Surface = { material: 'gloss', colour: '#d3150f' };
export const ROOF_LINING: Surface = { material: 'matte', colour: '#48494d', grain: 'suede' };
/** A darker body colour for the door shuts and the undersides of the hood and tailgate. */
export const INNER_PAINT: Surface = { material: 'paint', colour: '#a6a6a6' };

/** Use this for painted panels with many facets, which break up the reflections anyway. */
export const FACETED: Detail = { error: 0.0007, normalWeight: 0.33 };
/** Use this for black mouldings, whose reflections are faint. */
export const MOULDED: Detail = { error: 0.0009, normalWeight: 0.17 };

/** Use this for matte walls and floors in the shade. */
export const HIDDEN: Detail = { error: 0.003, normalWeight: 0.025 };

/** From afar, a painted part's black trim is drawn as paint shaded to black, which saves the draw call for `gloss`. */
export function withTrimAsPaint(model: Model): Model {
  return model.flatMap((part) =>
    part.material === 'gloss' ? [...coarse({ ...part, material: 'paint', colour: '#080808' }), ...fine(part)] : [part],
  );
}
