import { inflateSync } from 'fflate';
import {
  CompressedCubeTexture,
  DataUtils,
  HalfFloatType,
  LinearMipmapLinearFilter,
  RGBAFormat,
  type CompressedPixelFormat,
  type Texture,
} from 'three';

const SIZES = [256, 128, 64, 32, 16, 8];
const TEXELS = 524_160;
const RADIANCE = Uint16Array.from({ length: 256 }, (_, byte) => DataUtils.toHalfFloat(2 ** ((byte - 128) / 28)));

/**
 * Loads the environment map that lights the scene. The file is deflated, and holds six cube faces of six prefiltered
 * levels each, with one logarithmic byte of grey for each texel. In a coloured light that plane is red, and two more
 * follow it, with the differences of green and blue from red.
 */
export async function loadLighting(url: string): Promise<Texture> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const bytes = inflateSync(new Uint8Array(await response.arrayBuffer()));
  let offset = 0;
  const level = (size: number) => {
    const data = new Uint16Array(size * size * 4);
    for (let at = 0; at < data.length; at += 4, offset++) {
      const red = bytes[offset] ?? 0;
      data[at] = data[at + 1] = data[at + 2] = RADIANCE[red] ?? 0;
      if (bytes.length === TEXELS) continue;
      data[at + 1] = RADIANCE[(red + (bytes[offset + TEXELS] ?? 0)) % 256] ?? 0;
      data[at + 2] = RADIANCE[(red + (bytes[offset + 2 * TEXELS] ?? 0)) % 256] ?? 0;
    }
    return { data, width: size, height: size };
  };
  const faces = Array.from({ length: 6 }, () => ({ width: 256, height: 256, mipmaps: SIZES.map(level) }));

  // Of three's cube textures, only the compressed kind takes every level as raw data. It uploads RGBA as it is.
  const texture = new CompressedCubeTexture(faces, RGBAFormat as number as CompressedPixelFormat, HalfFloatType);
  texture.minFilter = LinearMipmapLinearFilter;
  texture.isPMREMTexture = true;
  texture.needsUpdate = true;
  return texture;
}
