import type { MouseEvent } from 'react';

/**
 * A button that is removed when it is pressed loses the keyboard focus. This moves the focus to the panel's fitted
 * card.
 */
export function keepFocusIn(panel: HTMLElement | null, { target }: MouseEvent): void {
  requestAnimationFrame(() => {
    if ((target as Element).isConnected || document.activeElement !== document.body) return;
    (panel?.querySelector<HTMLElement>('.choice[aria-pressed=true]') ?? panel)?.focus({ preventScroll: true });
  });
}
