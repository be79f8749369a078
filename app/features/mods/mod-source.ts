import { linkBasesOf } from '../../../src/beamng/link-bases.ts';
import { ModError } from '../../../src/beamng/problems.ts';
import { ModVehicle } from '../../../src/beamng/vehicle.ts';
import { CatalogFiles } from '../../session/catalog-files.ts';
import type { LocalRef } from '../../session/source.ts';
import type { StoredCatalog } from '../catalogs/catalog-store.ts';
import type { Progress } from '../catalogs/import-job.ts';
import { WrongFiles } from '../catalogs/wrong-files.ts';
import { ModAssetCache } from './asset-cache.ts';
import { ModModels } from './model-generator.ts';
import { OpenMod, type ModSource } from './open-mod.ts';
import { Pages } from './Pages.tsx';
import { readInWorker } from './reader.ts';
import { SlotFacts } from './SlotFacts.tsx';
import { dropsIn } from './stored.ts';
import { Strip } from './Strip.tsx';
import './mods.css';

async function picturesOf({ vehicle, reader }: OpenMod): Promise<CatalogFiles> {
  const files = new CatalogFiles();
  const paths = vehicle.source.parts.flatMap((part) =>
    [part, ...(part.presets ?? [])].flatMap(({ picture }) => picture ?? []),
  );
  for (const path of new Set(paths)) {
    const blob = await reader.blobOf(path).catch(() => undefined);
    if (blob) files.add([[path, blob]]);
  }
  return files;
}

/** Opens a stored mod as a catalog. Its worker runs until the source is disposed of. */
export async function openMod(ref: LocalRef, { id, files }: StoredCatalog, onProgress: Progress): Promise<ModSource> {
  const lifetime = new AbortController();
  try {
    const { reader, folders } = await readInWorker(dropsIn(files), onProgress, lifetime.signal);
    const vehicle = new ModVehicle(folders, ref.vehicle);
    const hasMeshFiles = await reader.lookIn(vehicle.folders.map((folder) => folder.name));
    const mod = new OpenMod({ id, vehicle, folders, reader, hasMeshFiles });
    const assets = new ModAssetCache(mod);
    return {
      mod,
      ref,
      json: vehicle.source,
      files: await picturesOf(mod),
      defaultBuild: vehicle.defaultBuild,
      linkBases: linkBasesOf(vehicle),
      reportsMissingParts: true,
      screen: { Strip, Panel: Pages, SlotDetails: SlotFacts },
      createModelGenerator: (onChange) => new ModModels(mod, assets, onChange),
      dispose() {
        lifetime.abort();
        assets.dispose();
      },
    };
  } catch (error) {
    lifetime.abort();
    throw error instanceof ModError && ref.vehicle ? new WrongFiles(error.message) : error;
  }
}
