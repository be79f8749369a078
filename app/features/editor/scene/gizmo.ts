/** The transform gizmo on a slot or a part. A drag changes only the 3D view, and becomes one edit when it ends. */
import { useEffect, useEffectEvent } from 'react';
import { MathUtils, Matrix4, Object3D, Vector3 } from 'three';
import { TransformControls, type TransformControlsMode } from 'three/addons/controls/TransformControls.js';
import { useSession } from '../../../session/context.tsx';
import { perSession, type Session } from '../../../session/session.ts';
import type { Renderer } from '../../../viewer/render/renderer.tsx';
import type { Place } from '../../../viewer/scene/layout.ts';
import { useViewState } from '../../../viewer/session-viewer.ts';
import { useRenderer } from '../state/editor.ts';

export type Handles = TransformControlsMode;

/** What the gizmo moves. A `step` is a movement in the space of the slot at `path`. */
export interface GizmoTarget {
  path: string;
  /** Where the handles are in that space. */
  offset: Matrix4;
  /** By path, the step that each slot takes when this one takes a step. */
  followers: (step: Matrix4) => ReadonlyMap<string, Matrix4>;
  onRelease: (step: Matrix4) => void;
}

const gizmoOf = perSession((): { controls?: TransformControls } => ({}));

export function isOnGizmo(session: Session): boolean {
  return Boolean(gizmoOf(session).controls?.axis);
}

/** The controls do not work inside a mirrored parent, so they move this object, which is in world space. */
class GizmoAnchor extends Object3D {
  /** Gives its place while it is not being dragged. */
  rest: (() => Matrix4 | undefined) | undefined;

  override updateMatrixWorld(force?: boolean): void {
    const matrix = this.rest?.();
    matrix?.decompose(this.position, this.quaternion, new Vector3());
    if (matrix) this.scale.setScalar(1);
    super.updateMatrixWorld(force);
  }
}

function attach(
  session: Session,
  { frameLoop, gl, redraw }: Renderer,
  handles: Handles,
  currentTarget: () => GizmoTarget | undefined,
): () => void {
  const anchor = Object.assign(new GizmoAnchor(), { name: 'gizmo' });
  const controls = (gizmoOf(session).controls = new TransformControls(frameLoop.orbit.camera, gl.domElement));
  const slotInWorld = () => frameLoop.layout.places.get(currentTarget()?.path ?? '')?.world.clone();
  const rest = () => slotInWorld()?.multiply(currentTarget()?.offset ?? new Matrix4());
  const [start, resting] = [new Matrix4(), new Map<Place, Matrix4>()];

  const stepSoFar = () => {
    const world = slotInWorld() ?? new Matrix4();
    anchor.updateMatrix();
    return world.clone().invert().multiply(anchor.matrix).multiply(start.clone().invert()).multiply(world);
  };
  controls.addEventListener('mouseDown', () => {
    start.copy(anchor.matrix);
    anchor.rest = undefined;
    frameLoop.orbit.controls.enabled = false;
  });
  controls.addEventListener('objectChange', () => {
    // Without this limit, the middle handle can scale by hundreds, or past zero into a mirror image.
    anchor.scale.clampScalar(0.1, 10);
    for (const [path, step] of currentTarget()?.followers(stepSoFar()) ?? []) {
      const place = frameLoop.layout.places.get(path);
      if (!place) continue;
      if (!resting.has(place)) resting.set(place, place.local);
      place.local = (resting.get(place) ?? place.local).clone().multiply(step);
    }
  });
  const putBack = () => {
    for (const [place, local] of resting) place.local = local;
    resting.clear();
    anchor.rest = rest;
    frameLoop.orbit.controls.enabled = true;
  };
  controls.addEventListener('mouseUp', () => {
    const [step, hasMoved] = [stepSoFar(), resting.size > 0];
    putBack();
    if (hasMoved) currentTarget()?.onRelease(step);
  });
  // The controls fire `change` in every frame, so only these events cause a redraw.
  for (const type of ['objectChange', 'axis-changed', 'dragging-changed'] as const)
    controls.addEventListener(type, redraw);

  anchor.rest = rest;
  Object.assign(controls, { mode: handles, space: 'local', size: 1.15, rotationSnap: MathUtils.degToRad(1) });
  frameLoop.scene.add(anchor, controls.attach(anchor).getHelper());
  redraw();
  return () => {
    putBack();
    frameLoop.scene.remove(anchor, controls.getHelper());
    const { touchAction } = gl.domElement.style;
    controls.dispose();
    gl.domElement.style.touchAction = touchAction;
    gizmoOf(session).controls = undefined;
    redraw();
  };
}

export function useGizmo(handles: Handles, gizmoTarget: GizmoTarget | undefined): void {
  const [session, renderer] = [useSession(), useRenderer()];
  const isShown = useViewState(({ status, explode }) => status === 'ready' && !explode) && gizmoTarget !== undefined;
  const currentTarget = useEffectEvent(() => gizmoTarget);
  useEffect(
    () => (renderer && isShown ? attach(session, renderer, handles, () => currentTarget()) : undefined),
    [session, renderer, isShown, handles],
  );
}
