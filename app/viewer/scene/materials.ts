import { MeshPhysicalMaterial, MeshStandardMaterial, type Material, type Mesh } from 'three';
import type { Finish, Paint, PaintChannel } from '../../../src/catalog/schema.ts';

type Look = Pick<MeshPhysicalMaterial, 'metalness' | 'roughness' | 'clearcoat' | 'clearcoatRoughness'>;

// No clear coat is ever zero: that would be another shader, compiled in the middle of a click.
const FINISH_LOOKS: Record<Finish, Look> = {
  gloss: { metalness: 0.34, roughness: 0.5, clearcoat: 1, clearcoatRoughness: 0.05 },
  metallic: { metalness: 0.8, roughness: 0.34, clearcoat: 1, clearcoatRoughness: 0.05 },
  pearl: { metalness: 0.5, roughness: 0.26, clearcoat: 1, clearcoatRoughness: 0.05 },
  matte: { metalness: 0.25, roughness: 0.62, clearcoat: 0.15, clearcoatRoughness: 0.55 },
};

export function applyPaint(material: Material, paint: Paint, channel: PaintChannel): void {
  if (!(material instanceof MeshStandardMaterial)) return;
  material.color.set(paint.colour);
  if (channel.finishes?.length === 0) return;
  const { metalness, roughness, ...coat } = FINISH_LOOKS[paint.finish];
  Object.assign(material, { metalness, roughness }, material instanceof MeshPhysicalMaterial && coat);
}

/** From 0 to 1. At night a clear coat still mirrors the lights far off, while the colour under it goes dark. */
export const NIGHT = { value: 0 };

/** Dims reflections as well as diffuse light, which occlusion baked into vertex colours cannot. */
const useBakedOcclusion: Material['onBeforeCompile'] = (shader) => {
  shader.uniforms.night = NIGHT;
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
};

/** A copy of a mesh's material that one part can paint, tint and fade without touching any other. The caller disposes it. */
export function ownMaterial(mesh: Mesh, shared: Material): Material {
  const material = shared.clone();
  if (mesh.geometry.hasAttribute('_occlusion')) material.onBeforeCompile = useBakedOcclusion;
  return material;
}
