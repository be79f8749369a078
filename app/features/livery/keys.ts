/** The keys that change the selected layer, while the 3D view or the layer's row has the focus. */
import type { Layer } from '../../../src/assembly/livery.ts';
import { turned, type Flat } from '../../../src/livery/shapes/projection.ts';
import { movedTo, scaled, turnedTo } from '../../../src/livery/transforms.ts';
import type { Session } from '../../session/session.ts';
import { beginDrag } from '../finish/gesture.ts';
import { liveryEditorOf } from './editor.ts';
import { surfaceOf } from './surface.ts';

export const KEYS_HINT = 'Arrow keys move it, + and − scale it, and , and . turn it. Shift makes a move larger.';
const STEP = { mm: 10, shiftedMm: 100, factor: 1.05, degrees: 5 };
const ARROWS = new Map([
  ['ArrowRight', 0],
  ['ArrowUp', 90],
  ['ArrowLeft', 180],
  ['ArrowDown', 270],
]);
const SIGNS = new Map([
  ['+', 1],
  ['=', 1],
  ['-', -1],
]);
const TURNS = new Map([
  [',', 1],
  ['.', -1],
]);

function changeBy({ key, shiftKey }: KeyboardEvent, layer: Layer, right: Flat): [Layer, string] | undefined {
  const [angle, sign, turn] = [ARROWS.get(key), SIGNS.get(key), TURNS.get(key)];
  if (sign) return [scaled(layer, STEP.factor ** sign), 'Scale a layer'];
  if (turn) return [turnedTo(layer, layer.turn + turn * STEP.degrees), 'Turn a layer'];
  if (angle === undefined) return undefined;
  const [[x, y], mm] = [turned(right, angle), shiftKey ? STEP.shiftedMm : STEP.mm];
  return [movedTo(layer, [layer.x + x * mm, layer.y + y * mm]), 'Move a layer'];
}

export function onLayerKey(session: Session, event: KeyboardEvent): void {
  const editor = liveryEditorOf(session);
  const layer = editor.selected;
  if (!layer || event.ctrlKey || event.metaKey || event.altKey) return;
  const change = changeBy(event, layer, surfaceOf(session)?.rightOn(layer.side) ?? [1, 0]);
  if (change) {
    beginDrag(session, 'key');
    editor.change(...change);
  } else if (event.key === 'Delete' || event.key === 'Backspace') editor.remove(layer);
  else if (event.key === 'Escape') editor.select(undefined);
  else return;
  event.preventDefault();
  event.stopPropagation();
}
