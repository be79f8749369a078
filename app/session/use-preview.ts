import { useEffect, useRef, type FocusEvent, type PointerEvent } from 'react';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import { useSession } from './context.tsx';
import { perSession } from './session.ts';

/** A pointer that only passes over a card previews nothing and loads no model. */
const DWELL_MS = 90;

/** Only one element previews at a time. Any object that is unique to an element identifies it as the owner. */
const previewTimerOf = perSession(({ preview, signal }) => {
  let timer: number | undefined;
  let owner: object | undefined;
  const schedule = (by: object | undefined, snapshot: () => Snapshot | undefined) => {
    owner = by;
    window.clearTimeout(timer);
    timer = window.setTimeout(() => preview(snapshot()), DWELL_MS);
  };
  const isOwner = (by: object) => owner === by;

  // When the page changes under a still mouse, browsers send events as if the mouse had moved.
  let [place, hasMoved] = ['', false];
  const follow = ({ screenX, screenY }: MouseEvent) => {
    hasMoved = place !== `${screenX} ${screenY}`;
    place = `${screenX} ${screenY}`;
  };
  for (const type of ['pointermove', 'pointerdown'] as const) addEventListener(type, follow, { capture: true, signal });

  return {
    schedule,
    isOwner,
    hasMouseMoved: () => hasMoved,
    leave: (by: object) => void (isOwner(by) && schedule(undefined, () => undefined)),
  };
});

/**
 * Props for an element that previews a build once the user has moved the mouse or the keyboard's focus onto it. Where
 * a tap has no other meaning, `byTap` lets it turn the preview on and off.
 */
export function usePreview(snapshot: () => Snapshot | undefined, byTap = false) {
  const { schedule, isOwner, hasMouseMoved, leave } = previewTimerOf(useSession());
  const latest = useRef(snapshot);
  useEffect(() => {
    latest.current = snapshot;
  });
  useEffect(() => () => leave(latest), [leave]);
  const enter = () => schedule(latest, () => latest.current());
  return {
    onPointerMove: ({ pointerType }: PointerEvent) =>
      pointerType !== 'touch' && hasMouseMoved() && !isOwner(latest) && enter(),
    onPointerLeave: ({ pointerType }: PointerEvent) => pointerType !== 'touch' && leave(latest),
    onPointerUp: ({ pointerType }: PointerEvent) =>
      byTap && pointerType === 'touch' && (isOwner(latest) ? leave(latest) : enter()),
    // Focus that comes from nowhere was put back by the page, after the element that had it was removed.
    onFocus: ({ target, relatedTarget }: FocusEvent) => relatedTarget && target.matches(':focus-visible') && enter(),
    onBlur: () => leave(latest),
  };
}
