/** What Coachwork does with each glTF extension. Any that is not listed here is left out, and is named to the user. */
import type { GltfOutline } from './outline.ts';

/** The viewer draws these as they are. */
export const DRAWN = [
  'EXT_materials_bump',
  'EXT_meshopt_compression',
  'EXT_texture_avif',
  'EXT_texture_webp',
  'KHR_draco_mesh_compression',
  'KHR_materials_anisotropy',
  'KHR_materials_clearcoat',
  'KHR_materials_diffuse_roughness',
  'KHR_materials_dispersion',
  'KHR_materials_emissive_strength',
  'KHR_materials_ior',
  'KHR_materials_iridescence',
  'KHR_materials_sheen',
  'KHR_materials_specular',
  'KHR_materials_transmission',
  'KHR_materials_unlit',
  'KHR_materials_variants',
  'KHR_materials_volume',
  'KHR_mesh_quantization',
  'KHR_meshopt_compression',
  'KHR_node_visibility',
  'KHR_texture_basisu',
  'KHR_texture_transform',
];

/** glTF-Transform converts these as the model loads. */
export const CONVERTED = ['EXT_mesh_gpu_instancing', 'KHR_materials_pbrSpecularGlossiness'];

/** These describe a model, and have nothing to draw. */
export const METADATA = [
  'AGI_stk_metadata',
  'EXT_instance_features',
  'EXT_mesh_features',
  'EXT_structural_metadata',
  'FB_geometry_metadata',
  'KHR_xmp',
  'KHR_xmp_json_ld',
];

export interface UndrawnExtension {
  isRequired: boolean;
  /** This follows the model's name, as in "uses KHR_lights_punctual, which…". */
  text: string;
}

const MOST_NAMED = 20;

export function extensionsOf({ extensionsUsed = [], extensionsRequired = [] }: GltfOutline): Set<string> {
  return new Set([...extensionsRequired, ...extensionsUsed]);
}

export function needsConverting(outline: GltfOutline): boolean {
  const used = extensionsOf(outline);
  return CONVERTED.some((name) => used.has(name));
}

/** Lists the model's extensions that Coachwork does not draw, the required ones first. */
export function undrawnExtensions(outline: GltfOutline): UndrawnExtension[] {
  return [...extensionsOf(outline)]
    .filter((name) => ![DRAWN, CONVERTED, METADATA].some((known) => known.includes(name)))
    .slice(0, MOST_NAMED)
    .map((name) => {
      const isRequired = outline.extensionsRequired?.includes(name) ?? false;
      const verb = isRequired ? 'requires' : 'uses';
      return { isRequired, text: `${verb} the extension ${name.slice(0, 80)}, which Coachwork does not draw` };
    });
}
