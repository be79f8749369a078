/**
 * Finds the lens, and how each marked rim stands to it. One ellipse fits two circles and any lens, so the choice falls
 * on the scene that is most like a car on the ground. Distances are in metres.
 */
import { Matrix4, Vector3 } from 'three';
import { circlePoses, type CirclePose, type Lens } from './circle-pose.ts';
import { reachOf, type Ellipse } from './ellipse.ts';

export interface MarkedRim {
  ellipse: Ellipse;
  /** To the rim's outer edge. */
  radius: number;
}

export interface CarPose {
  lens: Lens;
  /**
   * For each rim, the matrix from its own space to the camera's. That space has its origin in the middle of the rim's
   * outer edge, with +X out of the car and +Y up.
   */
  rims: Matrix4[];
}

interface Scene {
  lens: Lens;
  circles: CirclePose[];
  up: Vector3;
  /** The direction that the side of the car faces. */
  outward: Vector3;
}

/** What is usual, and by how much it usually differs. Angles are in radians. */
const USUAL = {
  /** The logarithm of the focal length over the photo's longer side. A phone's main camera has −0.3, and few are wider. */
  wideLens: [-0.3, 0.3],
  longLens: [0.3, 1],
  wheelbase: [2.7, 0.4],
  cameraAboveHub: [0.8, 0.8],
  roll: [0, 0.08],
} as const;
/** By about this angle, toe and camber turn a wheel from the side of the car. */
const USUAL_TURN = 0.03;
const SHORTEST_WHEELBASE = 0.6;
const ZOOMS = { least: -1, most: 2, step: 0.04 };
/** How far the shape of a carefully placed ellipse is off: a share of its size, and some pixels. */
const MARKING_ERROR = { share: 0.01, pixels: 0.7 };

function surprise(value: number, [usual, spread]: readonly [number, number]): number {
  return ((value - usual) / spread) ** 2;
}

/** The error of a circle's normal. Seen head-on, a circle hardly changes as it turns, so there the error is large. */
function errorOf({ centre, normal }: CirclePose, { ellipse }: MarkedRim): number {
  const shape = MARKING_ERROR.share + MARKING_ERROR.pixels / reachOf(ellipse);
  return shape / Math.max(Math.sin(normal.angleTo(centre)), Math.sqrt(shape));
}

function sceneOf(lens: Lens, circles: CirclePose[]): Scene {
  const [front, rear] = circles as [CirclePose, CirclePose?];
  if (!rear) {
    // The photo is taken to be level, so up is across both the axle and the photo's rows.
    const up = new Vector3(0, -front.normal.z, front.normal.y).multiplyScalar(-Math.sign(front.normal.z));
    const leaning = up.add(new Vector3(0, 0.3, 0)).projectOnPlane(front.normal);
    return { lens, circles, up: leaning.normalize(), outward: front.normal };
  }
  const along = front.centre.clone().sub(rear.centre).normalize();
  const outward = front.normal.clone().add(rear.normal).projectOnPlane(along).normalize();
  const up = outward.clone().cross(along);
  return { lens, circles, up: up.multiplyScalar(Math.sign(up.y) || 1), outward };
}

function costOf({ lens, circles, up, outward }: Scene, marks: readonly MarkedRim[]): number {
  const [front, rear] = circles as [CirclePose, CirclePose?];
  const zoom = Math.log(lens.focal / Math.max(lens.width, lens.height));
  const camera =
    surprise(Math.min(zoom, USUAL.wideLens[0]), USUAL.wideLens) +
    surprise(Math.max(zoom, USUAL.longLens[0]), USUAL.longLens) +
    surprise(-front.centre.dot(up), USUAL.cameraAboveHub);
  if (!rear) return camera;
  const turns = marks.map((mark, at) => {
    const circle = circles[at] ?? front;
    const spread = Math.hypot(USUAL_TURN, errorOf(circle, mark));
    const cost = surprise(circle.normal.angleTo(outward), [0, spread]);
    // A front wheel may be steered a long way, so its cost grows slowly.
    return at === 0 ? 4 * Math.log1p(cost / 4) : cost;
  });
  const wheelbase = surprise(front.centre.distanceTo(rear.centre), USUAL.wheelbase);
  return turns.reduce((sum, cost) => sum + cost, camera + wheelbase + Math.log1p(surprise(up.x, USUAL.roll)));
}

/** Where its ellipse says little about a rim's direction, the rim follows the side of the car. */
function matrixOf(circle: CirclePose, mark: MarkedRim, { up, outward }: Scene): Matrix4 {
  const error = errorOf(circle, mark);
  const trust = 1 - Math.exp(-surprise(circle.normal.angleTo(outward), [0, 3 * error]));
  const x = outward.clone().lerp(circle.normal, trust).normalize();
  const y = up.clone().projectOnPlane(x).normalize();
  return new Matrix4().makeBasis(x, y, x.clone().cross(y)).setPosition(circle.centre);
}

/**
 * `marks` is one rim, or the front and the rear one of the same side. `isFlipped` takes the less likely of a single
 * rim's two poses.
 */
export function poseOfCar(marks: readonly MarkedRim[], photo: Omit<Lens, 'focal'>, isFlipped = false): CarPose {
  const { width, height } = photo;
  const scenes: Scene[] = [];
  const zooms = marks.length > 1 ? ZOOMS : { ...ZOOMS, least: 0, most: 0 };
  for (let zoom = zooms.least; zoom <= zooms.most; zoom += zooms.step) {
    const lens = { width, height, focal: Math.max(width, height) * Math.exp(zoom) };
    const [fronts = [], rears] = marks.map(({ ellipse, radius }) => circlePoses(ellipse, radius, lens));
    const pairs = fronts.flatMap((front) => rears?.map((rear) => [front, rear]) ?? [[front]]);
    scenes.push(...pairs.map((circles) => sceneOf(lens, circles)));
  }
  const ranked = scenes
    .map((scene) => ({ scene, cost: costOf(scene, marks) }))
    .filter(({ cost }) => Number.isFinite(cost))
    .toSorted((first, second) => first.cost - second.cost);
  const scene = ranked[marks.length === 1 && isFlipped ? 1 : 0]?.scene;
  const [front, rear] = scene?.circles ?? [];
  if (!scene || (front && rear && front.centre.distanceTo(rear.centre) < SHORTEST_WHEELBASE))
    throw new Error('The marks do not fit two wheels of one car. Move each onto its own rim.');
  return {
    lens: scene.lens,
    rims: scene.circles.flatMap((circle, at) => (marks[at] ? matrixOf(circle, marks[at], scene) : [])),
  };
}
