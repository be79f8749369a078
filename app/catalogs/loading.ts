/** Fetches or reads the catalog that an address names. */
import { provideFiles } from './addresses.ts';
import type { Origin } from './origin.ts';
import type { Shelved } from './shelf.ts';

export interface Loaded {
  /** The catalog's parsed JSON. */
  json: unknown;
  /** Where a served or hosted catalog is. */
  base?: URL;
  /** A local catalog or mod, as it was when the page opened. */
  shelved?: Shelved;
}

async function loadHosted(base: URL): Promise<Loaded> {
  const response = await fetch(base);
  if (!response.ok) throw new Error(`The catalog did not load: the server answered ${response.status}.`);
  return { json: await response.json(), base };
}

async function loadLocal(id: string): Promise<Loaded> {
  const shelved = await (await import('./shelf.ts')).readShelved(id);
  if (!shelved) throw new Error('This catalog is not in this browser.');
  provideFiles(shelved.files);
  // A mod becomes a catalog here, by `shelved.kind`.
  return { json: JSON.parse((await shelved.files.get('catalog.json')?.text()) ?? ''), shelved };
}

export function loadCatalog(origin: Origin): Promise<Loaded> {
  if (origin.kind === 'local') return loadLocal(origin.id);
  return loadHosted(new URL(origin.kind === 'hosted' ? origin.url : 'garage/catalog.json', document.baseURI));
}
