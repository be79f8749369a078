/** The open catalog, and the one assembly whose store holds the build. Whatever imports this waits for the catalog. */
import { parseCatalog } from '../../src/catalog/catalog.ts';
import { CatalogError } from '../../src/catalog/problems.ts';
import { Assembly } from '../../src/assembly/assembly.ts';
import { provideFiles, urlOf } from './catalog-files.ts';
import { loadCatalog } from '../shell/open-source.ts';
import { originOf } from '../shell/catalog-url.ts';

export const origin = originOf(location.href);
/** As it was when the page opened. `opened.shelved` is the shelf's entry for a local catalog. */
export const opened = await loadCatalog(origin);
export const catalog = parseCatalog(opened.json);
const [first] = catalog.vehicles;
if (!first) throw new CatalogError([{ place: 'parts', message: 'there is no vehicle: no part fits "main"' }]);
export const assembly = new Assembly(catalog, first);
if (opened.mod?.vehicle.defaultBuild) assembly.load(opened.mod.vehicle.defaultBuild);

/** The address of a model or picture that the catalog names. */
export function assetUrl(relative: string): string {
  return urlOf(relative, opened.base);
}

/**
 * Changes the open catalog for this visit, with any files that it adds or replaces, and rebuilds what differs.
 * Throws a `CatalogError` and changes nothing if the JSON is invalid. `writeFiles` of the shelf makes a change last.
 */
export function updateCatalog(json: unknown, files: Iterable<readonly [string, Blob]> = []): void {
  catalog.update(json);
  provideFiles(files);
  assembly.refresh();
}
