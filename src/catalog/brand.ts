import type { Brand } from './schema.ts';

/** The fields of a brand that name a file. */
export const BRAND_FILES = ['logo', 'darkLogo', 'favicon', 'fontFile'] as const;

export function filesOfBrand(brand: Brand | undefined): string[] {
  return BRAND_FILES.flatMap((field) => brand?.[field] ?? []);
}
