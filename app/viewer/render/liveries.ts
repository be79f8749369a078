import { buildsIn } from '../../../src/assembly/carried.ts';
import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { loadOnDemand } from '../../ui/load-on-demand.ts';
import type { LiveryPainter } from '../livery/painter.ts';
import type { Layout } from '../scene/layout.ts';
import type { ViewerCore } from './viewer-core.ts';

export function hasLivery(snapshot: Snapshot | undefined): boolean {
  return snapshot !== undefined && buildsIn(snapshot).some(([, { build }]) => build.livery);
}

/** The liveries of the 3D view. Their code loads when the subject first has one. */
export class Liveries {
  readonly #viewer: ViewerCore;
  readonly #onChange: () => void;
  #painter: LiveryPainter | undefined;
  #status: 'unwanted' | 'loading' | 'settled' = 'unwanted';
  #isDisposed = false;

  /** `onChange` is called when `paint` would draw something new. */
  constructor(viewer: ViewerCore, onChange: () => void) {
    this.#viewer = viewer;
    this.#onChange = onChange;
    this.#load();
  }

  /** Whether the code that draws liveries is on its way. */
  get isAwaited(): boolean {
    return this.#status === 'loading';
  }

  /** Whether that code, a picture or the font is. */
  get isLoading(): boolean {
    return this.#painter?.isLoading ?? this.isAwaited;
  }

  paint(layout: Layout): void {
    this.#load();
    this.#painter?.paint(layout);
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#painter?.dispose();
  }

  #load(): void {
    const { subject, options } = this.#viewer;
    const { snapshot, carried } = subject.getState();
    if (this.#status !== 'unwanted' || ![snapshot, carried?.snapshot].some(hasLivery)) return;
    this.#status = 'loading';
    void loadOnDemand(options, 'The livery', async () => {
      try {
        const { LiveryPainter } = await import('../livery/painter.ts');
        if (!this.#isDisposed) this.#painter = new LiveryPainter(options.pictures, this.#onChange);
      } finally {
        this.#status = 'settled';
        this.#onChange();
      }
    });
  }
}
