import { DoubleSide, Ray, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { MeshBVH } from 'three-mesh-bvh';
import type { Model } from '../../modelling/model.ts';
import { times } from '../../modelling/shapes.ts';

/**
 * Several rays are cast, because one can miss through a shape's open end. None is along an axis, where edges line up.
 */
const PROBES = [
  new Vector3(0.9, 0.37, 0.21),
  new Vector3(-0.83, 0.45, -0.31),
  new Vector3(0.17, -0.93, 0.33),
  new Vector3(-0.23, 0.19, 0.95),
].map((direction) => direction.normalize());
const LIFT_MM = 0.3;

/** Removes the triangles that lie inside the model's other pieces. The model is in mm. */
export function withoutHiddenFaces(model: Model): Model {
  const tree = new MeshBVH(mergeGeometries(model.map(({ geometry }) => geometry)));
  const inside = (point: Vector3) =>
    PROBES.every((direction) => {
      const hits = tree.raycast(new Ray(point, direction), DoubleSide);
      return hits.reduce((exits, { face }) => exits + Math.sign(face?.normal.dot(direction) ?? 0), 0) > 0;
    });

  return model.map((part) => {
    const indices = [...(part.geometry.index?.array ?? [])];
    const corner = (index: number) => new Vector3().fromBufferAttribute(part.geometry.getAttribute('position'), index);
    const seen = times(indices.length / 3, (triangle) => indices.slice(3 * triangle, 3 * triangle + 3)).filter(
      (triangle) => {
        const [a, b, c] = triangle.map(corner);
        if (!a || !b || !c) return false;
        const lift = b.clone().sub(a).cross(c.clone().sub(a)).setLength(LIFT_MM);
        const samples = [a, b, c, a.clone().lerp(b, 0.5), b.clone().lerp(c, 0.5), c.clone().lerp(a, 0.5)];
        return !samples.every((point) => inside(point.add(lift)));
      },
    );
    return { ...part, geometry: part.geometry.clone().setIndex(seen.flat()) };
  });
}
