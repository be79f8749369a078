/**
 * Optimisers join meshes by material, so one mesh may hold all four tyres. This splits a mesh into its connected
 * islands.
 */
import { materialOf, type Piece } from './pieces.ts';
import type { Triangles } from './shape.ts';

/** Triangles of one of a piece's meshes that touch one another. */
export interface Island {
  piece: Piece;
  mesh: number;
  material: string;
  /** The triangles' indexes in the mesh. */
  triangles: number[];
  shape: Triangles;
}

/** Groups triangles that touch. Vertices are matched by position, since a hard edge or a texture seam splits a vertex. */
function touching(shape: Triangles): number[][] {
  const leaders = Int32Array.from({ length: shape.length / 9 }, (_, at) => at);
  const leaderOf = (triangle: number): number => {
    let at = triangle;
    while (leaders[at] !== at) at = leaders[at] = leaders[leaders[at] ?? 0] ?? 0;
    return at;
  };
  const firstAt = new Map<string, number>();
  for (let at = 0; at < shape.length; at += 3) {
    const [key, triangle] = [`${shape[at]},${shape[at + 1]},${shape[at + 2]}`, Math.floor(at / 9)];
    const other = firstAt.get(key);
    if (other === undefined) firstAt.set(key, triangle);
    else leaders[leaderOf(triangle)] = leaderOf(other);
  }
  const groups = new Map<number, number[]>();
  for (const triangle of leaders.keys()) {
    const group = groups.get(leaderOf(triangle)) ?? [];
    groups.set(leaderOf(triangle), group);
    group.push(triangle);
  }
  return [...groups.values()];
}

export function islandsOf(piece: Piece): Island[] {
  return piece.meshes.flatMap((own, mesh) => {
    const whole = piece.shapes[mesh] ?? new Float32Array();
    return touching(whole).map((triangles) => {
      const shape = new Float32Array(triangles.length * 9);
      triangles.forEach((triangle, at) => shape.set(whole.subarray(triangle * 9, triangle * 9 + 9), at * 9));
      return { piece, mesh, material: materialOf(own), triangles, shape };
    });
  });
}
