/** The game's layered materials as three.js materials, each of which is drawn over the one before. */
import {
  DoubleSide,
  FrontSide,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  SRGBColorSpace,
  type Material,
  type Texture,
  type WebGLProgramParametersWithUniforms,
} from 'three';
import type { Layer, MapName, ModMaterial } from '../../../src/beamng/materials.ts';
import { PAINT_CHANNELS } from '../../../src/beamng/paints.ts';

export type Textures = Partial<Record<MapName, Texture>>;

const PLAIN = '#9aa0a8';

/** Draws one paint, masked by its channel of a palette. The palette is passed as the light map, which has its own UV set. */
class PaletteMaterial extends MeshPhysicalMaterial {
  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
    shader.uniforms.paletteChannel = { value: PAINT_CHANNELS.map((name) => Number(name === this.name)) };
    shader.fragmentShader = `uniform vec3 paletteChannel;\n${shader.fragmentShader}`.replace(
      '#include <alphamap_fragment>',
      '#include <alphamap_fragment>\ndiffuseColor.a *= dot(texture2D(lightMap, vLightMapUv).rgb, paletteChannel);',
    );
  }
}

/** For a material that the mod does not define, which is usually one of the game's. */
export function plainMaterial(name: string, colour: number[] | undefined): Material {
  if (/glass|windshield|window|lens/i.test(name)) {
    return new MeshStandardMaterial({
      color: '#20282e',
      roughness: 0.05,
      transparent: true,
      opacity: 0.4,
      depthWrite: false,
      side: DoubleSide,
    });
  }
  const material = new MeshStandardMaterial({ color: PLAIN, roughness: 0.6, side: DoubleSide });
  if (colour && colour.length >= 3) material.color.fromArray(colour).multiplyScalar(0.7);
  return material;
}

function applyLayer<Made extends MeshStandardMaterial>(
  material: Made,
  layer: Layer,
  textures: Textures,
  whole: ModMaterial,
  isOver: boolean,
): Made {
  const [red = 1, green = 1, blue = 1] = layer.colour;
  const isBlended = isOver || whole.isTranslucent;
  material.setValues({
    map: textures.colour ?? null,
    metalnessMap: textures.metallic ?? null,
    roughnessMap: textures.roughness ?? null,
    normalMap: textures.normal ?? null,
    aoMap: textures.occlusion ?? null,
    alphaMap: textures.opacity ?? null,
    emissiveMap: textures.emissive ?? null,
    metalness: layer.maps.metallic && !textures.metallic ? 0 : layer.metallic,
    roughness: layer.maps.roughness && !textures.roughness ? 0.6 : layer.roughness,
    opacity: isBlended ? layer.opacity : 1,
    transparent: isBlended,
    depthWrite: !isBlended,
    alphaTest: whole.alphaTest,
    side: whole.isDoubleSided ? DoubleSide : FrontSide,
  });
  material.color.setRGB(red, green, blue, SRGBColorSpace);
  // Textures are not flipped, so V runs downward.
  material.normalScale.y = -1;
  if (layer.maps.colour && !textures.colour) material.color.set(PLAIN);
  if (whole.isTranslucent && ((layer.maps.colour && !textures.colour) || (layer.maps.opacity && !textures.opacity)))
    material.opacity *= 0.4;
  if (layer.emissive.length >= 3 && (textures.emissive || !layer.maps.emissive))
    material.emissive.fromArray(layer.emissive);
  return material;
}

/** `textures` are those of each layer that could be loaded. The viewer paints a material by its name. */
export function layerMaterials(whole: ModMaterial, textures: Textures[]): Material[] {
  return whole.layers.flatMap((layer, at): Material[] => {
    const own = textures[at] ?? {};
    const lacksMask = (layer.maps.opacity && !own.opacity) || (layer.maps.colour && !own.colour);
    if (at > 0 && lacksMask && !layer.takesPaint) return [];
    const layered = <Made extends MeshStandardMaterial>(material: Made, isOver = at > 0) =>
      applyLayer(material, layer, own, whole, isOver);
    if (layer.takesPaint && !own.palette)
      return [layered(new MeshPhysicalMaterial({ name: PAINT_CHANNELS[0], clearcoat: 1 }))];
    const bare = layered(
      layer.clearCoat > 0 ? new MeshPhysicalMaterial({ clearcoat: layer.clearCoat }) : new MeshStandardMaterial(),
    );
    const coat = (name: string) =>
      layered(new PaletteMaterial({ name, clearcoat: 1, lightMap: own.palette, lightMapIntensity: 0 }), true);
    return [bare, ...(own.palette ? PAINT_CHANNELS.map(coat) : [])];
  });
}
