import CameraControls from 'camera-controls';
import {
  Box3,
  MathUtils,
  Matrix4,
  PerspectiveCamera,
  Quaternion,
  Ray,
  Raycaster,
  Sphere,
  Spherical,
  Vector2,
  Vector3,
  Vector4,
} from 'three';
import { prefersReducedMotion } from '../scene/easing.ts';
import type { Shot } from './shots.ts';

export const LENS = { outside: 26, inside: 62 };
/** How near the camera may come to a body, as a share of that body's size. */
const CLEARANCE = 0.06;
const TURNTABLE_RAD_S = 0.25;
const { ACTION } = CameraControls;

/** The orbiting camera, which stays above the floor and out of the vehicle. */
export class OrbitCamera {
  readonly camera = new PerspectiveCamera(LENS.outside, 1, 0.1, 200);
  readonly controls: CameraControls;
  #isInside = false;
  #obstacles: Box3[] = [];

  constructor(element: HTMLElement) {
    CameraControls.install({
      THREE: { Box3, Matrix4, Quaternion, Raycaster, Sphere, Spherical, Vector2, Vector3, Vector4 },
    });
    const controls = (this.controls = new CameraControls(this.camera, element));
    Object.assign(controls, { smoothTime: 0.22, draggingSmoothTime: 0.07, dollySpeed: 0.6 });
    Object.assign(controls.mouseButtons, { right: ACTION.NONE, middle: ACTION.DOLLY });
    Object.assign(controls.touches, { two: ACTION.TOUCH_DOLLY, three: ACTION.NONE });
  }

  keepOutOf(bodies: Box3[]): void {
    this.#obstacles = bodies.map((box) => box.clone().expandByScalar(box.getSize(new Vector3()).length() * CLEARANCE));
  }

  /** Eases to a shot. It jumps when entering or leaving the cabin, because the path would pass through the body. */
  moveTo({ position, target, isInside, farthest }: Shot, eases: boolean): void {
    const { controls, camera } = this;
    const cuts = !eases || isInside || this.#isInside || prefersReducedMotion();
    this.#isInside = isInside;
    Object.assign(camera, {
      fov: isInside ? LENS.inside : LENS.outside,
      near: isInside ? 0.03 : farthest / 100,
      far: Math.max(farthest * 4, 60),
    });
    camera.updateProjectionMatrix();
    const speed = isInside ? -0.3 : 0.7;
    Object.assign(controls, { azimuthRotateSpeed: speed, polarRotateSpeed: speed, minPolarAngle: 0.1 });
    Object.assign(controls, {
      maxPolarAngle: MathUtils.degToRad(isInside ? 130 : 88),
      maxDistance: farthest,
      minDistance: isInside ? farthest : 0,
    });

    void controls.setLookAt(...position.toArray(), ...target.toArray(), !cuts);
    // This takes the shortest way round. Otherwise the controls would unwind every turn that the user has made.
    const [now, goal] = [
      controls.getSpherical(new Spherical(), false).theta,
      controls.getSpherical(new Spherical()).theta,
    ];
    void controls.rotateAzimuthTo(now + MathUtils.euclideanModulo(goal - now + Math.PI, 2 * Math.PI) - Math.PI, !cuts);
  }

  /** Advances the camera, and tells whether it is still moving. */
  update(seconds: number, isTurning: boolean): boolean {
    const { controls, camera } = this;
    if (isTurning && !controls.active) void controls.rotate(TURNTABLE_RAD_S * seconds, 0, false);
    if (isTurning && controls.active) void controls.rotate(TURNTABLE_RAD_S * seconds, 0, true);
    controls.update(prefersReducedMotion() ? 10 : seconds);

    // Damping never reaches its goal exactly, so the camera snaps the last millimetres to save frames.
    const [goal, target] = [controls.getPosition(new Vector3()), controls.getTarget(new Vector3())];
    const left = goal.distanceTo(camera.position) + target.distanceTo(controls.getTarget(new Vector3(), false));
    const hasArrived = left < controls.distance * 0.0015;
    if (hasArrived && left > 0) {
      controls.stop();
      controls.update(0);
    }
    if (!this.#isInside) this.#stepBack();
    return isTurning || !hasArrived;
  }

  #stepBack(): void {
    const { controls, camera } = this;
    const target = controls.getTarget(new Vector3(), false);
    const outward = camera.position.clone().sub(target).normalize();
    controls.minDistance = controls.maxDistance * 0.06;
    for (const _pass of this.#obstacles) {
      const box = this.#obstacles.find((other) => other.containsPoint(camera.position));
      const exit = box && new Ray(camera.position, outward).intersectBox(box, new Vector3());
      if (!exit) return;
      camera.position.copy(exit).addScaledVector(outward, 0.001);
      controls.minDistance = camera.position.distanceTo(target);
    }
  }
}
