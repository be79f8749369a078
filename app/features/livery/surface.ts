/** Converts between the 3D view and the vehicle's paint. Points are in the vehicle's space, in millimetres. */
import { Matrix3, Matrix4, Plane, Raycaster, Vector3 } from 'three';
import { SIDES, type Layer, type Side } from '../../../src/assembly/livery.ts';
import type { Vector } from '../../../src/catalog/schema.ts';
import { CAR_BOUNDS } from '../../../src/livery/new-layer.ts';
import {
  AXES,
  dot,
  rangeAlong,
  seenFrom,
  sheetOf,
  type Bounds,
  type Flat,
} from '../../../src/livery/shapes/projection.ts';
import type { Session } from '../../session/session.ts';
import { bodyworkOf, type Bodywork } from '../../viewer/livery/bodywork.ts';
import { hitAt, rayAt } from '../../viewer/render/picking.ts';
import type { Renderer } from '../../viewer/render/renderer.tsx';
import { viewerOf } from '../../viewer/session-viewer.ts';
import type { Viewer } from '../../viewer/viewer.ts';

export interface PaintHit {
  point: Vector;
  normal: Vector;
}

/** A side is in view while the cosine of its angle from the camera is over this. */
const IN_VIEW = 0.3;
/** Where the camera goes to show each side. The top is shown from the flank that the camera was on. */
const OUTLOOKS: Record<Side, Vector> = {
  left: [1, 0.16, 0.2],
  right: [-1, 0.16, 0.2],
  top: [0.8, 1, 0.75],
  front: [0.3, 0.25, 1],
  rear: [0.3, 0.25, -1],
};

export class Surface {
  readonly bounds: Bounds;
  readonly #viewer: Viewer;
  readonly #renderer: Renderer;
  readonly #panels: Bodywork['panels'];
  readonly #toWorld: Matrix4;
  readonly #fromWorld: Matrix4;

  constructor(viewer: Viewer, renderer: Renderer, { panels, bounds }: Bodywork, world: Matrix4) {
    [this.#viewer, this.#renderer, this.#panels, this.bounds] = [viewer, renderer, panels, bounds];
    this.#toWorld = world.clone().multiply(new Matrix4().makeScale(0.001, 0.001, 0.001));
    this.#fromWorld = this.#toWorld.clone().invert();
  }

  get #camera() {
    return this.#renderer.frameLoop.orbit.camera;
  }

  /** From the vehicle to the camera. */
  get #outlook(): Vector {
    return this.#camera.getWorldDirection(new Vector3()).negate().transformDirection(this.#fromWorld).toArray();
  }

  /** The side that most faces the camera. A flank wins a near tie, since it has the most room. */
  get facingSide(): Side {
    const facing = (side: Side) => dot(AXES[side].out, this.#outlook) * (AXES[side].out[0] ? 1.5 : 1);
    return SIDES.reduce((best, side) => (facing(side) > facing(best) ? side : best));
  }

  /** Whether the camera looks nearly straight at a flank. */
  get isSideOn(): boolean {
    return Math.abs(this.#outlook[0]) > 0.9;
  }

  /** The paint under the pointer. On an open door, the point is where it will be once the door is shut. */
  paintAt(event: MouseEvent): PaintHit | undefined {
    const hit = hitAt(event, this.#renderer);
    const panel = this.#panels.find(({ mesh }) => mesh === hit?.mesh);
    if (!hit?.normal || !panel) return undefined;
    const point = hit.mesh.worldToLocal(hit.point).applyMatrix4(panel.matrix);
    const normal = hit.normal.applyNormalMatrix(new Matrix3().getNormalMatrix(panel.matrix));
    return { point: point.toArray(), normal: normal.toArray() };
  }

  /** Where the pointer is on the plane that lies `depth` out along a side's axis. */
  planeAt(event: MouseEvent, side: Side, depth: number): Flat | undefined {
    const ray = rayAt(event, this.#renderer).ray.applyMatrix4(this.#fromWorld);
    const point = ray.intersectPlane(new Plane(new Vector3(...AXES[side].out), -depth), new Vector3());
    return point ? seenFrom(side, point.toArray()) : undefined;
  }

  /** How far out along its side's axis the paint is at a layer's centre. */
  depthOf({ side, x, y }: Pick<Layer, 'side' | 'x' | 'y'>): number {
    const { out } = AXES[side];
    const [inner, outer] = rangeAlong(out, this.bounds);
    const inward = new Vector3(...out).negate().transformDirection(this.#toWorld);
    const caster = new Raycaster(this.#inWorld(side, [x, y], outer), inward, 0, (outer - inner) / 2000);
    const [hit] = caster.intersectObjects(
      this.#panels.map(({ mesh }) => mesh),
      false,
    );
    return hit ? dot(hit.point.applyMatrix4(this.#fromWorld).toArray(), out) : outer - (outer - inner) * 0.06;
  }

  /** Where a point of a side's plane is drawn, in percent of the view. It is `undefined` behind the camera. */
  inView(side: Side, at: Flat, depth: number): Flat | undefined {
    const { x, y, z } = this.#inWorld(side, at, depth).project(this.#camera);
    return Math.abs(z) < 1 ? [50 + x * 50, 50 - y * 50] : undefined;
  }

  /** The one of a side's four directions that points most nearly to the right of the view. */
  rightOn(side: Side): Flat {
    const right = new Vector3().setFromMatrixColumn(this.#camera.matrixWorld, 0).transformDirection(this.#fromWorld);
    const [x, y] = seenFrom(side, right.toArray());
    return Math.abs(x) >= Math.abs(y) ? [Math.sign(x), 0] : [0, Math.sign(y)];
  }

  /** Tells whether the camera is on the outside of a layer. */
  isFacing(layer: Layer, least = 0): boolean {
    const facing = dot(AXES[layer.side].out, this.#outlook);
    return (sheetOf(layer) === 'acrossWrap' ? Math.abs(facing) : facing) > least;
  }

  /** Shuts the vehicle, and turns the camera to a layer that is out of view. */
  show(layer: Layer): void {
    const { view } = this.#viewer;
    view.setState({ open: false, explode: false, xray: false, turntable: false });
    const isInside = view.getState().aim.view === 'Cabin';
    if (isInside) return this.#viewer.aimAt({ view: 'Side' });
    if (this.isFacing(layer, IN_VIEW)) return;
    const outlook = new Vector3(...OUTLOOKS[layer.side]);
    if (layer.side === 'top' && this.#outlook[0] < 0) outlook.x *= -1;
    this.#viewer.aimAt({ view: 'whole', from: outlook.transformDirection(this.#toWorld).toArray() });
  }

  #inWorld(side: Side, [x, y]: Flat, depth: number): Vector3 {
    const { right, up, out } = AXES[side];
    const basis = new Matrix4().makeBasis(new Vector3(...right), new Vector3(...up), new Vector3(...out));
    return new Vector3(x, y, depth).applyMatrix4(basis).applyMatrix4(this.#toWorld);
  }
}

/** The paint of the build in scope as it is drawn now. There is none without a 3D view. */
export function surfaceOf(session: Session): Surface | undefined {
  const viewer = viewerOf(session);
  const [renderer, { scope }] = [viewer.renderer.getState(), session.store.getState()];
  const layout = renderer?.frameLoop.layout;
  const [bodywork, root] = [layout && bodyworkOf(layout, scope), layout?.places.get(scope)];
  return renderer && bodywork && root && new Surface(viewer, renderer, bodywork, root.world);
}

export function boundsOf(session: Session): Bounds {
  return surfaceOf(session)?.bounds ?? CAR_BOUNDS;
}
