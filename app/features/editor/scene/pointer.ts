/** Clicks and drops while the editor is open. */
import { useEffect, useEffectEvent } from 'react';
import { Vector2, type Vector3 } from 'three';
import { useSession } from '../../../session/context.tsx';
import { perSession } from '../../../session/session.ts';
import { CLICK_SLOP_PX, hitAt } from '../../../viewer/render/picking.ts';
import { takeDropped } from '../../catalogs/drops.ts';
import { filesOf } from '../../catalogs/picked-files.ts';
import { materialOf, nodeIndexOf } from '../geometry/pieces.ts';
import { addParts } from '../state/add-parts.ts';
import type { Editor } from '../state/editor.ts';
import { isOnGizmo } from './gizmo.ts';

export interface Hit {
  /** The path of the slot whose part was hit. */
  path: string;
  node: number | undefined;
  material: string;
  /** In that part's space. */
  point: Vector3;
  adds: boolean;
}

/** Returns true if it handled the click. */
type Picker = (hit: Hit) => boolean;

const pickingOf = perSession((): { picker?: Picker } => ({}));

/** Lets a panel handle clicks on the vehicle before the editor does. */
export function usePicker(onPick: Picker): void {
  const pick = useEffectEvent(onPick);
  const session = useSession();
  useEffect(() => {
    const picking = pickingOf(session);
    picking.picker = (hit) => pick(hit);
    return () => void (picking.picker = undefined);
  }, [session]);
}

function partAt({ viewer }: Editor, event: MouseEvent): Hit | undefined {
  const renderer = viewer.renderer.getState();
  const hit = renderer && event.target === renderer.gl.domElement ? hitAt(event, renderer) : undefined;
  if (!hit?.place.model || hit.place.sceneSlot.scope) return undefined;
  return {
    path: hit.place.sceneSlot.fullPath,
    node: nodeIndexOf(hit.mesh),
    material: materialOf(hit.mesh),
    point: hit.place.model.root.worldToLocal(hit.point),
    adds: event.shiftKey || event.ctrlKey || event.metaKey,
  };
}

/** The slot whose row or part is under the pointer, or else the one that is open. */
function dropTarget(editor: Editor, element: HTMLElement, event: DragEvent): string | undefined {
  const row = event.target instanceof Element ? event.target.closest<HTMLElement>('[data-slot]') : null;
  const subject = editor.subject.getState();
  const listed = element.querySelector<HTMLElement>('.editor [data-slot]');
  return (
    row?.dataset.slot || partAt(editor, event)?.path || ('path' in subject && subject.path) || listed?.dataset.slot
  );
}

/** Listens in the capture phase, because the rest of the page would open a dropped model as a catalog. */
export function listenForPartDrops(editor: Editor, element: HTMLElement, signal: AbortSignal): void {
  const { hover, notify } = editor.session;
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const path = event.type === 'dragleave' ? undefined : dropTarget(editor, element, event);
    hover(path && event.type !== 'drop' ? [path] : []);
    if (event.type !== 'drop') return;
    if (path) return void addParts(editor, filesOf(takeDropped(event.dataTransfer)), path);
    const text = 'Drop a model on a slot: on its row in the list, or on its part in the 3D view.';
    notify({ id: 'editor', tone: 'note', text });
  };
  for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
    element.addEventListener(type, onDrag, { capture: true, signal });
}

export function listenForClicks(editor: Editor, element: HTMLElement, signal: AbortSignal): void {
  const { session, viewer, open } = editor;
  let press: Vector2 | undefined;
  let frame = 0;
  const onDown = (event: PointerEvent) => {
    press =
      event.button === 0 && event.isPrimary && !isOnGizmo(session)
        ? new Vector2(event.clientX, event.clientY)
        : undefined;
  };
  const onUp = (event: PointerEvent) => {
    const hit =
      press && press.distanceTo(new Vector2(event.clientX, event.clientY)) <= CLICK_SLOP_PX && partAt(editor, event);
    press = undefined;
    if (!hit || pickingOf(session).picker?.(hit)) return;
    open(hit.path ? { kind: 'slot', path: hit.path } : { kind: 'pieces', node: hit.node });
  };
  const onMove = (event: PointerEvent) => {
    const canvas = event.target;
    cancelAnimationFrame(frame);
    if (!(canvas instanceof HTMLCanvasElement) || event.buttons > 0 || viewer.view.getState().isBusy) return;
    frame = requestAnimationFrame(
      () => (canvas.style.cursor = isOnGizmo(session) || partAt(editor, event) ? 'pointer' : ''),
    );
  };
  element.addEventListener('pointerdown', onDown, { signal });
  element.addEventListener('pointerup', onUp, { signal });
  element.addEventListener('pointermove', onMove, { signal });
}
