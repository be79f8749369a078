/** Adds files to the open mod, and removes them. */
import { mergeBuilds } from '../../../src/assembly/build-fields.ts';
import type { Build } from '../../../src/assembly/build.ts';
import { ModError } from '../../../src/beamng/problems.ts';
import { readConfigFile, type Folder } from '../../../src/beamng/read.ts';
import { ModVehicle, vehicleFolders } from '../../../src/beamng/vehicle.ts';
import { BundleError, picked } from '../../../src/catalog/files/bundle.ts';
import { fileNameOf } from '../../../src/catalog/files/paths.ts';
import type { Host } from '../../session/host.ts';
import type { Session } from '../../session/session.ts';
import { readCatalog, storeCatalog, writeFiles } from '../catalogs/catalog-store.ts';
import { runImport } from '../catalogs/import-job.ts';
import { draftsOf } from '../drafts/drafts.ts';
import { withoutLayer, type Layer } from './layers.ts';
import type { OpenMod } from './open-mod.ts';
import { readFolders } from './reader.ts';
import { dropsIn, filesOfDrops, type Drop } from './stored.ts';

export interface Page {
  session: Session;
  host: Host;
}

export function hasVehicle(mod: OpenMod, name: string): boolean {
  return mod.folders.some((folder) => folder.name.toLowerCase() === name.toLowerCase());
}

/** Opens the last of some .pc files. They are stored with the mod, since a build refers to its file. */
export async function addConfigs(session: Session, mod: OpenMod, drop: Drop): Promise<void> {
  const { notify } = session;
  for (const [path, blob] of drop) {
    const name = fileNameOf(path);
    const file = await readConfigFile(picked(name, blob));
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
      const drops = dropsIn((await readCatalog(mod.id))?.files ?? new Map());
      await writeFiles(mod.id, [[`${drops.length}/${name}`, blob]]);
      mod.vehicle.configs.set(config, build);
    }
    if (!draftsOf(session).replace({ build, step: `Open ${name}`, isOwn: true })) return;
    const { vehicles } = file.value;
    const others =
      Array.isArray(vehicles) && vehicles.length > 1
        ? ` It has ${vehicles.length} vehicles, and this is the first. An export keeps them all.`
        : '';
    notify({ id: 'opening', tone: 'note', text: `Opened ${name}.${others}` });
  }
}

/** Applies a build's edits to its configuration as the new files have it, which may be mended or reach more slots. */
function carriedOver(build: Build, before: ModVehicle, after: ModVehicle): Build {
  const source = before.sourceOf(build);
  const base = source && before.configs.get(source);
  const configs = [...after.configs];
  const [, current] =
    configs.find(([{ id }]) => id === source?.id) ?? configs.findLast(([{ name }]) => name === source?.name) ?? [];
  return base && current ? mergeBuilds(base, build, current) : build;
}

/** Stores the open mod with other files and opens it again. Its build goes along as a draft. */
export async function changeFiles({ session, host }: Page, mod: OpenMod, drops: Drop[], folders: Folder[]) {
  const vehicle = new ModVehicle(folders, mod.vehicle.folder);
  const build = carriedOver(session.assembly.build, mod.vehicle, vehicle);
  await storeCatalog({ id: mod.id, name: new ModVehicle(folders).name, kind: 'mod', files: filesOfDrops(drops) });
  host.reopen(draftsOf(session).save(build));
}

export async function removeLayer(page: Page, mod: OpenMod, layer: Layer): Promise<void> {
  await runImport(page.session, async (job) => {
    const drops = withoutLayer(dropsIn((await readCatalog(mod.id))?.files ?? new Map()), layer);
    const folders = await readFolders(drops, job);
    if (!vehicleFolders(folders).some(({ name }) => name === mod.vehicle.folder))
      throw new BundleError(`${layer.name} holds the vehicle, so it stays. To remove the whole mod, use Catalogs.`);
    await changeFiles(page, mod, drops, folders);
  });
}
