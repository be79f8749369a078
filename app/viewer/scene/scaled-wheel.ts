/** Fits a model of a wheel to a size, whatever its units, axes and origin are. */
import { Box3, Matrix4, Vector3, type Object3D } from 'three';
import { FLANGE_MM, lipsOf, type RimSize } from '../../../src/fitment/recipe.ts';
import { meshesOf } from '../models/gltf.ts';
import { verticesOf } from './extent.ts';

const AXES = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];
/** Beyond this share of the radius there is only the rim, and within the other only the hub and the spokes. */
const RIM_FROM = 0.9;
const FACE_WITHIN = 0.7;

/** The axle lies along the axis across which the model is as tall as it is long. */
function axleOf({ x, y, z }: Vector3): Vector3 {
  const unevenness = [y / z, z / x, x / y].map((ratio) => Math.abs(Math.log(ratio)));
  return AXES[unevenness.indexOf(Math.min(...unevenness))] ?? new Vector3(1, 0, 0);
}

/** Returns the matrix that puts a wheel's rim where a size says, with its spokes facing +X. `model` has no parent. */
export function scaledTo(model: Object3D, size: RimSize): Matrix4 {
  model.updateMatrixWorld(true);
  const meshes = meshesOf(model).filter(({ geometry }) => geometry.hasAttribute('position'));
  const points = meshes.flatMap((mesh) => Array.from(verticesOf(mesh, mesh.matrixWorld), (point) => point.clone()));
  const box = new Box3().setFromPoints(points);
  const [centre, axle] = [box.getCenter(new Vector3()), axleOf(box.getSize(new Vector3()))];
  const measured = points.map((point) => ({ along: point.sub(centre).dot(axle), radius: point.cross(axle).length() }));
  const radius = measured.reduce((most, each) => Math.max(most, each.radius), 0);

  const rim = measured.filter((each) => each.radius >= radius * RIM_FROM).map(({ along }) => along);
  const [from, to] = [rim.reduce((a, b) => Math.min(a, b), Infinity), rim.reduce((a, b) => Math.max(a, b), -Infinity)];
  if (!(radius > 0 && to > from)) return new Matrix4();
  const middle = (from + to) / 2;
  const face = measured.filter((each) => each.radius < radius * FACE_WITHIN);
  const outward = axle.clone().multiplyScalar(face.reduce((sum, { along }) => sum + along - middle, 0) < 0 ? -1 : 1);

  const up = new Vector3(0, axle.y ? 0 : 1, axle.y);
  const { innerLip, outerLip } = lipsOf(size);
  const growth = (size.diameterIn * 12.7 + FLANGE_MM) / 1000 / radius;
  return new Matrix4()
    .makeScale((outerLip - innerLip) / 1000 / (to - from), growth, growth)
    .setPosition(-size.offsetMm / 1000, 0, 0)
    .multiply(new Matrix4().makeBasis(outward, up, outward.clone().cross(up)).transpose())
    .multiply(new Matrix4().setPosition(centre.addScaledVector(axle, middle).negate()));
}
