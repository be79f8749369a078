/** Gets a model ready to be drawn or rewritten: reads its JSON, downloads its files and holds it to its limits. */
import { unescaped } from '../../../src/catalog/files/paths.ts';
import { bytesOfArray, bytesOfBlob } from '../../../src/catalog/model/bytes.ts';
import { readModelFile, type ModelFile } from '../../../src/catalog/model/outline.ts';
import { imageHeaders, imagesDrawn, isExternal, type ImageHeader } from '../../../src/catalog/model/resources.ts';
import { refuseTooManyPixels, refuseTooMuchGeometry } from '../../../src/catalog/model/work.ts';
import type { WholeModel } from './rewrite/rewrite.ts';

export interface OpenModel extends ModelFile {
  /** The buffers and textures that are in files of their own, by URI. */
  files: Map<string, Blob>;
  /** The names of those that did not load. */
  missing: string[];
  images: Map<number, ImageHeader | undefined>;
}

/** Gives a file that a model names, or `undefined` if it does not load. */
export type LoadBeside = (uri: string) => Promise<Blob | undefined>;

/** Throws a `ModelError` for a file that is no model, or is past a limit. */
export async function openModel(bytes: ArrayBuffer, load: LoadBeside): Promise<OpenModel> {
  const model = await readModelFile(bytesOfArray(new Uint8Array(bytes)));
  const { buffers = [], images: listed = [] } = model.outline;
  refuseTooMuchGeometry(model.outline);

  const used = [...buffers, ...[...imagesDrawn(model.outline)].map((index) => listed[index])];
  const uris = [...new Set(used.map((resource) => resource?.uri).filter(isExternal))];
  const files = new Map<string, Blob>();
  await Promise.all(uris.map((uri) => load(uri).then((blob) => blob && files.set(uri, blob))));

  const images = await imageHeaders(model, async (uri) => {
    const blob = files.get(uri);
    return blob && bytesOfBlob(blob);
  });
  refuseTooManyPixels(images.values());
  return { ...model, files, missing: uris.filter((uri) => !files.has(uri)).map(unescaped), images };
}

export async function wholeOf({ outline, bin, files }: OpenModel): Promise<WholeModel> {
  const read = [...files].map(async ([uri, blob]) => [uri, new Uint8Array(await blob.arrayBuffer())] as const);
  return { json: outline, bin: await bin?.read(0, bin.size), files: new Map(await Promise.all(read)) };
}
