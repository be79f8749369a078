import type { MouseEvent } from 'react';

/** A button that goes away when it is pressed would drop the keyboard's focus. This passes it to a panel's fitted card. */
export function keepFocusIn(panel: HTMLElement | null, { target }: MouseEvent): void {
  requestAnimationFrame(() => {
    if ((target as Element).isConnected || document.activeElement !== document.body) return;
    (panel?.querySelector<HTMLElement>('.choice[aria-pressed=true]') ?? panel)?.focus({ preventScroll: true });
  });
}
