import { SITE_NAME_META } from '../../src/site/files.ts';

/** The name of a site that the editor has exported. Such a site is for customers, so it offers no catalogs and no editor. */
export function exportedSiteName(): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${SITE_NAME_META}"]`)?.content;
}
