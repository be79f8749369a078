import { basename, dirname, join, resolve } from 'node:path';
import { looksLikeMod } from '../beamng/file-types.ts';
import { listMod, type ModFile } from '../beamng/folders.ts';
import type { Bundle, Picked } from '../catalog/files/bundle.ts';
import { bundleAt } from './files.ts';

/** Tells whether a bundle is a mod. `entry` is the file that the user named, if any. */
export function isMod({ paths }: Bundle, entry?: string): boolean {
  return entry ? /\.(jbeam|pc)$/i.test(entry) : looksLikeMod(paths);
}

/** Returns a bundle's files as if a folder with that name had been dropped. */
function dropOf({ files }: Bundle, name: string): Picked[] {
  return [...files].map(([path, file]) => ({ ...file, path: `${name}/${path}` }));
}

/**
 * Lists a mod's files. A vehicle's folder includes the `common` folder next to it. Each add-on overrides what came
 * before.
 */
export async function modFilesAt(path: string, bundle: Bundle, addOns: readonly string[] = []): Promise<ModFile[]> {
  const above = dirname(/\.(jbeam|pc)$/i.test(path) ? dirname(resolve(path)) : resolve(path));
  const isVehicleFolder = basename(above).toLowerCase() === 'vehicles';
  const common = isVehicleFolder ? await bundleAt(join(above, 'common')).catch(() => undefined) : undefined;
  const drops = common
    ? [[...dropOf(bundle, `vehicles/${bundle.name}`), ...dropOf(common.bundle, 'vehicles/common')]]
    : [dropOf(bundle, bundle.name)];
  for (const addOn of addOns) {
    const added = (await bundleAt(addOn)).bundle;
    drops.push(dropOf(added, added.name));
  }
  return listMod(drops);
}
