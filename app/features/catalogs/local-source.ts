import { CATALOG_FILE, finderIn, withModelSlots } from '../../../src/catalog/contents.ts';
import { Bundle } from '../../../src/catalog/files/bundle.ts';
import { readCatalogJson } from '../../../src/catalog/json.ts';
import { isLayered } from '../../../src/catalog/layers.ts';
import { CatalogFiles } from '../../session/catalog-files.ts';
import type { CatalogRef, CatalogSource } from '../../session/source.ts';
import { storedReader, withLayers } from './catalog-reader.ts';
import { readCatalog, readFile, writeFiles, type StoredCatalog } from './catalog-store.ts';

/** Opens a catalog that is stored in this browser. */
export async function openLocal(ref: CatalogRef, stored: StoredCatalog): Promise<CatalogSource> {
  const bundle = Bundle.of(stored.name, stored.files);
  const written = await withModelSlots(await readCatalogJson(await bundle.read(CATALOG_FILE)), finderIn(bundle));
  const read = storedReader(bundle);
  const { json, chunks, bases } = await withLayers(written, read);
  const files = new CatalogFiles(undefined, bases);
  files.add(stored.files);
  return {
    ref,
    json,
    chunks,
    files,
    // The editor changes one file, so it works on a copy of a catalog that has several.
    storage: isLayered(written)
      ? undefined
      : {
          readText: async () => (await readFile(stored.id, CATALOG_FILE))?.text(),
          write: (changes, name) => writeFiles(stored.id, changes, name),
        },
    async check(options) {
      const { checkContents } = await import('../../../src/checks/catalog.ts');
      // The editor may have changed the catalog since it was opened.
      const latest = (await readCatalog(stored.id)) ?? stored;
      return checkContents({ bundle: Bundle.of(latest.name, latest.files), file: CATALOG_FILE }, { ...options, read });
    },
  };
}
