import { MeshoptSimplifier } from 'meshoptimizer';
import { Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, type Model, type Piece } from '../../modelling/model.ts';
import { meshOf } from '../../modelling/shapes.ts';

await MeshoptSimplifier.ready;

/** A coarse pipe has few sides, and must still look round. */
const CREASE_DEGREES = 68;

function simplified(piece: Piece, error: number): Piece {
  const position = piece.geometry.getAttribute('position');
  const positions = Float32Array.from(position.array);
  const welded = MeshoptSimplifier.generatePositionRemap(positions, 3);
  const corners = Uint32Array.from(piece.geometry.index?.array ?? welded.keys(), (vertex) => welded[vertex] ?? 0);
  const [kept] = MeshoptSimplifier.simplify(corners, positions, 3, 0, error, ['ErrorAbsolute']);
  const points = Array.from(kept, (vertex): Vector => new Vector3().fromBufferAttribute(position, vertex).toArray());
  return { ...piece, geometry: meshOf(points, CREASE_DEGREES) };
}

/**
 * Makes every piece without a level fine, and adds a coarse copy of it that deviates by at most `error`, in the model's
 * units. So a machine is modelled once, in detail.
 */
export function withCoarseCopies(model: Model, error: number): Model {
  return model.flatMap((piece) => (piece.level ? piece : [...fine(piece), ...coarse(simplified(piece, error))]));
}
