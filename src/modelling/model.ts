import type { BufferGeometry } from 'three';
import type { Grain } from './grains.ts';
import type { MaterialName } from './materials.ts';

/** A coarse model is drawn from afar, and a fine one close up. */
export type Level = 'coarse' | 'fine';

export interface Surface {
  material: MaterialName;
  /** The colour as #rrggbb, which is white by default. A `color` attribute on the geometry multiplies it. */
  colour?: string;
  /** The texture that it has in a fine model. */
  grain?: Grain;
}

/** Triangles with positions and normals, in metres, wound to face outward. Back faces are not drawn. */
export interface Piece extends Surface {
  geometry: BufferGeometry;
  /** The one level of detail that has this piece. By default both have it. */
  level?: Level;
  /** The node that holds this piece, where the part's `shownIf` can hide it. */
  node?: string;
  /** The joint of the part's skeleton that carries this piece. By default it is the first. */
  joint?: string;
}

export type Model = Piece[];

export function piece(geometry: BufferGeometry, surface: Surface): Piece {
  return { geometry, ...surface };
}

/** The pieces that a model has at one level of detail. */
export function atLevel(model: Model, level: Level): Model {
  return model.filter((each) => (each.level ?? level) === level);
}

function onlyAt(level: Level, model: Model | Piece): Model {
  return atLevel([model].flat(), level).map((each) => ({ ...each, level }));
}

/** Marks pieces that only a close-up has. */
export function fine(model: Model | Piece): Model {
  return onlyAt('fine', model);
}

/** Marks pieces that fine ones replace in a close-up. */
export function coarse(model: Model | Piece): Model {
  return onlyAt('coarse', model);
}

/** Makes a shape twice. `density` multiplies its counts of segments, and is 1 for the coarse one. */
export function atBothLevels(make: (density: number) => Model | Piece, fineDensity = 2): Model {
  return [...coarse(make(1)), ...fine(make(fineDensity))];
}

/** Puts pieces in a node of their own, which the part's `shownIf` must name. */
export function inNode(node: string, model: Model | Piece): Model {
  return [model].flat().map((each) => ({ ...each, node }));
}

/** Fixes pieces to one joint of the part's skeleton. */
export function onJoint(joint: string, model: Model | Piece): Model {
  return [model].flat().map((each) => ({ ...each, joint }));
}
