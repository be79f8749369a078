/** Gives an exported site the shop's name and icon in place of Coachwork's. */
import type { CatalogJson } from '../../../../src/catalog/schema.ts';
import {
  MANIFEST_FILE,
  PAGE_FILE,
  RELEASE_FILE,
  SITE_CATALOG_FOLDER,
  SITE_NAME_META,
} from '../../../../src/site/files.ts';
import { PREVIEW_PICTURE } from '../../../../src/site/preview.ts';

function namedPage(html: string, name: string, icon: string | undefined): string {
  const page = new DOMParser().parseFromString(html, 'text/html');
  page.title = name;
  page.querySelector('meta[property="og:title"]')?.setAttribute('content', name);
  // The page may have come with the address of the site that it is exported from.
  page.querySelector('meta[property="og:image"]')?.setAttribute('content', PREVIEW_PICTURE);
  if (icon) for (const link of page.querySelectorAll('link[rel$=icon]')) link.setAttribute('href', icon);
  page.querySelector('.splash')?.firstChild?.replaceWith(`${name} `);
  page.querySelector(`meta[name="${SITE_NAME_META}"]`)?.remove();
  page.head.append(Object.assign(page.createElement('meta'), { name: SITE_NAME_META, content: name }));
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}

/** Changes the site's files. The manifest leaves the release's list, since it no longer has the digest that is listed. */
export async function nameSite(
  files: Map<string, Blob>,
  catalog: Pick<CatalogJson, 'id' | 'name' | 'brand'>,
): Promise<void> {
  const { name = catalog.name ?? catalog.id, logo, favicon = logo } = catalog.brand ?? {};
  const icon = favicon && (/^https?:/i.test(favicon) ? favicon : SITE_CATALOG_FOLDER + favicon.replaceAll('#', '%23'));
  const icons = icon && { icons: [{ src: icon, sizes: 'any' }] };
  const change = async (path: string, changed: (text: string) => string) =>
    files.set(path, new Blob([changed(await new Response(files.get(path)).text())]));
  await change(PAGE_FILE, (html) => namedPage(html, name, icon));
  await change(MANIFEST_FILE, (text) => JSON.stringify({ ...(JSON.parse(text) as object), name, ...icons }));
  await change(RELEASE_FILE, (text) =>
    JSON.stringify(JSON.parse(text), (key, value: unknown) => (key === MANIFEST_FILE ? undefined : value)),
  );
}
