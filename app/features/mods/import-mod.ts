/** Puts dropped mod files on the shelf: as a new mod, on top of the open one, or as one more configuration. */
import { MOD_FILE } from '../../../src/beamng/file-types.ts';
import { ModError } from '../../../src/beamng/problems.ts';
import { ModVehicle, vehicleFolders } from '../../../src/beamng/vehicle.ts';
import { BundleError, type Picked } from '../../../src/catalog/files/bundle.ts';
import { extensionOf } from '../../../src/catalog/files/paths.ts';
import { originOf } from '../../shell/catalog-url.ts';
import { freeId, listShelf, readShelved, shelve, type Shelved } from '../catalogs/catalog-store.ts';
import { readInWorker, type Progress } from './reader.ts';
import { dropsIn, filesOf, type Drop } from './stored.ts';

interface Importing {
  /** The id that the address asks for. */
  askedId: string | undefined;
  progress: Progress;
  signal: AbortSignal;
}

async function foldersOf(drops: Drop[], { progress, signal }: Importing) {
  const done = new AbortController();
  try {
    return (await readInWorker(drops, progress, AbortSignal.any([signal, done.signal]))).folders;
  } finally {
    done.abort();
  }
}

async function openEntry(askedId: string | undefined): Promise<Shelved | undefined> {
  const origin = originOf(location.href);
  const entry = !askedId && origin.kind === 'local' ? await readShelved(origin.id) : undefined;
  return entry?.kind === 'mod' ? entry : undefined;
}

async function take(drop: Drop, importing: Importing): Promise<Shelved | undefined> {
  const open = await openEntry(importing.askedId);
  // Only a page that has a catalog open can import this.
  const adding = open && (await import('./add-files.ts').catch(() => undefined));
  if (drop.every(([path]) => extensionOf(path) === 'pc')) {
    if (!adding)
      throw new ModError('A .pc file lists the parts of a mod. Open that mod first, or drop the two together.');
    return void (await adding.addConfigs(drop));
  }
  const folders = await foldersOf([drop], importing);
  if (adding && vehicleFolders(folders).every(({ name }) => adding.hasVehicle(name))) {
    const drops = [...dropsIn(open.files), drop];
    await adding.addOnTop(drops, await foldersOf(drops, importing));
    return undefined;
  }

  const { name, model } = new ModVehicle(folders);
  const files = filesOf([drop]);
  // The same names are the same mod, saved again: its builds and links go on working with the new files.
  const isSame = (entry: Shelved) => entry.name === name && [...entry.files.keys()].join() === [...files.keys()].join();
  const id = importing.askedId ?? (await listShelf()).find(isSame)?.id ?? (await freeId(model));
  const entry: Shelved = { id, name, kind: 'mod', files };
  await shelve(entry);
  return entry;
}

/** Gives the entry to open, or nothing if the files went to the open mod. */
export async function shelveMod(picked: readonly Picked[], importing: Importing): Promise<Shelved | undefined> {
  const drop: Drop = [];
  for (const { path, read } of picked) if (MOD_FILE.test(path)) drop.push([path, await read()]);
  try {
    return await take(drop, importing);
  } catch (error) {
    throw error instanceof ModError ? new BundleError(error.message) : error;
  }
}
