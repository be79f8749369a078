/** Fetches or reads the catalog that an address names. */
import type { OpenMod } from '../features/mods/open-mod.ts';
import type { Origin } from './catalog-url.ts';
import type { Shelved } from '../features/catalogs/catalog-store.ts';

export const SERVED = 'garage/catalog.json';

export interface Loaded {
  /** The catalog's parsed JSON, with the slots that its models declare. */
  json: unknown;
  /** Where a served or hosted catalog is. */
  base?: URL;
  /** A hosted catalog as it was written. */
  file?: Blob;
  /** A local catalog or mod, as it was when the page opened. */
  shelved?: Shelved;
  mod?: OpenMod;
}

/** The short way, which spares a first visit the readers. Whatever needs more, or goes wrong, takes the long one. */
async function loadServed(): Promise<Loaded | undefined> {
  const base = new URL(SERVED, document.baseURI);
  const response = await fetch(base);
  const text = await response.text();
  return response.ok && !/"slotsFromModel"|\uFFFD/.test(text)
    ? { json: JSON.parse(text), base, file: new Blob([text]) }
    : undefined;
}

export async function loadCatalog(origin: Origin): Promise<Loaded> {
  if (origin.kind === 'local') return (await import('../features/catalogs/local-source.ts')).loadLocal(origin.id);
  const served = origin.kind === 'served' ? await loadServed().catch(() => undefined) : undefined;
  return (
    served ??
    (await import('../features/catalogs/hosted-source.ts')).loadHosted(origin.kind === 'hosted' ? origin.url : SERVED)
  );
}
