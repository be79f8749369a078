import { createStore, type StoreApi } from 'zustand';
import { ModelCache } from './models/model-cache.ts';
import { modelNamesIn } from './models/model-names.ts';
import type { Renderer } from './render/renderer.tsx';
import type { ViewerCore, ViewerOptions } from './render/viewer-core.ts';
import { sceneSlotsOf } from './state/scene-slots.ts';
import { createViewStore, VIEWS, type Aim, type CameraPose, type Subject } from './state/view-state.ts';

/**
 * Draws a subject, and owns the models, the camera and the renderer that this takes. It can be made and steered before
 * three.js has loaded: the renderer starts when a `Canvas` is mounted for it.
 */
export class Viewer implements ViewerCore {
  readonly options: ViewerOptions;
  readonly subject: StoreApi<Subject>;
  readonly view = createViewStore();
  readonly cameraPose = createStore<CameraPose | undefined>(() => undefined);
  readonly cache: ModelCache;
  readonly renderer = createStore<Renderer | undefined>(() => undefined);

  constructor(subject: Subject, options: ViewerOptions) {
    this.options = options;
    this.subject = createStore(() => subject);
    this.cache = new ModelCache(options.source.files);
  }

  /** Starts downloading the subject's models, without waiting for three.js. */
  prefetch(): void {
    for (const name of modelNamesIn(sceneSlotsOf(this.subject.getState()))) this.cache.prefetch(name);
  }

  aimAt(aim: Aim): void {
    const showsWhole = aim.view in VIEWS;
    this.view.setState({
      aim,
      isOrbited: false,
      ...(!showsWhole && { turntable: false }),
      ...(aim.view === 'Cabin' && { explode: false }),
    });
  }

  /** Moves the camera back from a slot, for a change that affects the whole vehicle. */
  showWhole(): void {
    if (this.view.getState().aim.view === 'slot') this.aimAt({ view: 'Front' });
  }

  dispose(): void {
    this.renderer.getState()?.dispose();
    this.cache.dispose();
  }
}
