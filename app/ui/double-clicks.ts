/** The controls that act on one click. Fields and sliders are left out, because a double click selects text. */
const ONE_CLICK_CONTROLS =
  'button, a[href], summary, [role=treeitem], [type=checkbox], [type=radio], label:has([type=checkbox], [type=radio])';

/**
 * Makes a double click on a control act once, in a window or within an element. The second click is dropped wherever it
 * lands, because the first may have put another control under the pointer. A control that people press in quick
 * succession on purpose, such as Undo, has the attribute `data-repeats`.
 */
export function ignoreSecondClicks(page: Window | HTMLElement, signal?: AbortSignal): void {
  const options = { capture: true, signal };
  /** Whether the first click of the current run was on a control. */
  let hasActed = false;
  let isDroppingPress = false;
  const drop = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const onMouse = (event: Event) => {
    if (!(event instanceof MouseEvent)) return;
    const isRepeat = hasActed && event.detail > 1;
    if (event.type === 'mousedown') isDroppingPress = isRepeat;
    // Browsers differ in whether they close a dialog before or after they report the release.
    if (event.type === 'mouseup') setTimeout(() => (isDroppingPress = false));
    if (isRepeat) drop(event);
    else if (event.type === 'mousedown' && event.detail === 1) {
      const control = event.target instanceof Element ? event.target.closest(ONE_CLICK_CONTROLS) : null;
      hasActed = control !== null && !control.hasAttribute('data-repeats');
    }
  };
  for (const type of ['mousedown', 'mouseup', 'click', 'dblclick'] as const)
    page.addEventListener(type, onMouse, options);
  page.addEventListener('keydown', () => (isDroppingPress = false), options);
  // A press on a dialog's backdrop closes it without a click, so the dialog that the first click opened would close.
  page.addEventListener('cancel', (event) => isDroppingPress && drop(event), options);
}
