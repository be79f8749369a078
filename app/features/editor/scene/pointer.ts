/** Clicks and drops while the editor is open. */
import { useEffect, useEffectEvent } from 'react';
import { Mesh, Raycaster, Vector2, type Vector3 } from 'three';
import { takeDropped } from '../../catalogs/drops.ts';
import { filesOf } from '../../catalogs/picked-files.ts';
import { hover } from '../../../session/state.ts';
import { notify } from '../../../ui/notices.ts';
import { useStage } from '../../../viewer/state/view-state.ts';
import { addParts } from '../state/add-parts.ts';
import { materialOf, nodeIndexOf } from '../geometry/pieces.ts';
import { useMode } from '../editor-mode.ts';
import { open, useSubject } from '../state/subject.ts';
import { isOnGizmo } from './gizmo.ts';

const CLICK_SLOP_PX = 5;

export interface Hit {
  /** Of the slot whose part was hit. */
  path: string;
  node: number | undefined;
  material: string;
  /** In that part's space. */
  point: Vector3;
  adds: boolean;
}

/** Tells whether it took the click. */
type Picker = (hit: Hit) => boolean;

let picker: Picker | undefined;

/** Gives a panel the first go at clicks on the vehicle. */
export function usePicker(onPick: Picker): void {
  const pick = useEffectEvent(onPick);
  useEffect(() => {
    picker = (hit) => pick(hit);
    return () => void (picker = undefined);
  }, []);
}

function hitAt({ target, clientX, clientY, shiftKey, ctrlKey, metaKey }: MouseEvent): Hit | undefined {
  const { view } = useMode.getState();
  if (!view || target !== view.gl.domElement) return undefined;
  const { director, gl } = view;
  const box = gl.domElement.getBoundingClientRect();
  const ray = new Raycaster();
  const onScreen = new Vector2((clientX - box.left) / box.width, (box.bottom - clientY) / box.height);
  ray.setFromCamera(onScreen.multiplyScalar(2).subScalar(1), director.rig.camera);
  const solids = director.solids();
  const [{ object, point } = {}] = ray.intersectObjects([...solids.keys()], false);
  const place = object instanceof Mesh ? solids.get(object) : undefined;
  if (!place?.model || !point || !(object instanceof Mesh) || place.spot.scope) return undefined;
  return {
    path: place.spot.address,
    node: nodeIndexOf(object),
    material: materialOf(object),
    point: place.model.root.worldToLocal(point),
    adds: shiftKey || ctrlKey || metaKey,
  };
}

/** The slot whose row or part is under the pointer, or else the one that is open. */
function dropTarget(event: DragEvent): string | undefined {
  const row = event.target instanceof Element ? event.target.closest<HTMLElement>('[data-slot]') : null;
  const { subject } = useSubject.getState();
  const listed = document.querySelector<HTMLElement>('.editor [data-slot]');
  return row?.dataset.slot || hitAt(event)?.path || ('path' in subject && subject.path) || listed?.dataset.slot;
}

/** Listens ahead of the rest of the page, for which a dropped model is a catalog to open. */
export function listenForDrops(signal: AbortSignal): void {
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const path = event.type === 'dragleave' ? undefined : dropTarget(event);
    hover(path && event.type !== 'drop' ? [path] : []);
    if (event.type !== 'drop') return;
    if (path) return void addParts(filesOf(takeDropped(event.dataTransfer)), path);
    const text = 'Drop a model on a slot: on its row in the list, or on its part in the 3D view.';
    notify({ id: 'editor', tone: 'note', text });
  };
  for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const)
    window.addEventListener(type, onDrag, { capture: true, signal });
}

export function listenForClicks(signal: AbortSignal): void {
  let press: Vector2 | undefined;
  let frame = 0;
  const onDown = (event: PointerEvent) => {
    press =
      event.button === 0 && event.isPrimary && !isOnGizmo() ? new Vector2(event.clientX, event.clientY) : undefined;
  };
  const onUp = (event: PointerEvent) => {
    const hit = press && press.distanceTo(new Vector2(event.clientX, event.clientY)) <= CLICK_SLOP_PX && hitAt(event);
    press = undefined;
    if (!hit || picker?.(hit)) return;
    open(hit.path ? { kind: 'slot', path: hit.path } : { kind: 'pieces', node: hit.node });
  };
  const onMove = (event: PointerEvent) => {
    const canvas = event.target;
    cancelAnimationFrame(frame);
    if (!(canvas instanceof HTMLCanvasElement) || event.buttons > 0 || useStage.getState().isBusy) return;
    frame = requestAnimationFrame(() => (canvas.style.cursor = isOnGizmo() || hitAt(event) ? 'pointer' : ''));
  };
  window.addEventListener('pointerdown', onDown, { signal });
  window.addEventListener('pointerup', onUp, { signal });
  window.addEventListener('pointermove', onMove, { signal });
}
