import { BufferGeometry, CatmullRomCurve3, Euler, Float32BufferAttribute, MathUtils, Matrix4 } from 'three';
import { Quaternion, ShapeUtils, Vector2, Vector3 } from 'three';
import type { Vector } from '../catalog/schema.ts';
import type { Model } from './model.ts';

export type Point = [number, number];
export type Axis = 'x' | 'y' | 'z';

const CREASE_DEGREES = 40;
const AXES: Record<Axis, Vector> = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] };

/** Calls `make` with each index below `count`, and returns the results. */
export function times<Value>(count: number, make: (index: number) => Value): Value[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/**
 * Makes a mesh from a list of triangle corners. It is smooth except across edges sharper than `crease` degrees. Normals
 * are weighted by area, so a wide face stays flat and only its narrow bevel looks curved.
 */
export function meshOf(corners: Vector[], crease = CREASE_DEGREES): BufferGeometry {
  const facesAt = new Map<string, { unit: Vector3; weighted: Vector3 }[]>();
  const kept = [];
  for (let first = 0; first < corners.length; first += 3) {
    const points = corners.slice(first, first + 3).map((corner) => new Vector3(...corner));
    const [a, b, c] = points;
    if (!a || !b || !c) continue;
    const weighted = b.clone().sub(a).cross(c.clone().sub(a));
    if (weighted.lengthSq() < 1e-20) continue;
    const unit = weighted.clone().normalize();
    points.forEach((point, corner) => {
      const toNext = (points[(corner + 1) % 3] ?? a).clone().sub(point);
      const angle = toNext.angleTo((points[(corner + 2) % 3] ?? a).clone().sub(point));
      const faces = facesAt.get(keyOf(point, 1e5)) ?? [];
      facesAt.set(keyOf(point, 1e5), faces);
      faces.push({ unit, weighted: weighted.clone().multiplyScalar(angle) });
    });
    kept.push(...points.map((point) => ({ point, unit })));
  }

  const smooth = Math.cos(MathUtils.degToRad(crease));
  const indexOf = new Map<string, number>();
  const positions: number[] = [];
  const normals: number[] = [];
  const indices = kept.map(({ point, unit }) => {
    const normal = new Vector3();
    for (const face of facesAt.get(keyOf(point, 1e5)) ?? [])
      if (face.unit.dot(unit) > smooth) normal.add(face.weighted);
    const key = `${keyOf(point, 1e5)} ${keyOf(normal.normalize(), 1e3)}`;
    const index = indexOf.get(key) ?? indexOf.size;
    if (index === indexOf.size) {
      indexOf.set(key, index);
      positions.push(...point);
      normals.push(...normal);
    }
    return index;
  });
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))
    .setIndex(indices);
}

function keyOf({ x, y, z }: Vector3, scale: number): string {
  return `${Math.round(x * scale)},${Math.round(y * scale)},${Math.round(z * scale)}`;
}

/**
 * Joins rows of equal length with triangles. They face outward if the rings run anticlockwise round their direction.
 */
export function stitch(rows: Vector[][], rings = true): Vector[] {
  return rows.slice(1).flatMap((next, row) =>
    times(rings ? next.length : next.length - 1, (column) => {
      const after = (column + 1) % next.length;
      const [a, b, c, d] = [rows[row]?.[column], rows[row]?.[after], next[after], next[column]];
      return a && b && c && d ? [a, b, c, a, c, d] : [];
    }).flat(),
  );
}

/** Fills a roughly flat ring with triangles. They face the side from which the ring runs anticlockwise. */
export function fill(ring: Vector[], holes: Vector[][] = []): Vector[] {
  const normal = new Vector3();
  ring.forEach((point, index) =>
    normal.add(new Vector3(...point).cross(new Vector3(...(ring.at(index - 1) ?? point)))),
  );
  if (normal.lengthSq() < 1e-20) return [];
  const flatten = new Quaternion().setFromUnitVectors(normal.negate().normalize(), new Vector3(0, 0, 1));
  const flat = (points: Vector[]) =>
    points.map((point) => new Vector3(...point).applyQuaternion(flatten)).map(({ x, y }) => new Vector2(x, y));
  const points = [ring, ...holes].flat();
  return ShapeUtils.triangulateShape(flat(ring), holes.map(flat)).flatMap((face) =>
    face.map((index): Vector => points[index] ?? [0, 0, 0]),
  );
}

/** Lofts a surface through closed sections that have the same number of points. It always faces outward. */
export function loft(sections: Vector[][], { caps = true, crease = CREASE_DEGREES } = {}): BufferGeometry {
  const sides = stitch(sections);
  const solid = [...sides, ...fill((sections[0] ?? []).toReversed()), ...fill(sections.at(-1) ?? [])];
  let volume = 0;
  for (let first = 0; first < solid.length; first += 3) {
    const [a, b, c] = solid.slice(first, first + 3).map((corner) => new Vector3(...corner));
    if (a && b && c) volume += a.dot(b.cross(c));
  }
  const corners = caps ? solid : sides;
  return meshOf(volume < 0 ? corners.toReversed() : corners, crease);
}

/**
 * Makes a 3D point from a 2D point and a position along `axis`. The 2D point is (z, y) for the x axis, (x, z) for y,
 * and (x, y) for z.
 */
export function lift([u, v]: Point, along: number, axis: Axis): Vector {
  if (axis === 'x') return [along, v, u];
  return axis === 'y' ? [u, along, v] : [u, v, along];
}

export function circle(radius: number, sides: number, [u, v]: Point = [0, 0]): Point[] {
  return times(sides, (side) => {
    const angle = (2 * Math.PI * side) / sides;
    return [u + radius * Math.cos(angle), v + radius * Math.sin(angle)];
  });
}

/** Rounds each corner of a polygon with a curve of `steps` segments, which starts `radius` before the corner. */
export function rounded(outline: Point[], radius: number, steps = 3): Point[] {
  return outline.flatMap((point, index) => {
    const corner = new Vector2(...point);
    const toward = (other: Point = point) => {
      const edge = new Vector2(...other).sub(corner);
      return edge.clampLength(0, Math.min(radius, edge.length() * 0.49)).add(corner);
    };
    const [from, to] = [toward(outline.at(index - 1)), toward(outline[(index + 1) % outline.length])];
    return times(steps + 1, (step): Point => {
      const share = step / steps;
      return from.clone().lerp(corner, share).lerp(corner.clone().lerp(to, share), share).toArray();
    });
  });
}

/** The rectangle is centred on the origin and runs anticlockwise. */
export function roundedRectangle(width: number, height: number, radius: number, steps = 3): Point[] {
  const [u, v] = [width / 2, height / 2];
  return rounded(
    [
      [u, -v],
      [u, v],
      [-u, v],
      [-u, -v],
    ],
    radius,
    steps,
  );
}

/** Offsets a closed outline to its left by `distance`. That is inward if the outline runs anticlockwise. */
export function inset(outline: Point[], distance: number): Point[] {
  return outline.map((point, index) => {
    const corner = new Vector2(...point);
    const before = corner
      .clone()
      .sub(new Vector2(...(outline.at(index - 1) ?? point)))
      .normalize();
    const after = new Vector2(...(outline[(index + 1) % outline.length] ?? point)).sub(corner).normalize();
    const mitre = distance / Math.max(0.4, 1 + before.dot(after));
    return [corner.x - (before.y + after.y) * mitre, corner.y + (before.x + after.x) * mitre];
  });
}

export function anticlockwise(outline: Point[]): Point[] {
  return ShapeUtils.isClockWise(outline.map((point) => new Vector2(...point))) ? outline.toReversed() : outline;
}

/** Revolves a profile of [radius, along] points round `axis`. The surface faces outward where `along` increases. */
export function lathe(
  profile: Point[],
  { axis = 'x', segments = 32, crease = CREASE_DEGREES }: { axis?: Axis; segments?: number; crease?: number } = {},
): BufferGeometry {
  const corners = stitch(profile.map(([radius, along]) => circle(radius, segments).map((at) => lift(at, along, axis))));
  return meshOf(axis === 'z' ? corners : corners.toReversed(), crease);
}

/** Extrudes an outline along `axis` between two coordinates, and bevels both edges. `lift` describes its plane. */
export function extrusion(
  outline: Point[],
  [from, to]: Point,
  { axis = 'z', bevel = 0, holes = [] }: { axis?: Axis; bevel?: number; holes?: Point[][] } = {},
): BufferGeometry {
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  const walls = [anticlockwise(outline), ...holes.map((hole) => anticlockwise(hole).toReversed())].map((loop) => {
    const ring = (by: number, along: number) => inset(loop, by).map((point) => lift(point, along, axis));
    return [ring(bevel, low), ring(0, low + bevel), ring(0, high - bevel), ring(bevel, high)];
  });
  const [bottom = [], ...bottomHoles] = walls.map((rings) => rings[0] ?? []);
  const [top = [], ...topHoles] = walls.map((rings) => rings[3] ?? []);
  const ends = [...fill(bottom.toReversed(), bottomHoles), ...fill(top, topHoles)];
  const corners = [...walls.flatMap((rings) => stitch(rings)), ...ends];
  const geometry = meshOf(axis === 'z' ? corners : corners.toReversed(), 50);
  // The end caps are long, thin triangles, which would streak if their normals leant toward the bevel.
  const normals = geometry.getAttribute('normal');
  for (let vertex = 0; vertex < normals.count; vertex++) {
    const facing = normals.getComponent(vertex, 'xyz'.indexOf(axis));
    if (Math.abs(facing) > 0.72) normals.setXYZ(vertex, ...lift([0, 0], Math.sign(facing), axis));
  }
  return geometry;
}

/** A box with `steps` segments round each edge. One step makes a smooth chamfer of 60 triangles, and two make 140. */
export function roundedBox(size: Vector, radius: number, centre: Vector = [0, 0, 0], steps = 2): BufferGeometry {
  const edge = Math.min(radius, ...size.map((length) => length * 0.49));
  const ring = (step: number, side: number) => {
    const angle = (Math.PI / 2) * (step / steps);
    const by = edge * (1 - Math.cos(angle));
    const outline = roundedRectangle(size[0] - 2 * by, size[1] - 2 * by, Math.max(edge - by, edge / 8), steps);
    return outline.map((point) => lift(point, side * (size[2] / 2 - edge * (1 - Math.sin(angle))), 'z'));
  };
  const rings = [...times(steps + 1, (step) => ring(steps - step, -1)), ...times(steps + 1, (step) => ring(step, 1))];
  return loft(rings, { crease: 65 }).translate(...centre);
}

/** A cylinder that is closed at both ends. With `endRadius` it tapers, and with six sides it makes a nut. */
export function cylinder(
  from: Vector,
  to: Vector,
  radius: number,
  { endRadius = radius, sides = 12, bevel = 0 }: { endRadius?: number; sides?: number; bevel?: number } = {},
): BufferGeometry {
  const span = new Vector3(...to).sub(new Vector3(...from));
  const length = span.length();
  const ring = (size: number, along: number) => circle(size, sides).map((point) => lift(point, along, 'z'));
  const rings = [ring(radius - bevel, 0), ring(radius, bevel), ring(endRadius, length - bevel)];
  return loft([...rings, ring(endRadius - bevel, length)], { crease: sides > 6 ? 55 : CREASE_DEGREES })
    .applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), span.normalize()))
    .translate(...from);
}

/**
 * A pipe along a smooth curve through the points. The radius may be a function of the position, from 0 to 1. With
 * `bend`, a ring of vertices is kept only after the pipe has turned that many degrees, so straight runs are cheap.
 */
export function tube(
  points: Vector[],
  radius: number | ((share: number) => number),
  { sides = 8, segments = 4 * (points.length - 1), closed = false, caps = true, bend = 0 } = {},
): BufferGeometry {
  const curve = new CatmullRomCurve3(
    points.map((point) => new Vector3(...point)),
    closed,
  );
  const shares = times(segments + 1, (segment) => segment / segments);
  const across = curve.computeFrenetFrames(segments, closed).normals;
  let heading = curve.getTangentAt(0);
  const rings = shares.flatMap((share, index) => {
    const tangent = curve.getTangentAt(share);
    if (index % segments > 0 && tangent.angleTo(heading) < MathUtils.degToRad(bend)) return [];
    heading = tangent;
    const normal = across[index] ?? new Vector3();
    const binormal = tangent.clone().cross(normal);
    const ring = circle(typeof radius === 'number' ? radius : radius(share), sides).map(([u, v]) =>
      curve.getPointAt(share).addScaledVector(normal, u).addScaledVector(binormal, v).toArray(),
    );
    return [ring];
  });
  return loft(rings, { caps: caps && !closed, crease: 80 });
}

/** Returns a transformed copy of the model. Its faces still point outward after a reflection. */
export function transform(model: Model, matrix: Matrix4): Model {
  const transformed = (source: BufferGeometry) => {
    const geometry = source.clone().applyMatrix4(matrix);
    if (matrix.determinant() < 0) {
      const order = geometry.index?.array ?? times(geometry.getAttribute('position').count, (index) => index);
      geometry.setIndex([...order].toReversed());
    }
    return geometry;
  };
  return model.map((part) => ({
    ...part,
    geometry: transformed(part.geometry),
    ...(part.fineGeometry && { fineGeometry: transformed(part.fineGeometry) }),
  }));
}

export function move(model: Model, by: Vector): Model {
  return transform(model, new Matrix4().makeTranslation(...by));
}

/** Rotates a model by degrees about X, Y and Z. As in a mount, it turns about Z first and X last. */
export function rotate(model: Model, degrees: Vector): Model {
  const radians = new Vector3(...degrees).multiplyScalar(MathUtils.DEG2RAD);
  return transform(model, new Matrix4().makeRotationFromEuler(new Euler().setFromVector3(radians)));
}

export function scale(model: Model, by: Vector): Model {
  return transform(model, new Matrix4().makeScale(...by));
}

/** Mirrors a model across X = 0. */
export function mirror(model: Model): Model {
  return scale(model, [-1, 1, 1]);
}

export function bothSides(model: Model): Model {
  return [...model, ...mirror(model)];
}

/** Returns `count` copies in a row, starting at the model's own position. */
export function repeat(model: Model, count: number, step: Vector): Model {
  return times(count, (index) => move(model, new Vector3(...step).multiplyScalar(index).toArray())).flat();
}

/** Returns `count` copies, evenly spaced round an axis through the origin. */
export function around(model: Model, count: number, axis: Axis = 'x'): Model {
  const turn = (index: number) =>
    new Matrix4().makeRotationAxis(new Vector3(...AXES[axis]), (2 * Math.PI * index) / count);
  return times(count, (index) => transform(model, turn(index))).flat();
}

/** Scales a model from millimetres, the unit of its specs, to metres. */
export function fromMillimetres(model: Model): Model {
  return scale(model, [0.001, 0.001, 0.001]);
}
