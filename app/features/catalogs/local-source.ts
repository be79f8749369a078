import { CATALOG_FILE, finderIn, withModelSlots } from '../../../src/catalog/contents.ts';
import { Bundle } from '../../../src/catalog/files/bundle.ts';
import { readCatalogJson } from '../../../src/catalog/json.ts';
import { provideFiles } from '../../session/catalog-files.ts';
import type { Loaded } from '../../shell/open-source.ts';
import { readShelved } from './catalog-store.ts';

/** The address names a catalog that another browser has. */
export class NotShelved extends Error {
  override name = 'NotShelved';
}

export async function loadLocal(id: string): Promise<Loaded> {
  const shelved = await readShelved(id);
  if (!shelved) throw new NotShelved('This catalog is not in this browser.');
  if (shelved.kind === 'mod') return (await import('../mods/mod-source.tsx')).loadMod(shelved);
  provideFiles(shelved.files);
  const bundle = Bundle.of(shelved.name, shelved.files);
  const json = await readCatalogJson(await bundle.read(CATALOG_FILE));
  return { json: await withModelSlots(json, finderIn(bundle)), shelved };
}
