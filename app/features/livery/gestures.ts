/** Dragging layers and their handles on the vehicle, with a mouse, a pen or fingers. Each gesture is one undo step. */
import type { Layer } from '../../../src/assembly/livery.ts';
import { pointOn } from '../../../src/livery/new-layer.ts';
import {
  AXES,
  bestSideFor,
  covers,
  dot,
  reaches,
  seenFrom,
  sheetOf,
  type Flat,
} from '../../../src/livery/shapes/projection.ts';
import {
  dragged,
  movedTo,
  scaled,
  snappedTo,
  snappedTurn,
  turnedTo,
  type Handle,
} from '../../../src/livery/transforms.ts';
import type { Session } from '../../session/session.ts';
import { CLICK_SLOP_PX } from '../../viewer/render/picking.ts';
import { beginDrag } from '../finish/gesture.ts';
import { liveryEditorOf } from './editor.ts';
import { surfaceOf, type PaintHit, type Surface } from './surface.ts';

/** A layer that is dragged to where the paint slants further than this cosine goes over to the side that it faces. */
const HANDOVER_FACING = 0.5;
/** How far outside a layer a press still finds it, in millimetres. */
const REACH_MM = { touch: 60, other: 15 };
const STEPS: Record<Handle, string> = {
  scale: 'Scale a layer',
  width: 'Stretch a layer',
  height: 'Stretch a layer',
  turn: 'Turn a layer',
};

const between = (first: MouseEvent, second: MouseEvent): Flat => [
  second.clientX - first.clientX,
  first.clientY - second.clientY,
];
const isNear = (first: MouseEvent, second: MouseEvent) => Math.hypot(...between(first, second)) <= CLICK_SLOP_PX;

/** Gives the layer for each place of the pointer. It follows the paint, and goes straight on over glass and wheels. */
function mover(start: Layer, grip: PaintHit, surface: Surface): (event: MouseEvent) => Layer | undefined {
  const { bounds } = surface;
  const [gripX, gripY] = seenFrom(start.side, grip.point);
  let { side } = start;
  let depth = dot(grip.point, AXES[side].out);
  return (event) => {
    const hit = surface.paintAt(event);
    const isFixed = sheetOf(start) !== start.side || start.kind === 'split';
    if (hit && !isFixed && dot(hit.normal, AXES[side].out) < HANDOVER_FACING)
      side = bestSideFor(hit.point, hit.normal, bounds) ?? side;
    const isReached = hit && reaches(sheetOf({ ...start, side }), hit.point, hit.normal, bounds);
    if (isReached) depth = dot(hit.point, AXES[side].out);
    const at = isReached ? seenFrom(side, hit.point) : surface.planeAt(event, side, depth);
    if (!at) return undefined;
    const [x, y] = side === start.side ? [at[0] + start.x - gripX, at[1] + start.y - gripY] : at;
    const [[left, bottom], [right, top]] = [pointOn(side, bounds, [-0.2, -0.2]), pointOn(side, bounds, [1.2, 1.2])];
    const moved = movedTo({ ...start, side }, [Math.min(Math.max(x, left), right), Math.min(Math.max(y, bottom), top)]);
    return snappedTo(moved, pointOn(side, bounds)[0]);
  };
}

/** Follows a press until it ends. A second finger scales and turns the layer, and Escape puts it back. */
function follow(
  session: Session,
  press: PointerEvent,
  start: Layer,
  step: string,
  layerAt: (event: MouseEvent) => Layer | undefined,
): void {
  const editor = liveryEditorOf(session);
  const ended = new AbortController();
  const options = { capture: true, passive: false, signal: AbortSignal.any([ended.signal, session.signal]) };
  const pointers = new Map([[press.pointerId, press]]);
  let [layer, hasMoved] = [start, false];
  let pinch: { layer: Layer; span: Flat } | undefined;

  const spanNow = (): Flat => {
    const [first = press, second = press] = pointers.values();
    return between(first, second);
  };
  const pinched = ({ layer: from, span: [fromX, fromY] }: { layer: Layer; span: Flat }): Layer => {
    const [x, y] = spanNow();
    const degrees = ((Math.atan2(y, x) - Math.atan2(fromY, fromX)) * 180) / Math.PI;
    return turnedTo(scaled(from, Math.hypot(x, y) / (Math.hypot(fromX, fromY) || 1)), snappedTurn(from.turn + degrees));
  };
  const end = () => {
    ended.abort();
    session.preview(undefined);
  };
  const onDown = (event: PointerEvent) => {
    event.stopPropagation();
    pointers.set(event.pointerId, event);
    pinch = { layer, span: spanNow() };
  };
  const onMove = (event: PointerEvent) => {
    if (!pointers.has(event.pointerId)) return;
    pointers.set(event.pointerId, event);
    hasMoved ||= pinch !== undefined || !isNear(press, event);
    if (!hasMoved) return;
    layer = (pinch ? pinched(pinch) : layerAt(event)) ?? layer;
    if (!editor.change(layer, pinch ? STEPS.scale : step)) editor.preview(layer);
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    if (hasMoved) editor.change(start, step);
    end();
  };

  beginDrag(session, 'pointer');
  window.addEventListener('pointerdown', onDown, options);
  window.addEventListener('pointermove', onMove, options);
  window.addEventListener('keydown', onKey, options);
  // In a page that scrolls, the finger would otherwise move the page.
  window.addEventListener('touchmove', (event) => event.cancelable && event.preventDefault(), options);
  for (const type of ['pointerup', 'pointercancel']) window.addEventListener(type, end, options);
}

export function dragHandle(session: Session, press: PointerEvent, layer: Layer, handle: Handle): void {
  const surface = surfaceOf(session);
  if (!surface || press.button !== 0) return;
  const depth = surface.depthOf(layer);
  const from = surface.planeAt(press, layer.side, depth);
  follow(session, press, layer, STEPS[handle], (event) => {
    const to = surface.planeAt(event, layer.side, depth);
    return from && to && dragged(layer, handle, from, to);
  });
}

/**
 * A click selects the top layer under it, and a drag moves a layer instead of the camera. A finger moves only the selected
 * layer, as does any drag on a two-tone split, so that a vehicle which is covered in layers can still be turned.
 */
export function listenForDrags(session: Session, canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const editor = liveryEditorOf(session);
  let press: { event: PointerEvent; top: Layer | undefined } | undefined;
  let nextFrame = 0;

  function find(event: PointerEvent) {
    const surface = surfaceOf(session);
    const hit = surface?.paintAt(event);
    if (!surface || !hit) return undefined;
    const isTouch = event.pointerType === 'touch';
    const reach = isTouch ? REACH_MM.touch : REACH_MM.other;
    const under = editor.layers.filter((layer) => covers(layer, hit.point, hit.normal, surface.bounds, reach));
    const top = under.at(-1);
    const selected = under.find(({ id }) => id === editor.selected?.id);
    const loose = isTouch || top?.kind === 'split' ? undefined : top;
    return { surface, hit, top, held: selected?.kind === 'split' ? (loose ?? selected) : (selected ?? loose) };
  }

  function onDown(event: PointerEvent): void {
    if (event.target !== canvas) return;
    const isFirst = event.button === 0 && event.isPrimary;
    const found = isFirst ? find(event) : undefined;
    press = isFirst ? { event, top: found?.top } : undefined;
    if (!found?.held) return;
    // The camera's controls listen on the canvas, and must not hear of this press.
    event.stopPropagation();
    editor.select(found.held.id);
    follow(session, event, found.held, 'Move a layer', mover(found.held, found.hit, found.surface));
  }

  function onMove(event: PointerEvent): void {
    if (press && !isNear(press.event, event)) press = undefined;
    cancelAnimationFrame(nextFrame);
    if (event.buttons > 0 || editor.layers.length === 0) return;
    nextFrame = requestAnimationFrame(() => (canvas.style.cursor = find(event)?.held ? 'move' : ''));
  }

  canvas.parentElement?.addEventListener('pointerdown', onDown, { capture: true, signal });
  canvas.addEventListener('pointermove', onMove, { signal });
  canvas.addEventListener('click', () => press && editor.select(press.top?.id), { signal });
  signal.addEventListener('abort', () => {
    cancelAnimationFrame(nextFrame);
    canvas.style.cursor = '';
  });
}
