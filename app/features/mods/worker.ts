/** Unpacks and parses a mod off the main thread, and then serves its meshes and pictures. */
import { expose, transfer } from 'comlink';
import { Assets } from '../../../src/beamng/assets.ts';
import { decodeDds, isDds } from '../../../src/beamng/dds.ts';
import { listMod, type ModFile } from '../../../src/beamng/folders.ts';
import { readPicture } from '../../../src/beamng/pictures.ts';
import { readMod } from '../../../src/beamng/read.ts';
import { picked } from '../../../src/catalog/files/bundle.ts';
import type { Drop } from './stored.ts';

/** A mod may have a hundred textures of 4096 pixels, which would take 9 GB as plain pixels. */
const LONGEST_SIDE = { colour: 2048, other: 1024 };

let files: ModFile[] = [];
let assets = new Assets([], []);

async function decoded(bytes: Uint8Array<ArrayBuffer>, longestSide: number): Promise<ImageBitmap> {
  const options = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' } as const;
  const pixels = isDds(bytes) && decodeDds(bytes, longestSide);
  const bitmap = await createImageBitmap(
    pixels ? new ImageData(pixels.data, pixels.width, pixels.height) : new Blob([bytes]),
    options,
  );
  const scale = longestSide / Math.max(bitmap.width, bitmap.height);
  if (scale >= 1) return bitmap;
  const size = { resizeWidth: Math.ceil(bitmap.width * scale), resizeHeight: Math.ceil(bitmap.height * scale) };
  return createImageBitmap(bitmap, { ...options, ...size, resizeQuality: 'medium' }).finally(() => bitmap.close());
}

/** Pictures are decoded one at a time, so that only one is ever in memory at full size. */
let decoding: Promise<unknown> = Promise.resolve();

const reader = {
  async read(drops: Drop[], onProgress: (done: number, total: number) => void) {
    files = await listMod(drops.map((drop) => drop.map(([path, blob]) => picked(path, blob))));
    return readMod(files, onProgress);
  },

  /** Sets the folders that meshes and pictures come from. Tells whether they have any mesh file. */
  lookIn(folders: string[]): boolean {
    assets = new Assets(files, folders);
    return assets.hasMeshFiles;
  },

  /** Finds which of the named meshes the mod has, and lists the problems of the files that were opened to find them. */
  async find(names: string[]) {
    const found: string[] = [];
    for (const name of names) if (await assets.fileWith(name)) found.push(name);
    return { found, unread: assets.unread, problems: assets.problems };
  },

  async mesh(name: string) {
    const mesh = await assets.mesh(name);
    const arrays = mesh?.primitives.flatMap(({ positions, normals, uvs }) => [positions, normals ?? [], uvs].flat());
    return mesh && transfer(mesh, arrays?.map(({ buffer }) => buffer) ?? []);
  },

  async blobOf(path: string) {
    const file = assets.picture(path);
    return file && new Blob([await readPicture(file)]);
  },

  /** Gives `undefined` for a picture that the mod lacks, and throws for one that cannot be decoded. */
  texture(path: string, use: keyof typeof LONGEST_SIDE): Promise<ImageBitmap | undefined> {
    const result = decoding.then(async () => {
      const file = assets.picture(path);
      const bitmap = file && (await decoded(await readPicture(file), LONGEST_SIDE[use]));
      // WebKit's WebGL rejects a transferred bitmap, so the page gets a copy, and this one is closed once that is sent.
      setTimeout(() => bitmap?.close());
      return bitmap;
    });
    decoding = result.catch(() => {});
    return result;
  },
};

export type Reader = typeof reader;

expose(reader);
