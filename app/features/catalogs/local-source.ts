import { CATALOG_FILE, finderIn, withModelSlots } from '../../../src/catalog/contents.ts';
import { Bundle } from '../../../src/catalog/files/bundle.ts';
import { readCatalogJson } from '../../../src/catalog/json.ts';
import { CatalogFiles } from '../../session/catalog-files.ts';
import type { CatalogRef, CatalogSource } from '../../session/source.ts';
import { readCatalog, readFile, writeFiles, type StoredCatalog } from './catalog-store.ts';

/** Opens a catalog that is stored in this browser. */
export async function openLocal(ref: CatalogRef, stored: StoredCatalog): Promise<CatalogSource> {
  const bundle = Bundle.of(stored.name, stored.files);
  const json = await withModelSlots(await readCatalogJson(await bundle.read(CATALOG_FILE)), finderIn(bundle));
  const files = new CatalogFiles();
  files.add(stored.files);
  return {
    ref,
    json,
    files,
    storage: {
      readText: async () => (await readFile(stored.id, CATALOG_FILE))?.text(),
      write: (changes, name) => writeFiles(stored.id, changes, name),
    },
    async check(options) {
      const { checkContents } = await import('../../../src/checks/catalog.ts');
      // The editor may have changed the catalog since it was opened.
      const latest = (await readCatalog(stored.id)) ?? stored;
      return checkContents({ bundle: Bundle.of(latest.name, latest.files), file: CATALOG_FILE }, options);
    },
  };
}
