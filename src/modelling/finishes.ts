import type { Finish } from '../catalog/schema.ts';

interface FinishLook {
  metalness: number;
  roughness: number;
  clearcoat: number;
  clearcoatRoughness: number;
}

// The clear coat is never zero, because that needs another shader, whose compiling would delay a click.
export const FINISH_LOOKS: Record<Finish, FinishLook> = {
  gloss: { metalness: 0.34, roughness: 0.5, clearcoat: 1, clearcoatRoughness: 0.05 },
  metallic: { metalness: 0.8, roughness: 0.34, clearcoat: 1, clearcoatRoughness: 0.05 },
  pearl: { metalness: 0.5, roughness: 0.26, clearcoat: 1, clearcoatRoughness: 0.05 },
  matte: { metalness: 0.25, roughness: 0.62, clearcoat: 0.15, clearcoatRoughness: 0.55 },
};
