import { SITE_CATALOG } from '../../../src/site/files.ts';
import { CatalogFiles } from '../../session/catalog-files.ts';
import type { CatalogSource } from '../../session/source.ts';

/** Reads a catalog that is one plain file of UTF-8 JSON, and takes no slots from its models. Gives `undefined` for any other. */
async function openPlain(site: string): Promise<CatalogSource | undefined> {
  const base = new URL(SITE_CATALOG, site);
  const response = await fetch(base);
  const text = await response.text();
  if (!response.ok || /"(slotsFromModel|extends|chunks)"|\uFFFD/.test(text)) return undefined;
  return {
    ref: { kind: 'served' },
    json: JSON.parse(text),
    files: new CatalogFiles(base),
    check: async (options) => (await import('./hosted-check.ts')).checkHosted(new Blob([text]), base, options),
  };
}

/** Opens the site's own catalog. A first visit downloads the full readers only if the catalog needs them, or fails. */
export async function openServed(site = document.baseURI): Promise<CatalogSource> {
  const plain = await openPlain(site).catch(() => undefined);
  return (
    plain ?? (await import('./hosted-source.ts')).openHosted({ kind: 'served' }, new URL(SITE_CATALOG, site).href, site)
  );
}
