/** Reads a mod's pictures within the limits. A small file can hold a huge picture, so its header is read first. */
import { imageDimensionsFromData } from 'image-dimensions';
import { BundleError } from '../catalog/files/bundle.ts';
import { ddsSize, isDds } from './dds.ts';
import type { ModFile } from './folders.ts';
import { MOD_LIMITS, refuseLarger } from './limits.ts';
import { ModError, textureProblem, type ModProblem } from './problems.ts';

export const PICTURE = /\.(dds|png|jpe?g)$/i;

/** A JPEG gives its size after its metadata. The other formats give it at once. */
const headerBytes = (path: string) => (/\.jpe?g$/i.test(path) ? 2 ** 18 : 128);

function refuseTooManyPixels(bytes: Uint8Array): void {
  const { width = 0, height = 0 } = (isDds(bytes) ? ddsSize(bytes) : imageDimensionsFromData(bytes)) ?? {};
  const { textureSide, texturePixels } = MOD_LIMITS;
  const square = Math.sqrt(texturePixels);
  if (Math.max(width, height) > textureSide || width * height > texturePixels) {
    throw new ModError(
      `It is ${width}×${height} pixels; the limit is as many as ${square}×${square}, and ${textureSide} a side`,
    );
  }
}

async function refuseByHeader({ path, size, head }: ModFile): Promise<void> {
  refuseTooManyPixels(await head(headerBytes(path)));
  refuseLarger(size, MOD_LIMITS.textureBytes);
}

/** Throws a `ModError` if the picture is past a limit. */
export async function readPicture(file: ModFile): Promise<Uint8Array<ArrayBuffer>> {
  await refuseByHeader(file);
  const bytes = await file.read();
  refuseTooManyPixels(bytes);
  return bytes;
}

/** Finds the pictures that are past a limit, without unpacking any. */
export async function pictureProblems(files: readonly ModFile[]): Promise<ModProblem[]> {
  const problems: ModProblem[] = [];
  for (const file of files.filter(({ path }) => PICTURE.test(path))) {
    try {
      await refuseByHeader(file);
    } catch (error) {
      if (!(error instanceof ModError || error instanceof BundleError)) throw error;
      problems.push(textureProblem(file.path, error.message));
    }
  }
  return problems;
}
