/** Puts each vehicle's livery on its paint. This folder loads only when a build has a livery. */
import type { Material } from 'three';
import type { Layer } from '../../../src/assembly/livery.ts';
import { drawnLayersOf } from '../../../src/livery/ready-made.ts';
import type { Pictures } from '../../session/pictures.ts';
import type { Layout } from '../scene/layout.ts';
import { LiveryAssets } from './assets.ts';
import { LiveryAtlas } from './atlas.ts';
import { bodyworkOf, type Bodywork } from './bodywork.ts';
import { hideLivery, showLivery } from './shader.ts';

/** The pixels of one vehicle's atlas. With 8 million, a car with layers on every side has one for each 2.5 mm. */
const ATLAS_PIXELS = 8e6;

export interface DrawnLivery extends Bodywork {
  atlas: LiveryAtlas;
}

function layersIn({ places }: Layout): Map<string, Layer[]> {
  const found = [...places].flatMap(([scope, { sceneSlot }]) => {
    const snapshot = scope ? sceneSlot.carried : sceneSlot.snapshot;
    const layers = snapshot ? drawnLayersOf(snapshot.build) : [];
    return layers.length > 0 ? [[scope, layers] as const] : [];
  });
  return new Map(found);
}

export class LiveryPainter {
  /** By the path of each build. */
  drawn = new Map<string, DrawnLivery>();
  readonly #assets: LiveryAssets;
  readonly #pixels: number;
  #fontRevision = 0;

  /** `onArrival` is called when a picture or the font has arrived, and `paint` would draw something new. */
  constructor(pictures: Pictures, onArrival: () => void, pixels = ATLAS_PIXELS) {
    this.#assets = new LiveryAssets(pictures, onArrival);
    this.#pixels = Math.min(pixels, ATLAS_PIXELS);
  }

  get isLoading(): boolean {
    return this.#assets.isLoading;
  }

  /** Draws the liveries with the pictures that are at hand, and asks for the others. */
  paint(layout: Layout): void {
    const wanted = layersIn(layout);
    const { pictures, fontRevision } = this.#assets;
    this.#assets.want([...wanted.values()].flat());
    const before = this.drawn;
    const reusable = fontRevision === this.#fontRevision ? before : undefined;
    [this.drawn, this.#fontRevision] = [new Map(), fontRevision];

    const shown = new Set<Material>();
    for (const [scope, layers] of wanted) {
      const bodywork = bodyworkOf(layout, scope);
      if (!bodywork) continue;
      const atlas = reusable?.get(scope)?.atlas ?? new LiveryAtlas(this.#pixels);
      atlas.draw(layers, bodywork.bounds, pictures);
      this.drawn.set(scope, { ...bodywork, atlas });
      for (const { material, matrix } of bodywork.panels) {
        showLivery(material, matrix, atlas, bodywork.bounds);
        shown.add(material);
      }
    }
    for (const [scope, { atlas, panels }] of before) {
      for (const { material } of panels) if (!shown.has(material)) hideLivery(material);
      if (atlas !== this.drawn.get(scope)?.atlas) atlas.dispose();
    }
  }

  /** Waits for the pictures and the font, and then draws. */
  async paintWhole(layout: Layout): Promise<void> {
    this.#assets.want([...layersIn(layout).values()].flat());
    await this.#assets.settled();
    this.paint(layout);
  }

  dispose(): void {
    for (const { atlas } of this.drawn.values()) atlas.dispose();
    this.#assets.dispose();
  }
}
