/** A screen may be inside a shadow root, where `document` sees only the host. These work there and in a page alike. */

/** The document or the shadow root that holds a node. */
export function rootOf(node: Node): Document | ShadowRoot {
  const root = node.getRootNode();
  return root instanceof ShadowRoot ? root : document;
}

/** The element that an event happened on, for a listener on `document` or `window`. */
export function targetOf(event: Event): Element | undefined {
  const [target] = event.composedPath();
  return target instanceof Element ? target : undefined;
}

/** The element that has the focus, if any has. */
export function focusedElement(): Element | undefined {
  // oxlint-disable-next-line no-restricted-properties -- The search goes on into shadow roots.
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused && focused !== document.body ? focused : undefined;
}
