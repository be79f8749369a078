import {
  MeshBasicMaterial,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  type Material,
  type Mesh,
  type WebGLProgramParametersWithUniforms,
  Vector2,
} from 'three';
import { addGrain } from './grain.ts';
import { addLensReflections } from './lens.ts';
import { addPaintEffects, PAINT_EFFECTS } from './paint-effects.ts';
import type { Paint, PaintChannel } from '../../../src/catalog/schema.ts';
import { FINISH_LOOKS } from '../../../src/modelling/finishes.ts';

/** A material that `ownMaterial` has made holds the uniform with its flakes and its shift. */
type Paintable = Material & { paintEffects?: { value: Vector2 } };

/** Tells whether a material has a colour and a texture, as both the lit and the unlit ones of a glTF do. */
export function isColoured(material: Material): material is MeshStandardMaterial | MeshBasicMaterial {
  return material instanceof MeshStandardMaterial || material instanceof MeshBasicMaterial;
}

/** Gives a material the look that it has in its file. */
export function removePaint(material: Paintable, shared: Material): void {
  material.copy(shared);
  material.paintEffects?.value.set(0, 0);
}

export function applyPaint(material: Paintable, paint: Paint, channel: PaintChannel): void {
  const { paintEffects } = material;
  if (!isColoured(material)) return;
  material.color.set(paint.colour);
  if (channel.finishes?.length === 0 || material instanceof MeshBasicMaterial) return;
  const { metalness, roughness, ...coat } = FINISH_LOOKS[paint.finish];
  Object.assign(material, { metalness, roughness }, material instanceof MeshPhysicalMaterial && coat);
  paintEffects?.value.fromArray(PAINT_EFFECTS[paint.finish]);
}

/** A uniform that runs from 0 by day to 1 at night. */
export interface Night {
  value: number;
}

/**
 * Applies the occlusion that is baked into a mesh. Unlike vertex colours, this dims reflections as well as diffuse light.
 * At night a clear coat still reflects the distant lights, while the colour under it goes dark.
 */
function addBakedOcclusion(shader: WebGLProgramParametersWithUniforms, night: Night): void {
  shader.uniforms.night = night;
  shader.vertexShader = `attribute float _occlusion;\nvarying float vOcclusion;\n${shader.vertexShader}`.replace(
    '#include <begin_vertex>',
    '#include <begin_vertex>\nvOcclusion = _occlusion;',
  );
  shader.fragmentShader = `uniform float night;\nvarying float vOcclusion;\n${shader.fragmentShader}`.replace(
    '#include <aomap_fragment>',
    `#include <aomap_fragment>
    float openToReflections = smoothstep(0.0, 0.9, vOcclusion);
    reflectedLight.indirectDiffuse *= vOcclusion * (1.0 - 0.6 * night);
    reflectedLight.indirectSpecular *= openToReflections;
    #ifdef USE_CLEARCOAT
      clearcoatSpecularIndirect *= openToReflections * (1.0 + 2.2 * night);
    #endif`,
  );
}

/** A copy of a mesh's material that one part can paint, tint and fade without touching any other. */
export function ownMaterial(mesh: Mesh, shared: Material, night: Night = { value: 0 }): Material {
  const material: Paintable = shared.clone();
  const hasOcclusion = mesh.geometry.hasAttribute('_occlusion');
  const hasGrain = mesh.geometry.hasAttribute('_grain') && material instanceof MeshStandardMaterial;
  const effects = { value: new Vector2() };
  material.paintEffects = effects;
  // A subclass may change its shader too.
  const [classKey, changeAsClass] = [material.customProgramCacheKey(), material.onBeforeCompile.bind(material)];
  material.customProgramCacheKey = () => `${classKey} ${hasOcclusion} ${hasGrain}`;
  material.onBeforeCompile = (shader, renderer) => {
    changeAsClass(shader, renderer);
    if (hasOcclusion) addBakedOcclusion(shader, night);
    if (hasOcclusion) addLensReflections(shader, shared);
    if (hasGrain) addGrain(shader);
    if (material instanceof MeshPhysicalMaterial) addPaintEffects(shader, effects);
  };
  return material;
}
