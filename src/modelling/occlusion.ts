import { BufferGeometry, DoubleSide, Ray, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { MeshBVH } from 'three-mesh-bvh';
import { indexBy } from '../catalog/indexes.ts';
import { MATERIALS } from './materials.ts';
import type { Model } from './model.ts';

const RAYS = 80;
const REACH = 0.6;
const LIFT = 0.0025;
const DARKEST = 0.05;
const AXLE = new Vector3(1, 0, 0);
const ALIKE_WITHIN = 0.002;
/** Vertices that are alike may still have different neighbours, so a large group is sampled several times. */
const VERTICES_PER_SAMPLE = 12;

/** Every vertex casts rays in the same directions, which keeps noise out of the result. */
const DIRECTIONS = Array.from({ length: RAYS }, (_, index) =>
  new Vector3().setFromSphericalCoords(1, Math.acos(1 - (2 * index + 1) / RAYS), index * Math.PI * (3 - Math.sqrt(5))),
);

function solidTriangles(model: Model): BufferGeometry[] {
  return model
    .filter(({ material }) => !('opacity' in MATERIALS[material]))
    .map(({ geometry }) => {
      const flat = geometry.index ? geometry.toNonIndexed() : geometry;
      return new BufferGeometry().setAttribute('position', flat.getAttribute('position'));
    });
}

/**
 * Groups the vertices that a turn about the X axis maps onto each other, where a model repeats that many times round it.
 * With `Infinity`, any turn will do.
 */
function alikeVertices(geometry: BufferGeometry, repeats: number): Iterable<number[]> {
  const [positions, normals] = [geometry.getAttribute('position'), geometry.getAttribute('normal')];
  const [point, normal] = [new Vector3(), new Vector3()];
  const keyOf = (vertex: number) => {
    const { x, y, z } = point.fromBufferAttribute(positions, vertex);
    const [radius, angle] = [Math.hypot(y, z), Math.atan2(z, y)];
    normal.fromBufferAttribute(normals, vertex).applyAxisAngle(AXLE, -angle);
    const phase = repeats === Infinity ? [] : [Math.cos(angle * repeats), Math.sin(angle * repeats)];
    const place = [x, radius, ...phase.map((value) => (value * radius) / repeats)].map(
      (metres) => metres / ALIKE_WITHIN,
    );
    return [...place, ...normal.multiplyScalar(8)].map((value) => Math.round(value + 0.01)).join();
  };
  const vertices = Array.from({ length: positions.count }, (_, vertex) => vertex);
  return repeats === 1 ? vertices.map((vertex) => [vertex]) : indexBy(vertices, (vertex) => [keyOf(vertex)]).values();
}

/**
 * Returns a function that finds how much of the sky each vertex of a geometry can see, from 0 to 1. If the model repeats
 * round the X axis, `repeats` saves most of the rays.
 */
export function occlusionBy(occluders: Model): (geometry: BufferGeometry, repeats?: number) => Float32Array {
  const solids = solidTriangles(occluders);
  const tree = solids.length > 0 ? new MeshBVH(mergeGeometries(solids)) : undefined;
  const ray = new Ray();
  const normal = new Vector3();

  function skyAt(geometry: BufferGeometry, vertex: number): number {
    normal.fromBufferAttribute(geometry.getAttribute('normal'), vertex);
    ray.origin.fromBufferAttribute(geometry.getAttribute('position'), vertex).addScaledVector(normal, LIFT);
    let sky = 0;
    let covered = 0;
    for (const direction of DIRECTIONS) {
      const weight = direction.dot(normal) - 0.1;
      if (weight <= 0) continue;
      ray.direction.copy(direction);
      const hit = tree?.raycastFirst(ray, DoubleSide, 0, REACH);
      sky += weight;
      if (hit) covered += weight * (1 - (hit.distance / REACH) ** 2);
    }
    return DARKEST + (1 - DARKEST) * (1 - covered / sky);
  }

  return (geometry, repeats = 1) => {
    const values = new Float32Array(geometry.getAttribute('position').count);
    for (const alike of alikeVertices(geometry, repeats)) {
      const sampled = alike.slice(0, Math.ceil(alike.length / VERTICES_PER_SAMPLE));
      const mean = sampled.reduce((sum, vertex) => sum + skyAt(geometry, vertex), 0) / sampled.length;
      for (const vertex of alike) values[vertex] = mean;
    }
    return values;
  };
}
