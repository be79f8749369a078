/** Finds the bytes of a model's buffers and images. */
import { imageDimensionsFromData } from 'image-dimensions';
import { bytesOfDataUri, partOf, type Bytes } from './bytes.ts';
import type { GltfOutline, ModelFile } from './outline.ts';

/** Gives a file that a model names, or `undefined` if it is missing. */
export type FileBeside = (uri: string) => Promise<Bytes | undefined>;

export interface ImageHeader {
  width: number;
  height: number;
  type: string;
}

/** An image's size is nearly always within this many bytes of its start. */
const HEADER_BYTES = 2 ** 16;
const KTX2 = { magic: 0xab4b5458, width: 20, height: 24, headerBytes: 28 };

export function isExternal(uri: string | undefined): uri is string {
  return Boolean(uri) && !uri?.startsWith('data:');
}

/** The indexes of the images that are drawn. A texture's fallback for other viewers is not among them. */
export function imagesDrawn({ textures = [] }: GltfOutline): Set<number> {
  return new Set(
    textures.flatMap(
      ({ source, extensions: { KHR_texture_basisu, EXT_texture_webp, EXT_texture_avif } = {} }) =>
        (KHR_texture_basisu ?? EXT_texture_webp ?? EXT_texture_avif)?.source ?? source ?? [],
    ),
  );
}

async function bytesAt(uri: string, beside: FileBeside): Promise<Bytes | undefined> {
  return uri.startsWith('data:') ? bytesOfDataUri(uri) : beside(uri);
}

export async function bufferOf({ outline, bin }: ModelFile, index: number, beside: FileBeside) {
  const buffer = outline.buffers?.[index];
  return buffer?.uri ? bytesAt(buffer.uri, beside) : buffer && index === 0 ? bin : undefined;
}

async function imageOf(model: ModelFile, index: number, beside: FileBeside): Promise<Bytes | undefined> {
  const { uri, bufferView } = model.outline.images?.[index] ?? {};
  const view = bufferView === undefined ? undefined : model.outline.bufferViews?.[bufferView];
  if (!view) return uri ? bytesAt(uri, beside) : undefined;
  const buffer = await bufferOf(model, view.buffer, beside);
  return buffer && partOf(buffer, view.byteOffset ?? 0, view.byteLength);
}

async function headerOf(image: Bytes): Promise<ImageHeader | undefined> {
  const start = await image.read(0, HEADER_BYTES);
  const view = new DataView(start.buffer, start.byteOffset, start.byteLength);
  if (view.byteLength >= KTX2.headerBytes && view.getUint32(0) === KTX2.magic)
    return { width: view.getUint32(KTX2.width, true), height: view.getUint32(KTX2.height, true), type: 'ktx2' };
  return imageDimensionsFromData(start) ?? imageDimensionsFromData(await image.read(0, image.size));
}

/** Reads the header of each image that is drawn and is not missing, by index. It is `undefined` for one that is no picture. */
export async function imageHeaders(model: ModelFile, beside: FileBeside) {
  const headers = new Map<number, ImageHeader | undefined>();
  for (const index of imagesDrawn(model.outline)) {
    const image = await imageOf(model, index, beside);
    if (image) headers.set(index, await headerOf(image));
  }
  return headers;
}
