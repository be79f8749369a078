import type { Finish } from '../catalog/schema.ts';

interface FinishLook {
  metalness: number;
  roughness: number;
  clearcoat: number;
  clearcoatRoughness: number;
}

// The clear coat is never zero, because that needs another shader, whose compiling would delay a click.
export const FINISH_LOOKS: Record<Finish, FinishLook> = {
  gloss: { metalness: 0.34, roughness: 0.5, clearcoat: 1, clearcoatRoughness: 0.03 },
  metallic: { metalness: 0.86, roughness: 0.35, clearcoat: 1, clearcoatRoughness: 0.03 },
  pearl: { metalness: 0.6, roughness: 0.32, clearcoat: 1, clearcoatRoughness: 0.03 },
  satin: { metalness: 0.62, roughness: 0.46, clearcoat: 0.7, clearcoatRoughness: 0.36 },
  matte: { metalness: 0.2, roughness: 0.76, clearcoat: 0.001, clearcoatRoughness: 0.8 },
};
