/** The files of baked light. app/viewer/models/lighting.ts reads them, and describes their format. */
import { join } from 'node:path';
import { SOURCE } from '../families.ts';
import type { Radiance } from './prefilter.ts';
import { dusk, night, showroom, studio } from './radiance.ts';

export const ROOT = join(SOURCE, '../..');

/** By their paths from the repository's root. */
export const LIGHTS: Record<string, Radiance> = {
  'public/studio.light': showroom,
  'app/features/photo-mode/places/studio.light': studio,
  'app/features/photo-mode/places/dusk.light': dusk,
  'app/features/photo-mode/places/night.light': night,
};

/** Puts each channel in a plane of its own. Green and blue are stored as their differences from red, which pack better. */
export function planesOf(texels: Iterable<number[]>): Uint8Array[] {
  const all = [...texels];
  return (all[0] ?? []).map((_, channel) =>
    Uint8Array.from(all, (texel) => (texel[channel] ?? 0) - (channel > 0 ? (texel[0] ?? 0) : 0)),
  );
}
