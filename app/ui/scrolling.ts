/** The nearest element that scrolls, starting with the one given. */
export function scrollerOf(element: HTMLElement): HTMLElement {
  const parent = element.parentElement;
  return !parent || /auto|scroll/.test(getComputedStyle(element).overflowY) ? element : scrollerOf(parent);
}

/** Scrolls an element's panel as little as it takes to show it. `scrollIntoView` would also scroll a shop's page. */
export function reveal(element: HTMLElement | null | undefined): void {
  if (!element?.parentElement || element.getClientRects().length === 0) return;
  const scroller = scrollerOf(element.parentElement);
  const [box, frame] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const [own, around] = [getComputedStyle(element), getComputedStyle(scroller)];
  const pixels = (length: string) => parseFloat(length) || 0;
  const above = box.top - pixels(own.scrollMarginTop) - frame.top - pixels(around.scrollPaddingTop);
  const below = box.bottom + pixels(own.scrollMarginBottom) - frame.bottom + pixels(around.scrollPaddingBottom);
  // An element that is taller than the panel moves the shorter way, and not at all while it fills the panel.
  if (above < 0 && below < 0) scroller.scrollTop += Math.floor(Math.max(above, below));
  else if (above > 0 && below > 0) scroller.scrollTop += Math.ceil(Math.min(above, below));
}

/** Scrolls an element's panel until the element is at its top. */
export function scrollToTop(element: HTMLElement | null): void {
  if (!element?.parentElement) return;
  const scroller = scrollerOf(element.parentElement);
  const padding = parseFloat(getComputedStyle(scroller).scrollPaddingTop) || 0;
  scroller.scrollTop += element.getBoundingClientRect().top - scroller.getBoundingClientRect().top - padding;
}
