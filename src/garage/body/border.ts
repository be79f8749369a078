import { MathUtils, Vector2, Vector3 } from 'three';
import { mapVertices, type Patch, type Vertex } from './patch.ts';
import { valueAt, type Region } from './region.ts';

/**
 * A point of an edge's cross-section: its distance out from the border, its height above the skin, and its shade. With
 * `tilt`, its normal leans outward by that many degrees, so that one flat strip shades as a round one.
 */
export type Station = [out: number, lift: number, shade?: number, tilt?: number];

interface Edge {
  from: Vertex;
  to: Vertex;
  /** The direction along the skin that points away from the patch. */
  outward: Vector3;
}

/** Borders that turn by more than about 40° get a hard corner. */
const SOFT_TURN = 0.75;

/** Sweeps a cross-section along a patch's borders, except the centre line, to make rolled edges, seals and trim. */
export function edging(patch: Patch, section: Station[], where?: Region): Patch {
  const slopes = sectionNormals(section);
  return loft(patch, where, ({ position, normal }, mitre, outward) =>
    section.map(([out, lift, shade], index) => ({
      position: position
        .clone()
        .addScaledVector(mitre, out)
        .addScaledVector(normal, lift)
        .setX(position.x === 0 ? 0 : position.x + mitre.x * out + normal.x * lift),
      normal: outward
        .clone()
        .multiplyScalar(slopes[index]?.x ?? 0)
        .addScaledVector(normal, slopes[index]?.y ?? 1)
        .normalize(),
      shade,
    })),
  );
}

/** Builds a wall from each border point of a patch to the point that `reach` gives. It faces away from the patch. */
export function wall(patch: Patch, reach: (position: Vector3) => Vector3, where?: Region, endShade = 1): Patch {
  return loft(patch, where, ({ position, normal: up }, _, outward) => {
    const end = reach(position.clone());
    const normal = end.clone().sub(position).cross(up.clone().cross(outward)).normalize();
    if (normal.lengthSq() === 0) normal.copy(outward);
    return [
      { position, normal },
      { position: end, normal, shade: endShade },
    ];
  });
}

/** Moves a patch's borders inward along the skin, to make room for a rolled edge. Its triangles keep their order. */
export function drawnIn(patch: Patch, by: number): Patch {
  const edges = borderEdges(patch);
  const arriving = new Map(edges.map((edge) => [edge.to, edge]));
  const leaving = new Map(edges.map((edge) => [edge.from, edge]));
  return mapVertices(patch, (vertex) => {
    const edge = leaving.get(vertex) ?? arriving.get(vertex);
    if (!edge) return vertex;
    const position = vertex.position.clone().addScaledVector(mitreAt(vertex, edge, arriving.get(vertex)), -by);
    return { ...vertex, position: vertex.position.x === 0 ? position.setX(0) : position };
  });
}

/** Returns points about `spacing` apart along a patch's borders, for example to place rivets. */
export function alongBorder(patch: Patch, spacing: number, where?: Region): Vertex[] {
  const points: Vertex[] = [];
  for (const { from, to } of borderEdges(patch)) {
    const steps = Math.ceil((8 * from.position.distanceTo(to.position)) / spacing);
    for (let step = 0; step < steps; step++) {
      const position = from.position.clone().lerp(to.position, step / steps);
      if (where && valueAt(where, position) > 0) continue;
      if (points.some((point) => point.position.distanceTo(position) < spacing)) continue;
      points.push({
        position,
        normal: from.normal
          .clone()
          .lerp(to.normal, step / steps)
          .normalize(),
      });
    }
  }
  return points;
}

type Rib = (vertex: Vertex, mitre: Vector3, outward: Vector3) => Vertex[];

/** The step at a corner that moves both of its edges outward by one unit. */
function mitreAt({ normal }: Vertex, edge: Edge, neighbour = edge): Vector3 {
  const mean = edge.outward.clone().add(neighbour.outward).projectOnPlane(normal).normalize();
  return mean.divideScalar(Math.max(mean.dot(edge.outward), 0.6));
}

function loft(patch: Patch, where: Region | undefined, rib: Rib): Patch {
  const middle = new Vector3();
  const edges = borderEdges(patch).filter(
    ({ from, to }) => !where || valueAt(where, middle.lerpVectors(from.position, to.position, 0.5)) < 0,
  );
  const leaving = new Map(edges.map((edge) => [edge.from, edge]));
  const arriving = new Map(edges.map((edge) => [edge.to, edge]));
  const shared = new Map<Vertex, Vertex[]>();

  const ribAt = (vertex: Vertex, edge: Edge, neighbour = edge) => {
    const mitre = mitreAt(vertex, edge, neighbour);
    if (edge.outward.dot(neighbour.outward) < SOFT_TURN) return rib(vertex, mitre, edge.outward);
    const ring = shared.get(vertex) ?? rib(vertex, mitre, mitre.clone().normalize());
    shared.set(vertex, ring);
    return ring;
  };

  return edges.flatMap((edge) => {
    const start = ribAt(edge.from, edge, arriving.get(edge.from));
    const end = ribAt(edge.to, edge, leaving.get(edge.to));
    return start.flatMap((a, index): Patch => {
      const [b, c, d] = [start[index + 1], end[index + 1], end[index]];
      return b && c && d
        ? [
            [a, b, c],
            [a, c, d],
          ]
        : [];
    });
  });
}

/** Returns the edges that have a triangle on only one side, with connected edges in order. */
function borderEdges(patch: Patch): Edge[] {
  const open = new Map<Vertex, Set<Vertex>>();
  const visit = (from: Vertex, to: Vertex) => {
    if (!open.get(to)?.delete(from)) open.set(from, (open.get(from) ?? new Set<Vertex>()).add(to));
  };
  for (const [a, b, c] of patch) {
    visit(a, b);
    visit(b, c);
    visit(c, a);
  }

  const edges: Edge[] = [];
  for (const start of open.keys()) {
    let from = start;
    for (let [to] = open.get(from) ?? []; to; [to] = open.get(from) ?? []) {
      open.get(from)?.delete(to);
      const outward = to.position.clone().sub(from.position).cross(from.normal.clone().add(to.normal)).normalize();
      if (from.position.x !== 0 || to.position.x !== 0) edges.push({ from, to, outward });
      from = to;
    }
  }
  return edges;
}

/** A section that starts on the skin's border takes the skin's normal there, so the two shade as one surface. */
function sectionNormals(section: Station[]): Vector2[] {
  return section.map((station, index) => {
    if (index === 0 && station[0] === 0 && station[1] === 0) return new Vector2(0, 1);
    if (station[3] !== undefined) return new Vector2(0, 1).rotateAround(new Vector2(), -MathUtils.degToRad(station[3]));
    const facing = (from: Station, to: Station) => new Vector2(from[1] - to[1], to[0] - from[0]).normalize();
    return facing(section[index - 1] ?? station, station)
      .add(facing(station, section[index + 1] ?? station))
      .normalize();
  });
}
