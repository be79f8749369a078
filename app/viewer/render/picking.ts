import { Raycaster, Vector2, type Mesh } from 'three';
import { upFrom } from '../state/scene-slots.ts';
import { scopeOf } from '../state/view-state.ts';
import type { Renderer } from './renderer.tsx';
import type { PartLabel, ViewerCore } from './viewer-core.ts';

/** A press that moves further than this, in pixels, is a drag. */
export const CLICK_SLOP_PX = 5;

/** The label at the pointer, with its position in the canvas. */
export interface Tip extends PartLabel {
  x: number;
  y: number;
}

export function rayAt({ clientX, clientY }: MouseEvent, { gl, frameLoop }: Renderer): Raycaster {
  const { left, top, width, height } = gl.domElement.getBoundingClientRect();
  const onScreen = new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
  const ray = new Raycaster();
  ray.setFromCamera(onScreen, frameLoop.orbit.camera);
  return ray;
}

/** The nearest solid mesh under the pointer, with its place, the point in the world where it was hit, and its own normal there. */
export function hitAt(event: MouseEvent, renderer: Renderer) {
  const solids = renderer.frameLoop.solids();
  const [hit] = rayAt(event, renderer).intersectObjects<Mesh>([...solids.keys()], false);
  const place = hit && solids.get(hit.object);
  return place && { mesh: hit.object, point: hit.point, normal: hit.normal ?? hit.face?.normal, place };
}

export function listenForPicks(
  renderer: Renderer,
  { view, subject, options }: ViewerCore,
  showTip: (tip: Tip | undefined) => void,
): void {
  const canvas = renderer.gl.domElement;
  let press: { x: number; y: number; isDrag: boolean } | undefined;
  let nextFrame = 0;

  /** A carried build counts as one part until the user has stepped into it. */
  const slotAt = (event: PointerEvent) => {
    const scope = scopeOf(subject.getState());
    return upFrom(hitAt(event, renderer)?.place.sceneSlot).find((each) => each.scope === scope || !each.scope);
  };

  const point = (event: PointerEvent | undefined) => {
    cancelAnimationFrame(nextFrame);
    const label = options.onPoint(event && slotAt(event));
    canvas.style.cursor = label ? 'pointer' : '';
    // Firefox resets `offsetX` and `offsetY` once the event has been dispatched.
    const { left, top } = canvas.getBoundingClientRect();
    showTip(event && label && { ...label, x: event.clientX - left, y: event.clientY - top });
  };

  const listeners: Record<string, (event: PointerEvent) => void> = {
    pointerdown({ clientX, clientY, button, isPrimary }) {
      press = { x: clientX, y: clientY, isDrag: button !== 0 || !isPrimary };
    },
    pointermove(event) {
      if (press && event.buttons > 0) {
        press.isDrag ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > CLICK_SLOP_PX;
        if (press.isDrag) point(undefined);
      } else if (event.pointerType !== 'touch') {
        cancelAnimationFrame(nextFrame);
        nextFrame = requestAnimationFrame(() => point(event));
      }
    },
    // The page drops the second click of a double click on a button, which may land here.
    click(event) {
      const clicked = press && !press.isDrag && slotAt(event);
      press = undefined;
      if (!clicked) return;
      point(undefined);
      options.onClick(clicked);
    },
    pointerleave: () => point(undefined),
  };
  const { signal } = renderer;
  for (const [type, listener] of Object.entries(listeners))
    canvas.addEventListener(type, (event) => view.getState().isPickable && listener(event as PointerEvent), { signal });
}
