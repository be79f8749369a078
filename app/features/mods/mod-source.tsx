/** Opens a mod from the shelf as the page's catalog. */
import { createRoot } from 'react-dom/client';
import { ModVehicle } from '../../../src/beamng/vehicle.ts';
import { provideFiles } from '../../session/catalog-files.ts';
import type { Loaded } from '../../shell/open-source.ts';
import { addressOf } from '../../shell/catalog-url.ts';
import type { Shelved } from '../catalogs/catalog-store.ts';
import './mods.css';
import { readInWorker } from './reader.ts';
import { OpenMod } from './open-mod.ts';
import { dropsIn } from './stored.ts';

function Opening({ name, done, total }: { name: string; done?: number; total?: number }) {
  return (
    <main className="splash mod-opening">
      <h1>Opening {name}</h1>
      <progress aria-label="Reading the mod's files" value={done} max={total} />
      <a className="link" href={addressOf({ kind: 'served' })}>
        Cancel
      </a>
    </main>
  );
}

async function providePictures({ vehicle, reader }: OpenMod): Promise<void> {
  const paths = vehicle.source.parts.flatMap((part) =>
    [part, ...(part.presets ?? [])].flatMap(({ picture }) => picture ?? []),
  );
  for (const path of new Set(paths)) {
    const blob = await reader.blobOf(path).catch(() => undefined);
    if (blob) provideFiles([[path, blob]]);
  }
}

export async function loadMod(shelved: Shelved): Promise<Loaded> {
  const { id, name, files } = shelved;
  const splash = document.body.appendChild(document.createElement('div'));
  const root = createRoot(splash);
  let isOpening = true;
  try {
    root.render(<Opening name={name} />);
    const show = (done: number, total: number) => isOpening && root.render(<Opening {...{ name, done, total }} />);
    const { reader, folders } = await readInWorker(dropsIn(files), show);
    const vehicle = new ModVehicle(folders, new URL(location.href).searchParams.get('vehicle') ?? undefined);
    const hasMeshFiles = await reader.lookIn(vehicle.folders.map((folder) => folder.name));
    const mod = new OpenMod({ id, vehicle, folders, reader, hasMeshFiles });
    await providePictures(mod);
    return { json: vehicle.source, shelved, mod };
  } finally {
    isOpening = false;
    root.unmount();
    splash.remove();
  }
}
