/** Keeps a list still while the user works in it. Its items are the elements with a `data-key`. */
import { useEffect, useLayoutEffect, useState } from 'react';
import { scrollerOf } from './scrolling.ts';
import { focusedElement, targetOf } from './shadow-dom.ts';

const ITEM = '[data-key]';

function itemOf(target: EventTarget | null): HTMLElement | undefined {
  return (target instanceof Element && target.closest<HTMLElement>(ITEM)) || undefined;
}

/**
 * While the list is held, no item shrinks, and the item in use keeps its place on the screen however much those above
 * it grow. An item that React makes again in another group gets its focus back.
 */
class SteadyList {
  readonly #list: HTMLElement;
  readonly #scroller: HTMLElement;
  readonly #onHold: (isHeld: boolean) => void;
  #isHeld = false;
  /** What must not move, with its distance from the top of the scrolled content. */
  #anchor: { element: HTMLElement; offset: number } | undefined;
  /** Where on the screen the item in use was when the list was released. */
  #released: { key: string | undefined; top: number } | undefined;
  #focused: { element: Element; key: string | undefined } | undefined;

  constructor(list: HTMLElement, onHold: (isHeld: boolean) => void) {
    this.#list = list;
    this.#scroller = scrollerOf(list);
    this.#onHold = onHold;
  }

  /** Listens to the page, and returns a way to stop. */
  connect(): () => void {
    const lifetime = new AbortController();
    const options = { capture: true, signal: lifetime.signal };
    const list = this.#list;
    const onUse = (event: Event) => {
      const [type, target] = [event.type, targetOf(event)];
      const isInside = target !== undefined && list.contains(target);
      if (type === 'focusin')
        this.#focused = isInside ? { element: target, key: itemOf(target)?.dataset.key } : undefined;
      if (!isInside) this.#release();
      else if (type !== 'focusin') this.#hold(target);
    };
    for (const type of ['click', 'input', 'focusin']) document.addEventListener(type, onUse, options);
    // A drag of a slider may leave the list, and holds it until it ends.
    const isHover = ({ pointerType, buttons }: PointerEvent) => pointerType !== 'touch' && buttons === 0;
    const onMove = (event: PointerEvent) => {
      if (!isHover(event)) return;
      const target = targetOf(event);
      if (target && list.contains(target)) this.#hold(target);
      else this.#release();
    };
    document.addEventListener('pointermove', onMove, options);

    const changes = new MutationObserver(() => this.#followChange());
    changes.observe(this.#scroller, { subtree: true, childList: true, characterData: true });
    return () => {
      lifetime.abort();
      changes.disconnect();
      this.#scroller.style.overflowAnchor = '';
    };
  }

  /** Lets the items take their true sizes once the list is in its true order, and keeps the last one used in place. */
  settle(): void {
    const released = this.#released;
    if (!released) return;
    this.#released = undefined;
    for (const { style } of [this.#list, ...this.#items()]) style.minHeight = '';
    this.#list.style.paddingTop = '';
    const item = this.#itemWith(released.key);
    if (item) this.#scroller.scrollTop += item.getBoundingClientRect().top - released.top;
    this.#scroller.style.overflowAnchor = '';
  }

  #hold(target: Element): void {
    const element = target instanceof HTMLInputElement ? target : itemOf(target);
    if (element) this.#anchor = { element, offset: this.#offsetOf(element) };
    if (this.#isHeld) return;
    this.#isHeld = true;
    this.#released = undefined;
    // The browser's own anchoring would correct the same shift a second time.
    this.#scroller.style.overflowAnchor = 'none';
    this.#keepHeights();
    this.#onHold(true);
  }

  #release(): void {
    if (!this.#isHeld) return;
    const item = itemOf(this.#anchor?.element ?? null);
    this.#released = { key: item?.dataset.key, top: item?.getBoundingClientRect().top ?? 0 };
    this.#isHeld = false;
    this.#anchor = undefined;
    this.#onHold(false);
  }

  #followChange(): void {
    const focused = this.#focused;
    if (focused && !focused.element.isConnected && !focusedElement()) {
      this.#focused = undefined;
      this.#itemWith(focused.key)?.querySelector('button')?.focus({ preventScroll: true });
    }
    if (!this.#isHeld) return;
    this.#keepHeights();
    const anchor = this.#anchor;
    if (!anchor?.element.isConnected) return;
    this.#scrollBy(this.#offsetOf(anchor.element) - anchor.offset);
    anchor.offset = this.#offsetOf(anchor.element);
  }

  /** Scrolls, and first adds room before or after the list if there is too little to scroll. */
  #scrollBy(distance: number): void {
    if (Math.abs(distance) < 0.5) return;
    const [list, scroller] = [this.#list, this.#scroller];
    const top = scroller.scrollTop + distance;
    if (top < 0) list.style.paddingTop = `${parseFloat(list.style.paddingTop || '0') - top}px`;
    else list.style.minHeight = `${top + scroller.clientHeight - this.#offsetOf(list)}px`;
    scroller.scrollTop = top;
  }

  #keepHeights(): void {
    const heights = this.#items().map((item) => [item, item.getBoundingClientRect().height] as const);
    for (const [{ style }, height] of heights) style.minHeight = `${height}px`;
  }

  #offsetOf(element: Element): number {
    const scroller = this.#scroller;
    return element.getBoundingClientRect().top - scroller.getBoundingClientRect().top + scroller.scrollTop;
  }

  #items(): HTMLElement[] {
    return [...this.#list.querySelectorAll<HTMLElement>(ITEM)];
  }

  #itemWith(key: string | undefined): HTMLElement | undefined {
    return this.#items().find(({ dataset }) => dataset.key === key);
  }
}

/**
 * Returns a ref for a list, and whether the list is held. It is held from when the user points at it or acts in it,
 * until they turn to something else. Meanwhile the caller must keep its items in their order and their groups.
 */
export function useSteadyList(): [ref: (list: HTMLElement | null) => void, isHeld: boolean] {
  const [isHeld, setHeld] = useState(false);
  const [steady, setSteady] = useState<SteadyList>();
  const [ref] = useState(
    () => (list: HTMLElement | null) => setSteady(list ? new SteadyList(list, setHeld) : undefined),
  );
  useEffect(() => steady?.connect(), [steady]);
  useLayoutEffect(() => (isHeld ? undefined : steady?.settle()), [isHeld, steady]);
  return [ref, isHeld];
}
