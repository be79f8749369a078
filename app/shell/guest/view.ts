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

/** Asks for the scripts all at once, so that none waits for the catalog or for another. */
function preload({ options }: ControllerState): void {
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
    if (state.isShown && !before?.isShown) preload(state);
    followScreen(state);
    if (state.options.loading === 'eager' && !state.isShown) controller.want(true);
  }

  const nearness = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && controller.want(true),
    { rootMargin: `${NEAR_PX}px` },
  );
  nearness.observe(element);
  const unsubscribe = store.subscribe(follow);
  follow(store.getState());
  return () => {
    unsubscribe();
    nearness.disconnect();
    shown?.lifetime.abort();
    shadow.replaceChildren();
  };
}
