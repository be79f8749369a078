/** The two textures on which a vehicle's layers are drawn, so that a frame costs the same for any number of layers. */
import {
  CanvasTexture,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  Vector4,
  type MinificationTextureFilter,
} from 'three';
import { sameLayer, type Layer } from '../../../src/assembly/livery.ts';
import type { Finish } from '../../../src/catalog/schema.ts';
import {
  AXES,
  rangeAlong,
  sheetOf,
  SHEETS,
  sideOf,
  WRAP_SHEETS,
  type Bounds,
  type Sheet,
} from '../../../src/livery/shapes/projection.ts';
import { contextOf } from '../../ui/canvas.ts';
import { drawLayer } from './draw-layer.ts';
import { packOnShelves, type Size } from './shelves.ts';

/**
 * A finish is stored in red and blue, as a step away from gloss. So where two finishes meet, filtering gives a mix of
 * those two. Green holds the layer's rank, which orders the layers of different sheets.
 */
export const FINISH_CODES: Record<Finish, [red: number, blue: number]> = {
  gloss: [0, 0],
  metallic: [1, 0],
  pearl: [-1, 0],
  satin: [0, 1],
  matte: [0, -1],
};
/** The size of the texture of finishes, as a share of that of colours. */
const FINISH_SCALE = 0.5;
/** Keeps the smaller mipmaps of one sheet from showing its neighbour. */
const MARGIN_MM = 60;

interface Entry {
  layer: Layer;
  rank: number;
  picture: ImageBitmap | undefined;
}

/** The rectangle that a sheet shows of its side, in millimetres. */
interface Area extends Size {
  sheet: Sheet;
  left: number;
  top: number;
}

function areaOf(sheet: Sheet, bounds: Bounds): Area {
  const { right, up } = AXES[sideOf(sheet)];
  const [[left, most], [least, top]] = [rangeAlong(right, bounds), rangeAlong(up, bounds)];
  const size = { width: most - left + 2 * MARGIN_MM, height: top - least + 2 * MARGIN_MM };
  return { sheet, left: left - MARGIN_MM, top: top + MARGIN_MM, ...size };
}

function sameEntries(first: Entry[], second: Entry[] | undefined): boolean {
  const isSame = ({ layer, rank, picture }: Entry, other: Entry | undefined) =>
    rank === other?.rank && picture === other.picture && sameLayer(layer, other.layer);
  return first.length === second?.length && first.every((entry, at) => isSame(entry, second[at]));
}

function codeOf({ layer, rank }: Entry): string {
  const [red, blue] = FINISH_CODES[layer.finish].map((step) => 128 + step * 127);
  return `rgb(${red} ${rank} ${blue})`;
}

function textureOf(
  { canvas }: CanvasRenderingContext2D,
  minFilter: MinificationTextureFilter,
): CanvasTexture<HTMLCanvasElement> {
  return Object.assign(new CanvasTexture(canvas), { flipY: false, premultiplyAlpha: true, minFilter });
}

export class LiveryAtlas {
  readonly colourContext = contextOf(1, 1);
  readonly finishContext = contextOf(1, 1);
  /** Both hold premultiplied values, and the colours are in sRGB. */
  readonly colours = textureOf(this.colourContext, LinearMipmapLinearFilter);
  readonly finishes = textureOf(this.finishContext, LinearMipmapNearestFilter);
  /** For each of `SHEETS`, the scale and the offset from millimetres to UVs. They are zero for a sheet with no layer. */
  readonly mappings = SHEETS.map(() => new Vector4(0, 0, 0, 0));
  /** The pixels of `colours` to a millimetre. */
  density = 1;
  readonly #pixels: number;
  readonly #drawn = new Map<Sheet, Entry[]>();
  #areas: Area[] = [];
  #arrangement = '';

  constructor(pixels: number) {
    this.#pixels = pixels;
  }

  /** Draws at least one layer. Only the sheets whose layers have changed are drawn again. */
  draw(layers: readonly Layer[], bounds: Bounds, pictures: ReadonlyMap<string, ImageBitmap | undefined>): void {
    const entries = layers.map((layer, rank) => ({ layer, rank, picture: pictures.get(layer.picture ?? '') }));
    const used = SHEETS.filter((sheet) => layers.some((layer) => sheetOf(layer) === sheet));
    this.#arrange(used, bounds);
    for (const area of this.#areas) {
      const own = entries.filter(({ layer }) => [area.sheet, WRAP_SHEETS[area.sheet]].includes(sheetOf(layer)));
      if (sameEntries(own, this.#drawn.get(area.sheet))) continue;
      this.#drawn.set(area.sheet, own);
      this.#drawSheet(this.colourContext, area, own, () => undefined);
      this.#drawSheet(this.finishContext, area, own, codeOf);
      this.colours.needsUpdate = this.finishes.needsUpdate = true;
    }
  }

  dispose(): void {
    this.#resize(1, 1);
  }

  #resize(width: number, height: number): void {
    for (const [texture, scale] of [[this.colours, 1] as const, [this.finishes, FINISH_SCALE] as const]) {
      // A texture cannot change its size on the GPU.
      texture.dispose();
      Object.assign(texture.image, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
    }
  }

  #arrange(used: Sheet[], bounds: Bounds): void {
    const arrangement = JSON.stringify([used, bounds]);
    if (arrangement === this.#arrangement) return;
    this.#arrangement = arrangement;
    this.#areas = used.map((sheet) => areaOf(sheet, bounds));
    this.#drawn.clear();
    const { width, height, scale, corners } = packOnShelves(this.#areas, this.#pixels);
    this.#resize(width, height);
    this.density = scale;
    for (const mapping of this.mappings) mapping.set(0, 0, 0, 0);
    for (const [{ sheet, left, top }, [x, y]] of corners) {
      const offset = [(x - left * scale) / width, (y + top * scale) / height] as const;
      this.mappings[SHEETS.indexOf(sheet)]?.set(scale / width, -scale / height, ...offset);
    }
  }

  #drawSheet(
    context: CanvasRenderingContext2D,
    area: Area,
    entries: Entry[],
    flatOf: (entry: Entry) => string | undefined,
  ): void {
    const { x, y, z, w } = this.mappings[SHEETS.indexOf(area.sheet)] ?? new Vector4();
    const { width, height } = context.canvas;
    const rectangle = [area.left, area.top - area.height, area.width, area.height] as const;
    context.save();
    context.imageSmoothingQuality = 'high';
    context.setTransform(x * width, 0, 0, y * height, z * width, w * height);
    context.beginPath();
    context.rect(...rectangle);
    context.clip();
    context.clearRect(...rectangle);
    for (const entry of entries) {
      context.save();
      // A layer that wraps from one flank is seen from behind on the other.
      if (entry.layer.side !== sideOf(area.sheet)) context.scale(-1, 1);
      drawLayer(context, entry.layer, entry.picture, flatOf(entry));
      context.restore();
    }
    context.restore();
  }
}
