/** The open catalog, and the one assembly whose store holds the build. Whatever imports this waits for the catalog. */
import { parseCatalog } from '../../src/catalog/catalog.ts';
import { Assembly } from '../../src/figures/assembly.ts';

const address = new URL('garage/catalog.json', document.baseURI);
const response = await fetch(address);
if (!response.ok) throw new Error(`The catalog did not load: the server answered ${response.status}.`);

export const catalog = parseCatalog(await response.json());
export const assembly = new Assembly(catalog, catalog.vehicles[0] ?? 'main');

/** The address of a model or picture that the catalog names. */
export function assetUrl(relative: string): string {
  return new URL(relative, address).href;
}
