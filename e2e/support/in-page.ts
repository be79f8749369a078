/** Functions that are sent to a page as text, by Playwright or by WebDriver. They can use nothing from outside. */

/** three announces its scenes and renderers to its developer tools, so the app needs no hook for tests. */
export function observeThree() {
  window.__THREE_DEVTOOLS__ = new EventTarget();
  window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => {
    if (detail.isScene) window.scene ??= detail;
    if (detail.isWebGLRenderer) window.renderer ??= detail;
  });
}

/** Where on the page a point in a slot's own space is drawn. */
export function projectPoint([slotPath, [x, y, z]]) {
  const slot = window.scene.getObjectByName(slotPath);
  const point = slot.localToWorld(slot.position.clone().set(x, y, z));
  point.project(window.scene.getObjectByProperty('isCamera', true));
  const { left, top, width, height } = window.renderer.domElement.getBoundingClientRect();
  return { x: left + ((point.x + 1) * width) / 2, y: top + ((1 - point.y) * height) / 2 };
}
