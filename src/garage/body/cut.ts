import { Vector3 } from 'three';
import type { Field } from './field.ts';
import type { Patch, Triangle, Vertex } from './patch.ts';
import { gradientAt, snapToSurface } from './probe.ts';
import { valueAt, type Region } from './region.ts';
import type { Skin } from './skin.ts';

type Measure = (vertex: Vertex) => number;

/** Edges are halved where an outline bends more than this across them, so that tight corners stay round. */
const OUTLINE_TOLERANCE = 0.0004;
const SHORTEST_EDGE = 0.005;
const TIGHT_BEND = Math.cos(0.17);

/** Cuts a skin along a region's boundary, moved `inset` metres into the region as measured along the surface. */
export function split(skin: Skin, region: Region, inset = 0): [inside: Skin, outside: Skin] {
  const measure = measurer(region, inset);
  const inside: Patch = [];
  const outside: Patch = [];
  let near: Patch = [];
  for (const triangle of skin.triangles) {
    const [a, b, c] = triangle;
    const reach = 2 * Math.max(a.position.distanceTo(b.position), a.position.distanceTo(c.position));
    const clear = Math.min(Math.abs(measure(a)), Math.abs(measure(b)), Math.abs(measure(c))) > reach;
    const oneSided = measure(a) < 0 === measure(b) < 0 && measure(a) < 0 === measure(c) < 0;
    (clear && oneSided ? (measure(a) < 0 ? inside : outside) : near).push(triangle);
  }

  for (let round = 0; round < 2; round++) near = subdivide(near, (a, b) => middleIfBent(skin.field, measure, a, b));
  const onCut = new Set<Vertex>();
  near = subdivide(near, (a, b) => {
    const vertex = crossing(skin.field, measure, a, b);
    if (vertex) onCut.add(vertex);
    return vertex;
  });
  for (const triangle of near) {
    (triangle.some((vertex) => !onCut.has(vertex) && measure(vertex) < 0) ? inside : outside).push(triangle);
  }
  return [
    { ...skin, triangles: inside },
    { ...skin, triangles: outside },
  ];
}

/** Returns the skin inside a region, less a margin along its boundary. A negative margin enlarges the region. */
export function within(skin: Skin, region: Region, margin = 0): Skin {
  return split(skin, region, margin)[0];
}

/** Returns the skin outside all the regions, less a margin round each. */
export function without(skin: Skin, regions: Region[], margin = 0): Skin {
  return regions.reduce((rest, region) => split(rest, region, -margin)[1], skin);
}

/** Halves the edges that span a tight bend, whose highlight would otherwise come out ragged. */
export function refined(skin: Skin): Skin {
  const halve = (a: Vertex, b: Vertex) =>
    a.normal.dot(b.normal) < TIGHT_BEND && a.position.distanceTo(b.position) > SHORTEST_EDGE
      ? snapToSurface(skin.field, new Vector3().lerpVectors(a.position, b.position, 0.5))
      : undefined;
  return { ...skin, triangles: subdivide(subdivide(skin.triangles, halve), halve) };
}

/** Finds the point of the surface between two vertices where `measure` is zero, if its sign changes between them. */
export function crossing(field: Field, measure: Measure, a: Vertex, b: Vertex): Vertex | undefined {
  if (measure(a) < 0 === measure(b) < 0) return undefined;
  let [low, high] = [a, b];
  for (let round = 0; ; round++) {
    const share = Math.min(Math.max(measure(low) / (measure(low) - measure(high)), 0.002), 0.998);
    const guess = snapToSurface(field, new Vector3().lerpVectors(low.position, high.position, share));
    if (Math.abs(measure(guess)) < 2e-5 || round === 4) return guess;
    if (measure(guess) < 0 === measure(low) < 0) low = guess;
    else high = guess;
  }
}

/** Splits each edge at the vertex that `divide` returns. It is called once per edge, so neighbours stay joined. */
export function subdivide(patch: Patch, divide: (a: Vertex, b: Vertex) => Vertex | undefined): Patch {
  const waiting = new Map<Vertex, Map<Vertex, Vertex>>();
  const between = (a: Vertex, b: Vertex) => {
    const known = waiting.get(b)?.get(a);
    if (known) return known;
    const vertex = divide(a, b);
    if (vertex) waiting.set(a, (waiting.get(a) ?? new Map<Vertex, Vertex>()).set(b, vertex));
    return vertex;
  };
  const result: Patch = [];
  for (const triangle of patch) {
    const [a, b, c] = triangle;
    const [ab, bc, ca] = [between(a, b), between(b, c), between(c, a)];
    if (ab && bc && ca) result.push([a, ab, ca], [ab, b, bc], [ca, bc, c], [ab, bc, ca]);
    else if (ab) result.push(...(ca ? fan([c, a, b], ca, ab) : fan(triangle, ab, bc)));
    else if (bc) result.push(...fan([b, c, a], bc, ca));
    else if (ca) result.push(...fan([c, a, b], ca));
    else result.push(triangle);
  }
  return result;
}

function fan([a, b, c]: Triangle, ab: Vertex, bc?: Vertex): Patch {
  const first: Triangle = [a, ab, c];
  return bc ? [first, [ab, b, bc], [ab, bc, c]] : [first, [ab, b, c]];
}

function measurer(region: Region, inset: number): Measure {
  const known = new Map<Vertex, number>();
  return (vertex) => {
    let value = known.get(vertex);
    if (value === undefined) {
      value = valueAt(region, vertex.position);
      // An outline that meets the skin at a glancing angle is stretched over it, and a shut line must not be.
      const close = Math.abs(value) < 2 * Math.abs(inset) + 0.01;
      const stretch = inset && close ? gradientAt(region, vertex.position).projectOnPlane(vertex.normal).length() : 1;
      value += inset * Math.max(stretch, 0.15);
      known.set(vertex, value);
    }
    return value;
  };
}

function middleIfBent(field: Field, measure: Measure, a: Vertex, b: Vertex): Vertex | undefined {
  const span = a.position.distanceTo(b.position);
  if (span < SHORTEST_EDGE || Math.max(Math.abs(measure(a)), Math.abs(measure(b))) > span) return undefined;
  const position = new Vector3().lerpVectors(a.position, b.position, 0.5);
  const bend = measure({ position, normal: a.normal }) - (measure(a) + measure(b)) / 2;
  return Math.abs(bend) > OUTLINE_TOLERANCE ? snapToSurface(field, position) : undefined;
}
