import { Mesh, Raycaster, Vector2 } from 'three';
import { childPath } from '../../../src/assembly/paths.ts';
import { useMode } from '../../features/editor/editor-mode.ts';
import { slotName } from '../../session/names.ts';
import { together } from '../../session/pairs.ts';
import { hover, select, useStudio } from '../../session/state.ts';
import type { Director } from './frame-loop.ts';
import { upFrom, type Spot } from '../state/scene-slots.ts';

/** A press that travels further than this, in pixels, is a drag. */
const CLICK_SLOP = 5;

export interface Tip {
  x: number;
  y: number;
  slot: string;
  part: string;
}

/** The slot under the pointer. A carried build counts as one part until the user has stepped into it. */
function spotAt({ clientX, clientY }: PointerEvent, canvas: HTMLElement, director: Director): Spot | undefined {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const ray = new Raycaster();
  ray.setFromCamera(
    new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height),
    director.rig.camera,
  );
  const solids = director.solids();
  const mesh = ray.intersectObjects([...solids.keys()], false)[0]?.object;
  const { scope } = useStudio.getState();
  return upFrom(mesh instanceof Mesh ? solids.get(mesh)?.spot : undefined).find(
    (spot) => spot.scope === scope || !spot.scope,
  );
}

/** A click on the shell of the vehicle that is being edited leads to its paint. */
function isShell({ address }: Spot): boolean {
  return !address || address === useStudio.getState().scope;
}

export function listenForPicks(
  canvas: HTMLElement,
  director: Director,
  showTip: (tip: Tip | undefined) => void,
  signal: AbortSignal,
): void {
  let press: { x: number; y: number; isDrag: boolean } | undefined;
  let waiting = 0;

  const point = (event: PointerEvent | undefined) => {
    cancelAnimationFrame(waiting);
    const spot = event && spotAt(event, canvas, director);
    canvas.style.cursor = spot ? 'pointer' : '';
    if (!event || !spot) {
      hover([]);
      return showTip(undefined);
    }
    const { report, snapshot, scope } = spot;
    const paths = together(report.path, snapshot, useStudio.getState().separated);
    hover(isShell(spot) ? [] : paths.map((path) => childPath(scope, path)));
    const slot = isShell(spot) ? 'Paint' : slotName(report.path, snapshot, paths);
    showTip({ x: event.offsetX, y: event.offsetY, slot, part: report.fill?.part.name ?? '' });
  };

  const listeners: Record<string, (event: PointerEvent) => void> = {
    pointerdown({ clientX, clientY, button, isPrimary }) {
      press = { x: clientX, y: clientY, isDrag: button !== 0 || !isPrimary };
    },
    pointermove(event) {
      if (press && event.buttons > 0) {
        press.isDrag ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > CLICK_SLOP;
        if (press.isDrag) point(undefined);
      } else if (event.pointerType !== 'touch') {
        cancelAnimationFrame(waiting);
        waiting = requestAnimationFrame(() => point(event));
      }
    },
    pointerup(event) {
      const spot = press && !press.isDrag && spotAt(event, canvas, director);
      press = undefined;
      if (!spot) return;
      point(undefined);
      if (isShell(spot)) select({ kind: 'paint' }, spot.address);
      else select({ kind: 'slot', path: spot.report.path }, spot.scope);
    },
    pointerleave: () => point(undefined),
  };
  // The editor has a meaning of its own for clicks.
  for (const [type, listener] of Object.entries(listeners))
    canvas.addEventListener(type, (event) => useMode.getState().editor ?? listener(event as PointerEvent), { signal });
}
