import { openServed } from '../features/catalogs/served-source.ts';
import type { CatalogRef, CatalogSource } from '../session/source.ts';

/** A link names a catalog that is stored in someone else's browser. */
export class CatalogNotStored extends Error {
  override name = 'CatalogNotStored';
}

/** The progress of a catalog that takes long to open. */
export interface OpeningProgress {
  name: string;
  done?: number;
  total?: number;
}

/** Opens the source of a catalog. The code for each kind loads on demand, except that for the site's own catalog. */
export async function openSource(
  ref: CatalogRef,
  onProgress: (progress: OpeningProgress) => void = () => {},
): Promise<CatalogSource> {
  if (ref.kind === 'served') return openServed();
  if (ref.kind === 'hosted') return (await import('../features/catalogs/hosted-source.ts')).openHosted(ref, ref.url);

  const stored = await (await import('../features/catalogs/catalog-store.ts')).readCatalog(ref.id);
  if (!stored) throw new CatalogNotStored('This catalog is not in this browser.');
  if (stored.kind === 'catalog') return (await import('../features/catalogs/local-source.ts')).openLocal(ref, stored);
  const { name } = stored;
  onProgress({ name });
  const { openMod } = await import('../features/mods/mod-source.ts');
  return openMod(ref, stored, (done, total) => onProgress({ name, done, total }));
}
