/** Gives an exported site the catalog's name in place of Coachwork's. */
import { MANIFEST_FILE, PAGE_FILE, RELEASE_FILE, SITE_NAME_META } from '../../../../src/site/files.ts';

function namedPage(html: string, name: string): string {
  const page = new DOMParser().parseFromString(html, 'text/html');
  page.title = name;
  page.querySelector('.splash')?.firstChild?.replaceWith(`${name} `);
  page.querySelector(`meta[name="${SITE_NAME_META}"]`)?.remove();
  page.head.append(Object.assign(page.createElement('meta'), { name: SITE_NAME_META, content: name }));
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}

/** Changes the site's files. The manifest leaves the release's list, since it no longer has the digest that is listed. */
export async function nameSite(files: Map<string, Blob>, name: string): Promise<void> {
  const change = async (path: string, changed: (text: string) => string) =>
    files.set(path, new Blob([changed(await new Response(files.get(path)).text())]));
  await change(PAGE_FILE, (html) => namedPage(html, name));
  await change(MANIFEST_FILE, (text) => JSON.stringify({ ...(JSON.parse(text) as object), name }));
  await change(RELEASE_FILE, (text) =>
    JSON.stringify(JSON.parse(text), (key, value: unknown) => (key === MANIFEST_FILE ? undefined : value)),
  );
}
