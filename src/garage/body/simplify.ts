import { MeshoptSimplifier } from 'meshoptimizer';
import { crossing, subdivide } from './cut.ts';
import { CREASE_RADIUS } from './field.ts';
import type { Patch, Triangle, Vertex } from './patch.ts';
import { valueAt } from './region.ts';
import type { Skin } from './skin.ts';

await MeshoptSimplifier.ready;

export interface Detail {
  /** The largest allowed deviation from the surface, in metres. */
  error: number;
  /** How much a deviation of the normals counts toward that error. */
  normalWeight: number;
}

/** Use this for paint and glass, where every wrong normal shows in the reflections. */
export const FINE: Detail = { error: 0.0005, normalWeight: 0.6 };
/** Use this for trim and other dark or dull surfaces. */
export const PLAIN: Detail = { error: 0.0008, normalWeight: 0.05 };
/** Use this for linings and undersides. */
export const ROUGH: Detail = { error: 0.002, normalWeight: 0.03 };

type Seams = Map<Vertex, (vertex: Vertex) => number>;

export function simplify(skin: Skin, detail = FINE): Patch {
  return simplifyTogether([skin], detail).flat();
}

/** Simplifies pieces split from one skin so that they still meet exactly, as two colours on one panel must. */
export function simplifyTogether(skins: Skin[], { error, normalWeight }: Detail = FINE): Patch[] {
  const seams: Seams = new Map();
  const owners = new Map<Vertex, Vertex>();
  const wedges: { vertex: Vertex; skin: number }[] = [];
  const indices: number[] = [];

  skins.forEach((skin, number) => {
    // The simplifier keeps any line whose two sides have separate vertices, so each side of a crease gets its own.
    const [below, above] = [new Map<Vertex, number>(), new Map<Vertex, number>()];
    for (const triangle of addCreaseEdges(skin, seams)) {
      for (const vertex of triangle) {
        const side = isAbove(triangle, seams.get(vertex)) ? above : below;
        const index = side.get(vertex) ?? wedges.push({ vertex, skin: number }) - 1;
        side.set(vertex, index);
        indices.push(index);
      }
    }
  });
  const patches = skins.map((): Patch => []);
  if (indices.length === 0) return patches;

  const positions = Float32Array.from(wedges.flatMap(({ vertex }) => vertex.position.toArray()));
  const normals = Float32Array.from(wedges.flatMap(({ vertex }) => vertex.normal.toArray()));
  MeshoptSimplifier.generatePositionRemap(positions, 3).forEach((first, index) => {
    const [wedge, owner] = [wedges[index], wedges[first]];
    if (wedge && owner) owners.set(wedge.vertex, owner.vertex);
  });
  const weights = [normalWeight, normalWeight, normalWeight];
  const [kept] = MeshoptSimplifier.simplifyWithAttributes(
    Uint32Array.from(indices),
    positions,
    3,
    normals,
    3,
    weights,
    null,
    0,
    error,
    ['ErrorAbsolute'],
  );
  const owned = ({ vertex }: { vertex: Vertex }) => owners.get(vertex) ?? vertex;
  for (let corner = 0; corner < kept.length; corner += 3) {
    const [a, b, c] = [...kept.subarray(corner, corner + 3)].map((index) => wedges[index]);
    if (a && b && c) patches[a.skin]?.push([owned(a), owned(b), owned(c)]);
  }
  return patches;
}

/** Adds edges along both sides of each crease's rounding. */
function addCreaseEdges({ field, creases = [], triangles }: Skin, seams: Seams): Patch {
  let scored = triangles;
  for (const { line, where } of creases) {
    const applies = (vertex: Vertex) => valueAt(where, vertex.position) < 0;
    if (!triangles.some(([vertex]) => applies(vertex))) continue;
    for (const level of [-CREASE_RADIUS, CREASE_RADIUS]) {
      const measure = (vertex: Vertex) => valueAt(line, vertex.position) - level;
      scored = subdivide(scored, (a, b) => {
        if (!applies(a) || !applies(b)) return undefined;
        // Two skins traverse a shared edge in opposite directions, and both must find exactly the same point on it.
        const vertex = measure(a) < 0 ? crossing(field, measure, a, b) : crossing(field, measure, b, a);
        if (vertex) seams.set(vertex, measure);
        return vertex;
      });
    }
  }
  return scored;
}

function isAbove(triangle: Triangle, measure?: (vertex: Vertex) => number): boolean {
  return measure !== undefined && triangle.reduce((sum, vertex) => sum + measure(vertex), 0) > 0;
}
