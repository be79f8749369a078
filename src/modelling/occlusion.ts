import { BufferGeometry, DoubleSide, Ray, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { MeshBVH } from 'three-mesh-bvh';
import { MATERIALS } from './materials.ts';
import type { Model } from './model.ts';

const RAYS = 80;
const REACH = 0.6;
const LIFT = 0.0025;
const DARKEST = 0.05;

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

/** Returns a function that finds how much of the sky each vertex of a geometry can see, from 0 to 1. */
export function occlusionBy(occluders: Model): (geometry: BufferGeometry) => Float32Array {
  const solids = solidTriangles(occluders);
  const tree = solids.length > 0 ? new MeshBVH(mergeGeometries(solids)) : undefined;
  const ray = new Ray();
  const normal = new Vector3();

  return (geometry) => {
    const positions = geometry.getAttribute('position');
    return Float32Array.from({ length: positions.count }, (_, vertex) => {
      normal.fromBufferAttribute(geometry.getAttribute('normal'), vertex);
      ray.origin.fromBufferAttribute(positions, vertex).addScaledVector(normal, LIFT);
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
    });
  };
}
