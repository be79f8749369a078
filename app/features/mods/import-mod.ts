/** Stores dropped mod files: as a new mod, as a newer copy, on top of the open mod, or as further configurations of it. */
import { MOD_FILE } from '../../../src/beamng/file-types.ts';
import { COMMON, SKIPPED } from '../../../src/beamng/folders.ts';
import { linkBasesOf } from '../../../src/beamng/link-bases.ts';
import { ModError } from '../../../src/beamng/problems.ts';
import type { Folder } from '../../../src/beamng/read.ts';
import { ModVehicle, vehicleFolders } from '../../../src/beamng/vehicle.ts';
import { BundleError, type Picked } from '../../../src/catalog/files/bundle.ts';
import { extensionOf } from '../../../src/catalog/files/paths.ts';
import { lacksBase } from '../../../src/sharing/link.ts';
import { freeId, listCatalogs, readCatalog, storeCatalog, type StoredCatalog } from '../catalogs/catalog-store.ts';
import type { ImportJob } from '../catalogs/import-job.ts';
import { addConfigs, changeFiles, hasVehicle, type Page } from './add-files.ts';
import { withDrop } from './layers.ts';
import { modOf, type OpenMod } from './open-mod.ts';
import { readFolders } from './reader.ts';
import { dropsIn, filesOfDrops, type Drop } from './stored.ts';

export interface ModImportJob extends ImportJob {
  /** Where the files were dropped, if a catalog is open. */
  page: Page | undefined;
}

async function storeMod(id: string, { name }: ModVehicle, drops: Drop[]): Promise<StoredCatalog> {
  const entry: StoredCatalog = { id, name, kind: 'mod', files: filesOfDrops(drops) };
  await storeCatalog(entry);
  return entry;
}

/** A newer copy of a stored mod keeps its id and its add-ons, so that its builds and links still work. */
async function storeNewOrNewer(drop: Drop, folders: Folder[], job: ImportJob, except?: string): Promise<StoredCatalog> {
  const vehicle = new ModVehicle(folders);
  for (const { id, kind, files } of await listCatalogs()) {
    const { drops, replacesLayer } = await withDrop(kind === 'mod' && id !== except ? dropsIn(files) : [], drop, true);
    // Different mods may come in zips or folders of the same name.
    const earlier = replacesLayer ? await readFolders(dropsIn(files), job).catch(() => []) : [];
    if (vehicleFolders(earlier).some(({ name }) => name === vehicle.folder)) return storeMod(id, vehicle, drops);
  }
  job.signal.throwIfAborted();
  return storeMod(await freeId(vehicle.model), vehicle, [drop]);
}

/** Stores the files that a link asks for. What is stored under its id already is added to, but never replaced. */
async function storeRequested(drop: Drop, { ref, target }: NonNullable<ImportJob['requested']>, job: ImportJob) {
  const stored = await readCatalog(ref.id);
  const own = await readFolders([drop], job);
  const isAddOn = stored?.kind === 'mod' && vehicleFolders(own).length === 0;
  const drops = isAddOn ? [...dropsIn(stored.files), drop] : [drop];
  const vehicle = new ModVehicle(isAddOn ? await readFolders(drops, job) : own, ref.vehicle);
  // A vehicle outside vehicles/ takes its name from its zip or folder, which the recipient may have renamed.
  const isLoose = vehicle.folders.some((folder) => folder.name === vehicle.folder && folder.isLoose);
  if (target && (!vehicle.parts.has(target.vehicle) || (!isLoose && vehicle.source.id !== target.catalog)))
    throw new ModError(`These files are ${vehicle.name}, which lacks the vehicle of this link.`);
  if (stored && target?.base && !linkBasesOf(vehicle).withId(target.base.id))
    throw new ModError(lacksBase(target.base.name));
  if (!stored || isAddOn) return storeMod(ref.id, vehicle, drops);
  return storeNewOrNewer(drop, own, job, ref.id);
}

/** Tells whether files are for the open mod. Those of another vehicle would be stored, and never be seen. */
function belongsTo(mod: OpenMod, folders: Folder[]): boolean {
  const vehicles = vehicleFolders(folders);
  if (vehicles.length > 0) return vehicles.every(({ name }) => hasVehicle(mod, name));
  return folders.some(({ name, isLoose }) => (isLoose && name !== SKIPPED) || name === COMMON || hasVehicle(mod, name));
}

async function importDrop(drop: Drop, job: ModImportJob): Promise<StoredCatalog | undefined> {
  const { page, requested } = job;
  if (requested) return storeRequested(drop, requested, job);
  const mod = page && modOf(page.session);
  const stored = mod && (await readCatalog(mod.id));
  if (drop.every(([path]) => extensionOf(path) === 'pc')) {
    if (!page || !mod || !stored)
      throw new ModError('A .pc file lists the parts of a mod. Open that mod first, or drop the two together.');
    return void (await addConfigs(page.session, mod, drop));
  }
  const folders = await readFolders([drop], job);
  if (!page || !mod || !stored || !belongsTo(mod, folders)) return storeNewOrNewer(drop, folders, job);
  const { drops } = await withDrop(dropsIn(stored.files), drop, vehicleFolders(folders).length > 0);
  return void (await changeFiles(page, mod, drops, await readFolders(drops, job)));
}

/** Gives the stored mod to open, or `undefined` if the files were added to the open mod. */
export async function importMod(picked: readonly Picked[], job: ModImportJob): Promise<StoredCatalog | undefined> {
  const drop: Drop = [];
  for (const { path, read } of picked) if (MOD_FILE.test(path)) drop.push([path, await read()]);
  try {
    return await importDrop(drop, job);
  } catch (error) {
    throw error instanceof ModError ? new BundleError(error.message) : error;
  }
}
