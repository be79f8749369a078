/** Stores dropped mod files: as a new mod, on top of the open one, or as further configurations of it. */
import { MOD_FILE } from '../../../src/beamng/file-types.ts';
import { ModError } from '../../../src/beamng/problems.ts';
import type { Folder } from '../../../src/beamng/read.ts';
import { ModVehicle, vehicleFolders } from '../../../src/beamng/vehicle.ts';
import { BundleError, type Picked } from '../../../src/catalog/files/bundle.ts';
import { extensionOf } from '../../../src/catalog/files/paths.ts';
import type { Session } from '../../session/session.ts';
import { freeId, listCatalogs, readCatalog, storeCatalog, type StoredCatalog } from '../catalogs/catalog-store.ts';
import type { ImportJob } from '../catalogs/import-job.ts';
import { addConfigs, addOnTop, hasVehicle } from './add-files.ts';
import { modOf } from './open-mod.ts';
import { readInWorker } from './reader.ts';
import { dropsIn, filesOfDrops, type Drop } from './stored.ts';

export interface ModImportJob extends ImportJob {
  /** The session that the files were dropped on. */
  session: Session | undefined;
  /** Opens the session's mod again. `hasDraft` says that its build is stored as the latest draft. */
  reopen: (hasDraft: boolean) => void;
}

async function foldersOf(drops: Drop[], { progress, signal }: ImportJob): Promise<Folder[]> {
  const done = new AbortController();
  try {
    return (await readInWorker(drops, progress, AbortSignal.any([signal, done.signal]))).folders;
  } finally {
    done.abort();
  }
}

async function storeNewMod(drop: Drop, folders: Folder[], { requested }: ImportJob): Promise<StoredCatalog> {
  const { name, model } = new ModVehicle(folders);
  const files = filesOfDrops([drop]);
  // Files with the same names are a newer copy of the same mod. It keeps its id, so that its builds and links still work.
  const isSame = (entry: StoredCatalog) =>
    entry.name === name && [...entry.files.keys()].join() === [...files.keys()].join();
  const id = requested?.id ?? (await listCatalogs()).find(isSame)?.id ?? (await freeId(model));
  const entry: StoredCatalog = { id, name, kind: 'mod', files };
  await storeCatalog(entry);
  return entry;
}

async function importDrop(drop: Drop, job: ModImportJob): Promise<StoredCatalog | undefined> {
  const { session } = job;
  const mod = session && modOf(session);
  const stored = mod && (await readCatalog(mod.id));
  if (drop.every(([path]) => extensionOf(path) === 'pc')) {
    if (!session || !mod || !stored)
      throw new ModError('A .pc file lists the parts of a mod. Open that mod first, or drop the two together.');
    return void (await addConfigs(session, mod, drop));
  }
  const folders = await foldersOf([drop], job);
  const isAddOn = session && mod && stored && vehicleFolders(folders).every(({ name }) => hasVehicle(mod, name));
  if (!isAddOn) return storeNewMod(drop, folders, job);
  const drops = [...dropsIn(stored.files), drop];
  return void job.reopen(await addOnTop(session, mod, drops, await foldersOf(drops, job)));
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
