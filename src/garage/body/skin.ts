import { Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import type { Field } from './field.ts';
import type { Patch, Vertex } from './patch.ts';
import { snapToSurface } from './probe.ts';
import type { Region } from './region.ts';

/**
 * A feature line made with `ramp` or `ledge`, whose argument is `line`. The mesh gets edges along it inside `where`.
 */
export interface Crease {
  line: Field;
  where: Region;
}

export interface Body {
  field: Field;
  creases?: Crease[];
}

/** A dense mesh of a body, or of a piece cut from it. It keeps its body so that new vertices land on the surface. */
export interface Skin extends Body {
  triangles: Patch;
}

export type Bounds = [min: Vector, max: Vector];

interface Grid {
  origin: Vector3;
  cell: number;
  counts: Vector;
  values: Float32Array;
}

/** The grid is divided into blocks this many cells wide. Only blocks that the surface may cross are fully sampled. */
const BLOCK = 4;
/** Fields are not true distances. If one is steeper than this near its surface, its mesh will have holes. */
const STEEPEST = 2.5;

/** Meshes the part of a body inside `bounds` with surface nets. Bounds from x = 0 give a border on the centre line. */
export function meshSkin(body: Body, bounds: Bounds, cell = 0.016): Skin {
  const grid = sample(body.field, bounds, cell);
  return { ...body, triangles: joinCells(grid, placeVertices(body.field, grid)) };
}

function sample(field: Field, [min, max]: Bounds, cell: number): Grid {
  const origin = new Vector3(min[0] - cell / 2, min[1], min[2]);
  const count = (axis: 0 | 1 | 2) => BLOCK * Math.ceil(((max[axis] - min[axis]) / cell + 2) / BLOCK);
  const [nx, ny, nz] = [count(0), count(1), count(2)];
  const values = new Float32Array(nx * ny * nz);
  const at = (i: number, j: number, k: number) =>
    field(Math.abs(origin.x + i * cell), origin.y + j * cell, origin.z + k * cell);
  const middle = (BLOCK - 1) / 2;

  for (let k = 0; k < nz; k += BLOCK)
    for (let j = 0; j < ny; j += BLOCK)
      for (let i = 0; i < nx; i += BLOCK) {
        const centre = at(i + middle, j + middle, k + middle);
        const far = Math.abs(centre) > STEEPEST * middle * Math.sqrt(3) * cell;
        for (let c = k; c < k + BLOCK; c++)
          for (let b = j; b < j + BLOCK; b++)
            for (let a = i; a < i + BLOCK; a++) values[a + nx * (b + ny * c)] = far ? centre : at(a, b, c);
      }
  return { origin, cell, counts: [nx, ny, nz], values };
}

/** Places one vertex in each cell that the surface crosses, keyed by the index of the cell's lowest corner. */
function placeVertices(field: Field, { origin, cell, counts: [nx, ny, nz], values }: Grid): Map<number, Vertex> {
  const corners = Array.from({ length: 8 }, (_, bits) => new Vector3(bits & 1, (bits >> 1) & 1, bits >> 2));
  const offsets = corners.map(({ x, y, z }) => x + nx * (y + ny * z));
  const edges = corners.flatMap((from, a) =>
    corners.flatMap((to, b) =>
      b > a && from.manhattanDistanceTo(to) === 1 ? [{ from, to, start: offsets[a] ?? 0, end: offsets[b] ?? 0 }] : [],
    ),
  );
  const vertices = new Map<number, Vertex>();
  const crossing = new Vector3();

  for (let k = 0; k < nz - 1; k++)
    for (let j = 0; j < ny - 1; j++)
      for (let i = 0; i < nx - 1; i++) {
        const index = i + nx * (j + ny * k);
        let inside = 0;
        for (const offset of offsets) if ((values[index + offset] ?? 0) < 0) inside++;
        if (inside === 0 || inside === 8) continue;

        const sum = new Vector3();
        let crossings = 0;
        for (const { from, to, start, end } of edges) {
          const a = values[index + start] ?? 0;
          const b = values[index + end] ?? 0;
          if (a < 0 === b < 0) continue;
          sum.add(crossing.lerpVectors(from, to, a / (a - b)));
          crossings++;
        }
        sum
          .divideScalar(crossings)
          .add(crossing.set(i, j, k))
          .multiplyScalar(cell)
          .add(origin);
        if (Math.abs(sum.x) < 1e-6) sum.x = 0;
        vertices.set(index, snapToSurface(field, sum));
      }
  return vertices;
}

/** Makes a quad round each grid edge that the surface crosses. */
function joinCells({ counts: [nx, ny], values }: Grid, vertices: Map<number, Vertex>): Patch {
  const strides: Vector[] = [
    [1, nx, nx * ny],
    [nx, nx * ny, 1],
    [nx * ny, 1, nx],
  ];
  const triangles: Patch = [];
  for (const [index, a] of vertices) {
    const inside = (values[index] ?? 0) < 0;
    for (const [along, first, second] of strides) {
      if (inside === (values[index + along] ?? 0) < 0) continue;
      const b = vertices.get(index - (inside ? first : second));
      const c = vertices.get(index - first - second);
      const d = vertices.get(index - (inside ? second : first));
      if (!b || !c || !d) continue;
      if (a.position.distanceTo(c.position) < b.position.distanceTo(d.position)) triangles.push([a, b, c], [a, c, d]);
      else triangles.push([a, b, d], [b, c, d]);
    }
  }
  return triangles;
}
