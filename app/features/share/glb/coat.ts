/** A panel's own paint with a livery over it, as the texels of an exported material. */
import { Color, MeshPhysicalMaterial, SRGBColorSpace, Vector2, Vector4 } from 'three';
import type { BufferAttribute, BufferGeometry, MeshStandardMaterial, Texture } from 'three';
import { contextOf } from '../../../ui/canvas.ts';
import { UV_SETS } from './bake-geometry.ts';
import type { Spot } from './raster.ts';
import type { Ink, Pixels } from './sampler.ts';

/** Each is four bytes, with the first in the lowest. `look` is in the order of an `Ink`'s. */
export interface Texel {
  colour: number;
  look: number;
}

/** The maps of a paint that its baked livery replaces, and so has to include. */
export const BAKED_MAPS = ['map', 'clearcoatMap', 'roughnessMap', 'metalnessMap', 'clearcoatRoughnessMap'];

const byteOf = (share: number) => Math.min(Math.max(Math.round(share * 255), 0), 255);
const packed = ({ x, y, z, w }: Vector4) =>
  (byteOf(x) | (byteOf(y) << 8) | (byteOf(z) << 16) | (byteOf(w) << 24)) >>> 0;

export function pixelsOf(image: CanvasImageSource & { width: number; height: number }): Pixels {
  const context = contextOf(image.width, image.height, { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

/** Gives the function that reads the nearest pixel of a map, or `undefined` if there is no map. */
function readerOf(texture: Texture | null | undefined, geometry: BufferGeometry, read: (map: Texture) => Pixels) {
  const uvs = texture && (geometry.attributes[UV_SETS[texture.channel] ?? ''] as BufferAttribute | undefined);
  if (!texture || !uvs) return undefined;
  texture.updateMatrix();
  const { data, width, height } = read(texture);
  const [uv, corner, pixel] = [new Vector2(), new Vector2(), new Vector4()];
  return ({ corners, weights }: Spot): Vector4 => {
    uv.set(0, 0);
    for (const [at, vertex] of corners.entries())
      uv.addScaledVector(corner.fromBufferAttribute(uvs, vertex), weights.getComponent(at));
    const { x, y } = texture.transformUv(uv);
    const at = Math.min(Math.floor(y * height), height - 1) * width + Math.min(Math.floor(x * width), width - 1);
    return pixel.fromArray(data, at * 4).divideScalar(255);
  };
}

/** The function gives the same object each time. `read` gives the pixels of one of the material's maps. */
export function coatOf(
  material: MeshStandardMaterial,
  geometry: BufferGeometry,
  read: (map: Texture) => Pixels,
): (spot: Spot, ink: Ink) => Texel {
  const [map, clearcoatMap, roughnessMap, metalnessMap, coatRoughnessMap] = BAKED_MAPS.map((name) =>
    readerOf(Reflect.get(material, name), geometry, read),
  );
  const { clearcoat = 0, clearcoatRoughness = 0 } = material instanceof MeshPhysicalMaterial ? material : {};
  const [base, tint, colour, look] = [new Color(), new Color(), new Vector4(), new Vector4()];
  const bare = material.color.clone().convertLinearToSRGB();
  const texel = { colour: 0, look: 0 };

  return (spot, ink) => {
    const { x, y, z, w: cover } = ink.colour;
    const mapped = map?.(spot);
    // Converting to linear light is slow, and only a map or an edge needs it.
    if (cover > 0.999) base.setRGB(x, y, z);
    else if (cover === 0 && !mapped) base.copy(bare);
    else {
      base.copy(material.color);
      if (mapped) base.multiply(tint.setRGB(mapped.x, mapped.y, mapped.z, SRGBColorSpace));
      if (cover > 0) base.lerp(tint.setRGB(x / cover, y / cover, z / cover, SRGBColorSpace), cover);
      base.convertLinearToSRGB();
    }
    texel.colour = packed(colour.set(base.r, base.g, base.b, mapped?.w ?? 1));
    look.set(
      clearcoat * (clearcoatMap?.(spot).x ?? 1),
      material.roughness * (roughnessMap?.(spot).y ?? 1),
      material.metalness * (metalnessMap?.(spot).z ?? 1),
      clearcoatRoughness * (coatRoughnessMap?.(spot).y ?? 1),
    );
    texel.look = packed(look.multiplyScalar(1 - cover).add(ink.look));
    return texel;
  };
}
