/** Where the camera stands for a shot, and where on its lens each sample is taken. */
import { MathUtils, PerspectiveCamera, Vector2, Vector3 } from 'three';
import { halton } from '../../../viewer/refine/samples.ts';
import { SHAPES, type Shot } from './shot.ts';

/** The upright cylinder that holds the vehicle however it is turned. */
export interface Bounds {
  centre: Vector3;
  radius: number;
  height: number;
}

const FRAME_MM = 36;
const MARGIN = 1.12;
/** The camera stays this far outside the bounds, and above the ground, as shares of their radius and height. */
const CLEARANCE = { side: 0.15, ground: 0.12 };
/** With no point chosen, the focus lies this share of the radius before the vehicle's centre. */
const NEAR_SIDE = 0.5;
const RIM_POINTS = 24;

/** The least distance from which a camera that looks at the centre, from `tilt` radians above it, sees all the bounds. */
function distanceToSee({ centre, radius, height }: Bounds, { fov, aspect }: PerspectiveCamera, tilt: number): number {
  const rise = Math.tan(MathUtils.degToRad(fov / 2));
  const rims = Array.from({ length: RIM_POINTS }, (_, at) => (2 * Math.PI * at) / RIM_POINTS).flatMap((angle) =>
    [0, height].map((y) => new Vector3().setFromCylindricalCoords(radius, angle, y - centre.y)),
  );
  const seen = rims.map((point) => point.applyAxisAngle(new Vector3(1, 0, 0), tilt));
  return Math.max(...seen.map(({ x, y, z }) => z + Math.max(Math.abs(x) / aspect, Math.abs(y)) / rise));
}

/** The camera moves back as the lens grows longer, so that the vehicle keeps its size in the frame. */
export function cameraFor(shot: Shot, bounds: Bounds): PerspectiveCamera {
  const { centre, radius, height } = bounds;
  const camera = Object.assign(new PerspectiveCamera(), { aspect: SHAPES[shot.shape], filmGauge: FRAME_MM });
  camera.setFocalLength(shot.focalMm);
  const fromAbove = MathUtils.degToRad(90 - shot.tiltDeg);
  const whole = distanceToSee(bounds, camera, MathUtils.degToRad(shot.tiltDeg));
  const distance = Math.max((whole * MARGIN) / shot.zoom, Math.hypot(radius, height / 2) + radius * CLEARANCE.side);
  camera.position.setFromSphericalCoords(distance, fromAbove, MathUtils.degToRad(shot.turnDeg)).add(centre);
  camera.position.y = Math.max(camera.position.y, height * CLEARANCE.ground);
  camera.lookAt(centre);
  camera.lookAt(new Vector3(...shot.aim, 0).multiplyScalar(radius).applyQuaternion(camera.quaternion).add(centre));

  const toward = camera.getWorldDirection(new Vector3());
  const sharp = shot.focus ? new Vector3(...shot.focus) : centre.clone().addScaledVector(toward, -radius * NEAR_SIDE);
  Object.assign(camera, { near: distance / 30, far: distance + radius * 20 });
  camera.focus = Math.max(sharp.sub(camera.position).dot(toward), camera.near);
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
  return camera;
}

/** The radius of the lens's opening, in metres. */
export function apertureOf({ focalMm, fStop }: Shot): number {
  return focalMm / fStop / 2 / 1000;
}

/** A point on the unit disc. The first is its centre, and any run of them covers it evenly. */
export function discPoint(sample: number): Vector2 {
  const [radius, angle] = [Math.sqrt(halton(sample, 5)), 2 * Math.PI * halton(sample, 7)];
  return new Vector2(radius * Math.cos(angle), radius * Math.sin(angle));
}

/** Gives the view from a point on the lens. What lies at the distance of the focus stays where it was in the frame. */
export function throughLens(camera: PerspectiveCamera, { x, y }: Vector2): PerspectiveCamera {
  const shifted = camera.clone().translateX(x).translateY(y);
  const { elements } = shifted.projectionMatrix;
  elements[8] -= (elements[0] * x) / camera.focus;
  elements[9] -= (elements[5] * y) / camera.focus;
  shifted.updateMatrixWorld();
  return shifted;
}
