/** Gives a controller a place in the page: a shadow root with a poster, and the screen once that is near the viewport. */
import type { Controller, ControllerState } from './controller.ts';
import posterStyles from './poster.css?inline';
import { createPoster } from './poster.ts';

const NEAR_PX = 300;

function shadowOf(element: HTMLElement): ShadowRoot {
  if (element.shadowRoot) return element.shadowRoot;
  const shadow = element.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(posterStyles);
  shadow.adoptedStyleSheets = [sheet];
  return shadow;
}

function isNear(element: Element): boolean {
  const { top, right, bottom, left, width } = element.getBoundingClientRect();
  return width > 0 && Math.max(top - innerHeight, left - innerWidth, -bottom, -right) < NEAR_PX;
}

/** Asks for the scripts, the catalog and the lighting all at once, so that none waits for another. */
function preload({ store, firstFiles }: Controller, holder: Element): void {
  const { options } = store.getState();
  for (const href of firstFiles)
    holder.append(
      Object.assign(document.createElement('link'), { rel: 'preload', as: 'fetch', crossOrigin: '', href }),
    );
  const scripts = [import('./screen.ts'), import('../../viewer/drawing.ts')];
  // Whoever needs a script reports its failure.
  void Promise.allSettled([...scripts, options.panels !== 'none' && import('./panel-view.tsx')]);
}

/** Returns a way to empty the shadow root again. */
export function attachView(element: HTMLElement, controller: Controller): () => void {
  const { store } = controller;
  const shadow = shadowOf(element);
  const poster = createPoster(() => controller.retry());
  shadow.replaceChildren(poster.element);

  let shown: { open: ControllerState['open']; lifetime: AbortController } | undefined;
  function followScreen({ open: opened, isShown, error }: ControllerState): void {
    const open = isShown && !error ? opened : undefined;
    if (open === shown?.open) return;
    shown?.lifetime.abort();
    poster.element.hidden = false;
    shown = open && { open, lifetime: new AbortController() };
    if (!open || !shown) return;
    const { signal } = shown.lifetime;
    const onDrawn = () => void (signal.aborted || (poster.element.hidden = true));
    const onFailure = (failure: Error) => void (signal.aborted || controller.fail(failure));
    import('./screen.ts')
      .then(({ showScreen }) => signal.aborted || showScreen(open, shadow, { onDrawn, onFailure, signal }))
      .catch(onFailure);
  }
  function follow(state: ControllerState, before?: ControllerState): void {
    poster.show(state);
    if (state.isShown && !before?.isShown) preload(controller, poster.element);
    followScreen(state);
    if (state.options.loading === 'eager' && !state.isShown) controller.want(true);
  }

  const nearness = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && controller.want(true),
    { rootMargin: `${NEAR_PX}px` },
  );
  nearness.observe(element);
  // The observer first reports after a frame has been painted, which on a busy page is long.
  queueMicrotask(() => poster.element.isConnected && isNear(element) && controller.want(true));
  const unsubscribe = store.subscribe(follow);
  follow(store.getState());
  return () => {
    unsubscribe();
    nearness.disconnect();
    shown?.lifetime.abort();
    shadow.replaceChildren();
  };
}
