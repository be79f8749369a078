import type { BufferGeometry } from 'three';
import type { MaterialName } from './materials.ts';

export interface Surface {
  material: MaterialName;
  /** The colour as #rrggbb, which is white by default. A `color` attribute on the geometry multiplies it. */
  colour?: string;
}

/** Triangles with positions and normals, in metres, wound to face outward. Back faces are not drawn. */
export interface Piece extends Surface {
  geometry: BufferGeometry;
}

export type Model = Piece[];

export function piece(geometry: BufferGeometry, surface: Surface): Piece {
  return { geometry, ...surface };
}
