import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Preset } from '../../catalog/schema.ts';
import type { GaragePart } from '../kit/model.ts';
import type { VehicleSetup } from '../setup/vehicle-setup.ts';

export const SOURCE = fileURLToPath(new URL('..', import.meta.url));
export const BAKED = join(SOURCE, '../../public/garage');
/** The mech's baked folder, relative to the garage's. */
export const MECH = '../mech';
/** The folders whose code shapes the models. */
const MODELLING = [SOURCE, join(SOURCE, '../modelling'), join(SOURCE, '../fitment/geometry')];

/** A family is a folder of the garage with a `parts.ts`. */
export function familyNames(): string[] {
  return readdirSync(SOURCE)
    .filter((name) => existsSync(join(SOURCE, name, 'parts.ts')))
    .toSorted();
}

export async function partsOf(family: string): Promise<GaragePart[]> {
  const module: { parts: GaragePart[] } = await import(pathToFileURL(join(SOURCE, family, 'parts.ts')).href);
  return module.parts;
}

export async function setupOf(family: string): Promise<VehicleSetup> {
  const module: { setup: VehicleSetup } = await import(pathToFileURL(join(SOURCE, family, 'vehicle.ts')).href);
  return module.setup;
}

export function presetPictureOf(family: string, preset: Preset): string {
  return `${family}/preset-${preset.name.toLowerCase().replaceAll(/\W+/g, '-')}.webp`;
}

/** Returns the path of a part's baked file, relative to the catalog. */
export function bakedPathOf(family: string, part: GaragePart, extension: 'glb' | 'fine.glb' | 'webp'): string {
  return `${family}/${part.identity.slice(part.identity.indexOf('.') + 1)}.${extension}`;
}

/** Returns the path of the file that holds the hash of the source that a family was baked from. */
export function hashFileOf(family: string): string {
  return join(BAKED, family, 'source.sha256');
}

/** Hashes some source files, and every file in `folders` that they import for more than types. */
export function hashOfSource(entries: string[], folders = MODELLING): string {
  const files = new Set(entries);
  const hash = createHash('sha256');
  for (const file of files) {
    const text = readFileSync(file, 'utf8');
    hash.update(text);
    for (const [, address = ''] of text.matchAll(/^import (?!type )[^;]*?from '(\.[^']+)'/gm)) {
      const imported = join(dirname(file), address);
      if (folders.some((folder) => !relative(folder, imported).startsWith('..'))) files.add(imported);
    }
  }
  return hash.digest('hex');
}

function hashFrom(entry: string): string {
  return hashOfSource([join(SOURCE, entry), join(SOURCE, 'bake/glb.ts')]);
}

export function sourceHash(family: string): string {
  return hashFrom(`${family}/parts.ts`);
}

export function mechHash(): string {
  return hashFrom('mech/shapes.ts');
}

export function isBaked(family: string): boolean {
  return existsSync(hashFileOf(family)) && readFileSync(hashFileOf(family), 'utf8') === sourceHash(family);
}
