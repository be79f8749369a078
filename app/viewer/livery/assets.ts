/** Loads what layers need before they can be drawn: the font, and their pictures. */
import type { Layer } from '../../../src/assembly/livery.ts';
import type { Pictures } from '../../session/pictures.ts';
import { FONT_FAMILY } from './draw-layer.ts';

/** Gives `undefined` for a picture that is missing or damaged. */
export async function decodePicture(pictures: Pictures, hash: string): Promise<ImageBitmap | undefined> {
  const [picture] = await pictures.load([hash]);
  return picture && createImageBitmap(new Blob([picture.bytes], { type: picture.type })).catch(() => undefined);
}

/** If the font does not load, the text is drawn in the browser's own. */
export async function loadFont(text: string): Promise<void> {
  await document.fonts.load(`800 100px ${FONT_FAMILY}`, text).catch(() => undefined);
}

export class LiveryAssets {
  /** By hash. A picture is `undefined` while it loads, and if it is missing. */
  readonly pictures = new Map<string, ImageBitmap | undefined>();
  /** Goes up when a part of the font arrives, after which text must be drawn again. */
  fontRevision = 0;
  readonly #source: Pictures;
  readonly #onArrival: () => void;
  readonly #unsubscribe: () => void;
  readonly #loads = new Set<Promise<void>>();
  readonly #letters = new Set<string>();

  constructor(source: Pictures, onArrival: () => void) {
    this.#source = source;
    this.#onArrival = onArrival;
    this.#unsubscribe = source.subscribe(({ hash }) => this.pictures.has(hash) && this.#loadPicture(hash));
  }

  get isLoading(): boolean {
    return this.#loads.size > 0;
  }

  /** Starts loading what these layers need, and frees the pictures that they do not. */
  want(layers: readonly Layer[]): void {
    const hashes = new Set(layers.flatMap(({ picture }) => picture ?? []));
    for (const [hash, picture] of this.pictures) if (!hashes.has(hash) && this.pictures.delete(hash)) picture?.close();
    for (const hash of hashes) if (!this.pictures.has(hash)) this.#loadPicture(hash);

    const letters = layers.flatMap(({ text = '' }) => Array.from(text)).filter((letter) => !this.#letters.has(letter));
    for (const letter of letters) this.#letters.add(letter);
    const text = letters.join('');
    if (text && !document.fonts.check(`800 100px ${FONT_FAMILY}`, text))
      this.#track(loadFont(text).then(() => void this.fontRevision++));
  }

  async settled(): Promise<void> {
    while (this.isLoading) await Promise.all(this.#loads);
  }

  dispose(): void {
    this.#unsubscribe();
    this.want([]);
  }

  #loadPicture(hash: string): void {
    this.pictures.set(hash, this.pictures.get(hash));
    this.#track(
      decodePicture(this.#source, hash).then((picture) => {
        if (this.pictures.has(hash) && !this.pictures.get(hash)) this.pictures.set(hash, picture);
        else picture?.close();
      }),
    );
  }

  #track(load: Promise<void>): void {
    this.#loads.add(load);
    void load.then(() => {
      this.#loads.delete(load);
      this.#onArrival();
    });
  }
}
