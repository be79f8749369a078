/** Turns a picture file into the small PNG, JPEG or WebP that a livery keeps. An SVG is drawn once, as an image, and not kept. */
import { imageDimensionsFromData } from 'image-dimensions';
import { PICTURE_LIMITS } from '../../../src/sharing/picture.ts';
import { contextOf } from '../../ui/canvas.ts';
import { InputError } from '../../ui/input-error.ts';

export const PICTURE_TYPES = '.png,.jpg,.jpeg,.webp,.svg,image/png,image/jpeg,image/webp,image/svg+xml';
export const UPLOAD_LIMITS = { megabytes: 30, megapixels: 64, svgMegabytes: 2 };
const ADVICE = 'Choose a PNG, JPEG, WebP or SVG picture.';
/** A picture that is still too many bytes is made smaller by this factor, until it fits. */
const SHRINK = 0.8;
const QUALITY = 0.9;

export interface ReadPicture {
  bytes: Uint8Array<ArrayBuffer>;
  /** Its width over its height. */
  aspect: number;
}

function refuseOver(megabytes: number, { name, size }: File, what: string): void {
  if (size > megabytes * 1e6)
    throw new InputError(`${name} has ${Math.ceil(size / 1e6)} MB, and ${what} may have ${megabytes} MB at most.`);
}

function drawn(image: CanvasImageSource, [width, height]: [number, number], scale: number): CanvasRenderingContext2D {
  const context = contextOf(Math.round(width * scale) || 1, Math.round(height * scale) || 1, {
    willReadFrequently: true,
  });
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context;
}

async function drawnBitmap(file: File): Promise<CanvasRenderingContext2D> {
  const bitmap = await createImageBitmap(file);
  try {
    const { width, height } = bitmap;
    return drawn(bitmap, [width, height], Math.min(PICTURE_LIMITS.side / Math.max(width, height), 1));
  } finally {
    bitmap.close();
  }
}

/** In an `img`, a browser runs none of an SVG's scripts and loads none of the files that it names. */
async function drawnSvg(file: File): Promise<CanvasRenderingContext2D> {
  // Some browsers give no size to an SVG that has only a view box.
  const box = /<svg\s[^>]{0,2000}?viewBox\s*=\s*["']([^"']{1,200})/.exec(await file.slice(0, 20_000).text())?.[1];
  const [, , boxWidth = 0, boxHeight = 0] =
    box
      ?.trim()
      .split(/[\s,]+/)
      .map(Number) ?? [];
  const url = URL.createObjectURL(new Blob([file], { type: 'image/svg+xml' }));
  try {
    const image = Object.assign(new Image(), { src: url });
    await image.decode();
    const size: [number, number] = image.naturalWidth
      ? [image.naturalWidth, image.naturalHeight]
      : [boxWidth || 300, boxHeight || 150];
    return drawn(image, size, PICTURE_LIMITS.side / Math.max(...size));
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Cuts off the transparent margins, so that a layer's frame fits what shows. Gives `undefined` if nothing does. */
function trimmed(context: CanvasRenderingContext2D): { canvas: HTMLCanvasElement; isOpaque: boolean } | undefined {
  const { data, width, height } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  let [left, top, right, bottom, solid] = [width, height, -1, -1, 0];
  for (let at = 0; at < width * height; at++) {
    const alpha = data[at * 4 + 3];
    if (!alpha) continue;
    if (alpha === 255) solid++;
    bottom = Math.floor(at / width);
    top = Math.min(top, bottom);
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
  }
  if (right < 0) return undefined;
  const cut = contextOf(right - left + 1, bottom - top + 1);
  cut.drawImage(context.canvas, -left, -top);
  return { canvas: cut.canvas, isOpaque: solid === cut.canvas.width * cut.canvas.height };
}

/** Tries PNG, which is exact, and then a type that loses detail. A browser that cannot write WebP gives a PNG for it. */
async function encoded(canvas: HTMLCanvasElement, isOpaque: boolean): Promise<Blob> {
  for (let scale = 1; scale > 0.1; scale *= SHRINK) {
    const sized = drawn(canvas, [canvas.width, canvas.height], scale).canvas;
    for (const type of ['image/png', isOpaque ? 'image/jpeg' : 'image/webp']) {
      const blob = await new Promise<Blob | null>((resolve) => sized.toBlob(resolve, type, QUALITY));
      if (blob && blob.size <= PICTURE_LIMITS.bytes) return blob;
    }
  }
  throw new InputError('The browser has too little memory for the picture.');
}

/** The file's contents decide its type. Throws an `InputError` that names the file and the cause. */
export async function readUpload(file: File): Promise<ReadPicture> {
  const { name } = file;
  refuseOver(UPLOAD_LIMITS.megabytes, file, 'a picture');
  const header = imageDimensionsFromData(new Uint8Array(await file.arrayBuffer()));
  const isSvg = !header && (/\.svg$/i.test(name) || /<svg[\s>]/.test(await file.slice(0, 2000).text()));
  if (!header && !isSvg) throw new InputError(`${name} is not a picture that can be read here. ${ADVICE}`);
  if (isSvg) refuseOver(UPLOAD_LIMITS.svgMegabytes, file, 'an SVG');
  if (header && header.width * header.height > UPLOAD_LIMITS.megapixels * 1e6)
    throw new InputError(
      `${name} has ${header.width} × ${header.height} pixels, and a picture may have ${UPLOAD_LIMITS.megapixels} million at most.`,
    );
  const shown = await (isSvg ? drawnSvg(file) : drawnBitmap(file)).then(trimmed).catch(() => {
    throw new InputError(`This browser cannot draw ${name}, which may be damaged. ${ADVICE}`);
  });
  if (!shown) throw new InputError(`Nothing shows in ${name}: it is transparent all over.`);
  const { canvas, isOpaque } = shown;
  const blob = await encoded(canvas, isOpaque);
  return { bytes: new Uint8Array(await blob.arrayBuffer()), aspect: canvas.width / canvas.height };
}
