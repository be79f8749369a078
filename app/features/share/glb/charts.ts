/** Unwraps a mesh. A chart is a patch of joined triangles that face along one axis, and so lies flat when seen along it. */
import { Box2, Triangle, Vector2, Vector3, type BufferGeometry } from 'three';
import type { Vector } from '../../../../src/catalog/schema.ts';
import { cached } from '../../../../src/catalog/indexes.ts';

type Axis = 0 | 1 | 2;
export type Corners = [number, number, number];

export interface Chart {
  /** The vertices of each triangle. */
  triangles: Corners[];
  /** The axes that run across the chart, down it and through it. It is never higher than it is wide. */
  axes: [across: Axis, down: Axis, through: Axis];
  /** Its extent along the first two. */
  box: Box2;
}

/** Vertices are joined if they are this near, in millimetres, since a crease splits them in the mesh. */
const WELD_MM = 0.1;
const OTHER_AXES = [
  [1, 2],
  [0, 2],
  [0, 1],
] as const;

function trianglesOf(geometry: BufferGeometry): Corners[] {
  const { index } = geometry;
  const at = (corner: number) => index?.getX(corner) ?? corner;
  const length = Math.floor((index ?? geometry.getAttribute('position')).count / 3);
  return Array.from({ length }, (_, each) => [at(each * 3), at(each * 3 + 1), at(each * 3 + 2)]);
}

/** Sets that can be joined, each known by one of its members. */
class Unions {
  readonly #parents: number[];

  constructor(length: number) {
    this.#parents = Array.from({ length }, (_, at) => at);
  }

  rootOf(member: number): number {
    let root = member;
    for (let parent = this.#parents[root] ?? root; parent !== root; parent = this.#parents[root] ?? root)
      root = this.#parents[root] = this.#parents[parent] ?? parent;
    return root;
  }

  join(first: number, second: number): void {
    this.#parents[this.rootOf(first)] = this.rootOf(second);
  }
}

function mainAxisOf([x, y, z]: Vector): Axis {
  const most = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
  return most === Math.abs(x) ? 0 : most === Math.abs(y) ? 1 : 2;
}

export function chartOf(geometry: BufferGeometry, triangles: Corners[], through: Axis): Chart {
  const [position, point] = [geometry.getAttribute('position'), new Vector2()];
  const seenWith = (across: Axis, down: Axis): Chart => {
    const box = new Box2();
    for (const vertex of triangles.flat())
      box.expandByPoint(point.set(position.getComponent(vertex, across), position.getComponent(vertex, down)));
    return { triangles, axes: [across, down, through], box };
  };
  const [first, second] = OTHER_AXES[through];
  const chart = seenWith(first, second);
  const { x, y } = chart.box.getSize(point);
  return x >= y ? chart : seenWith(second, first);
}

/** The geometry is in millimetres. Each of its triangles is in one chart. */
export function chartsOf(geometry: BufferGeometry): Chart[] {
  const position = geometry.getAttribute('position');
  const [welds, point, triangle] = [new Map<string, number>(), new Vector3(), new Triangle()];
  const welded = Array.from({ length: position.count }, (_, vertex) => {
    const place = point.fromBufferAttribute(position, vertex).divideScalar(WELD_MM).round();
    return cached(welds, place.toArray().join(), () => vertex);
  });
  const triangles = trianglesOf(geometry);
  const [unions, firstAt] = [new Unions(triangles.length), new Map<number, number>()];
  const faces = triangles.map((corners, at) => {
    const normal = triangle.setFromAttributeAndIndices(position, ...corners).getNormal(point);
    const axis = mainAxisOf(normal.toArray());
    const direction = axis * 2 + Number(normal.getComponent(axis) < 0);
    for (const vertex of corners) {
      const neighbour = cached(firstAt, (welded[vertex] ?? 0) * 6 + direction, () => at);
      unions.join(at, neighbour);
    }
    return { corners, axis };
  });
  const patches = new Map<number, { members: Corners[]; axis: Axis }>();
  for (const [at, { corners, axis }] of faces.entries())
    cached(patches, unions.rootOf(at), () => ({ members: [], axis })).members.push(corners);
  return [...patches.values()].map(({ members, axis }) => chartOf(geometry, members, axis));
}
