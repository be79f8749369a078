/** Frames a shot with the pointer, the wheel and the keys. */
import type { StoreApi } from 'zustand';
import { LIMITS, within, type Shot } from './render/shot.ts';

/** A drag across the frame's longer side turns the camera by this much. */
const DRAG_DEG = 220;
/** The frame's longer side is about this many radii of the vehicle, at a zoom of 1. */
const FRAME_RADII = 2.4;
const CLICK_PX = 5;
const KEY_STEP = 0.025;
const KEY_DRAGS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};
const KEY_ZOOMS: Record<string, number> = { '+': 1.1, '=': 1.1, '-': 1 / 1.1 };

function turned({ turnDeg, tiltDeg }: Shot, right: number, down: number): Partial<Shot> {
  return { turnDeg: turnDeg - right * DRAG_DEG, tiltDeg: within(tiltDeg + (down * DRAG_DEG) / 2, LIMITS.tiltDeg) };
}

function shifted({ aim, zoom }: Shot, right: number, down: number): Partial<Shot> {
  const reach = FRAME_RADII / zoom;
  return { aim: [within(aim[0] - right * reach, LIMITS.aim), within(aim[1] + down * reach, LIMITS.aim)] };
}

/** `onClick` is given shares of the frame's width and height. Returns a way to stop. */
export function listenForGestures(
  frame: HTMLElement,
  shot: StoreApi<Shot>,
  onClick: (left: number, top: number) => void,
): () => void {
  const listening = new AbortController();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => frame.addEventListener(type, listener, { signal: listening.signal, passive: false });
  const zoomBy = (factor: number) => shot.setState(({ zoom }) => ({ zoom: within(zoom * factor, LIMITS.zoom) }));
  const pointers = new Map<number, PointerEvent>();
  const apart = (first: PointerEvent, second: PointerEvent) => Math.hypot(first.x - second.x, first.y - second.y);
  let isDragging = false;

  on('pointerdown', (event) => {
    frame.setPointerCapture(event.pointerId);
    isDragging = pointers.set(event.pointerId, event).size > 1;
  });
  on('pointermove', (event) => {
    const last = pointers.get(event.pointerId);
    if (!last || !(isDragging ||= apart(last, event) > CLICK_PX)) return;
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    const length = Math.max(frame.clientWidth, frame.clientHeight) * pointers.size;
    const move = other || event.shiftKey || event.buttons > 1 ? shifted : turned;
    pointers.set(event.pointerId, event);
    shot.setState((now) => move(now, (event.x - last.x) / length, (event.y - last.y) / length));
    if (other) zoomBy(apart(event, other) / apart(last, other) || 1);
  });
  on('pointerup', ({ pointerId, button, offsetX, offsetY }) => {
    if (pointers.delete(pointerId) && !isDragging && button === 0)
      onClick(offsetX / frame.clientWidth, offsetY / frame.clientHeight);
  });
  on('pointercancel', ({ pointerId }) => pointers.delete(pointerId));
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    zoomBy(Math.exp(-event.deltaY / 1000));
  });
  on('keydown', (event) => {
    const [drag, zoom] = [KEY_DRAGS[event.key], KEY_ZOOMS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(drag || zoom || event.key === 'Enter')) return;
    event.preventDefault();
    if (drag) shot.setState((now) => (event.shiftKey ? shifted : turned)(now, ...drag));
    else if (zoom) zoomBy(zoom);
    else onClick(0.5, 0.5);
  });
  return () => listening.abort();
}
