/** Prepares materials for a file that any glTF reader opens: each texture becomes a JPEG or a PNG. */
import { CompressedTexture, Texture, WebGLRenderer, type Material } from 'three';
import { decompress } from 'three/addons/utils/WebGLTextureUtils.js';
import { cached } from '../../../../src/catalog/indexes.ts';

/** Left to itself, `decompress` takes the colours for premultiplied, which brightens them, and drops the texture's placement. */
function unpacked(texture: CompressedTexture): Texture {
  const renderer = new WebGLRenderer({ alpha: true, premultipliedAlpha: false });
  try {
    const plain = decompress(texture, Infinity, renderer);
    plain.offset.copy(texture.offset);
    plain.repeat.copy(texture.repeat);
    return Object.assign(plain, { rotation: texture.rotation, channel: texture.channel });
  } finally {
    renderer.forceContextLoss();
    renderer.dispose();
  }
}

/** The exporter labels an image with the type that it came in, even where the browser cannot encode that and writes a PNG. */
function portableTexture(texture: Texture): Texture {
  const copy = texture instanceof CompressedTexture ? unpacked(texture) : texture.clone();
  copy.userData = { mimeType: texture.userData.mimeType === 'image/jpeg' ? 'image/jpeg' : 'image/png' };
  return copy;
}

/** `textures` holds the copies that have been made, so that materials go on sharing them. */
export function portableMaterial(material: Material, textures: Map<Texture, Texture>): Material {
  const copy = Object.assign(material.clone(), { userData: {} });
  for (const [name, value] of Object.entries(copy)) {
    if (value instanceof Texture)
      Reflect.set(
        copy,
        name,
        cached(textures, value, () => portableTexture(value)),
      );
  }
  return copy;
}
