import { focusedElement, rootOf } from './shadow-dom.ts';

function canHoldFocus(element: Element | null | undefined): element is HTMLElement {
  return element instanceof HTMLElement && element.getClientRects().length > 0 && !element.matches(':disabled');
}

/** The button that opens the popover which an element is in. */
function openerOf(element: Element): Element | null {
  const popover = element.closest('[popover]');
  return popover && rootOf(popover).querySelector(`[popovertarget="${CSS.escape(popover.id)}"]`);
}

/**
 * A control that is removed, hidden or disabled by a click or a key loses the focus to the page's body. This passes the
 * focus on: to the opener of its popover, to the button beside a disabled one, or to the first of `fallbacks` that is shown.
 */
export function keepFocusIn(area: HTMLElement, fallbacks: () => (Element | null)[]): () => void {
  const running = new AbortController();
  function watch({ type, target }: Event): void {
    const used = type === 'click' ? (target as Element) : focusedElement();
    if (!used) return;
    const opener = openerOf(used);
    requestAnimationFrame(() => {
      const control = used.closest('button, [tabindex]') ?? used;
      if (canHoldFocus(control) || canHoldFocus(focusedElement())) return;
      const beside = control.isConnected ? [control.nextElementSibling, control.previousElementSibling] : [];
      const buttons = beside.filter((other) => other instanceof HTMLButtonElement);
      // A pointer must not have the list scrolled from under it.
      [opener, ...buttons, ...fallbacks()].find(canHoldFocus)?.focus({ preventScroll: type === 'click' });
    });
  }
  for (const type of ['click', 'keydown'])
    area.addEventListener(type, watch, { capture: true, signal: running.signal });
  return () => running.abort();
}
