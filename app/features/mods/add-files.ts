/** Adds files to the open mod. */
import { exportConfig, writeConfig } from '../../../src/beamng/export.ts';
import { ModError } from '../../../src/beamng/problems.ts';
import { readConfigFile, type Folder } from '../../../src/beamng/read.ts';
import { ModVehicle } from '../../../src/beamng/vehicle.ts';
import { textOf } from '../../../src/catalog/files/bundle.ts';
import { fileNameOf } from '../../../src/catalog/files/paths.ts';
import { writeDraft } from '../drafts/storage.ts';
import { currentDraft, keep } from '../drafts/autosave.ts';
import { readShelved, writeFiles } from '../catalogs/catalog-store.ts';
import { assembly } from '../../session/session.ts';
import { notify } from '../../ui/notices.ts';
import { mod } from './open.ts';
import { dropsIn, filesOf, type Drop } from './stored.ts';

export function hasVehicle(name: string): boolean {
  return mod.folders.some((folder) => folder.name.toLowerCase() === name.toLowerCase());
}

/** Opens the last of some .pc files. They are stored with the mod, since a build refers to its file. */
export async function addConfigs(drop: Drop): Promise<void> {
  for (const [path, blob] of drop) {
    const name = fileNameOf(path);
    const file = readConfigFile(name, await textOf(blob));
    let opened: ReturnType<ModVehicle['open']>;
    try {
      opened = mod.vehicle.open(file);
    } catch (error) {
      throw error instanceof ModError
        ? new ModError(`${name} cannot be opened on ${mod.vehicle.name}. ${error.message}.`)
        : error;
    }
    const [config, build] = opened;
    if (!mod.vehicle.sourceOf(build)) {
      const drops = dropsIn((await readShelved(mod.id))?.files ?? new Map());
      await writeFiles(mod.id, [[`${drops.length}/${name}`, blob]]);
      mod.vehicle.configs.set(config, build);
    }
    assembly.load(build, `Open ${name}`);
    keep();
    const { vehicles } = file.value;
    const others =
      Array.isArray(vehicles) && vehicles.length > 1
        ? ` It has ${vehicles.length} vehicles, and this is the first.`
        : '';
    notify({ id: 'opening', tone: 'note', text: `Opened ${name}.${others}` });
  }
}

/** The page opens again with the new files. The build goes with it, and its choices for the new parts' slots wake up. */
export async function addOnTop(drops: Drop[], folders: Folder[]): Promise<void> {
  const { build, snapshot } = assembly;
  const carried = readConfigFile('build.pc', writeConfig(exportConfig(mod.vehicle, snapshot)));
  const [, { config }] = new ModVehicle(folders, mod.vehicle.folder).open(carried);
  await writeFiles(mod.id, filesOf(drops));
  try {
    writeDraft(localStorage, { ...build, config: { ...config, ...build.config } }, currentDraft());
    history.replaceState(null, '', location.pathname + location.search);
  } catch {
    // Without storage for drafts, the address still holds the build.
  }
  location.reload();
}
