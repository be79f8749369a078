import { useEffect, useRef, type PointerEvent, type FocusEvent } from 'react';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import { preview } from './state.ts';

/** A pointer that only passes over a card previews nothing and loads no model. */
const DWELL_MS = 90;

let timer: number | undefined;
let owner: object | undefined;

function schedule(by: object | undefined, snapshot: () => Snapshot | undefined): void {
  owner = by;
  window.clearTimeout(timer);
  timer = window.setTimeout(() => preview(snapshot()), DWELL_MS);
}

function leave(by: object): void {
  if (owner === by) schedule(undefined, () => undefined);
}

/**
 * Props for an element that previews a build while the mouse or the keyboard's focus is on it. Where a tap has no other
 * meaning, `byTap` lets it turn the preview on and off.
 */
export function usePreviewing(snapshot: () => Snapshot | undefined, byTap = false) {
  const latest = useRef(snapshot);
  useEffect(() => {
    latest.current = snapshot;
  });
  useEffect(() => () => leave(latest), []);
  const enter = () => schedule(latest, () => latest.current());
  return {
    onPointerEnter: ({ pointerType }: PointerEvent) => pointerType !== 'touch' && enter(),
    onPointerLeave: ({ pointerType }: PointerEvent) => pointerType !== 'touch' && leave(latest),
    onPointerUp: ({ pointerType }: PointerEvent) =>
      byTap && pointerType === 'touch' && (owner === latest ? leave(latest) : enter()),
    onFocus: ({ target }: FocusEvent) => target.matches(':focus-visible') && enter(),
    onBlur: () => leave(latest),
  };
}
